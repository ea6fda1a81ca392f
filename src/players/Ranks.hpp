#pragma once

#include "platform/Files.hpp"

namespace hangman {

// Something that a rank gives: a file in assets/outfits or assets/scenes.
struct RankPrize {
    enum class Kind { Outfit, Scene };
    Kind kind = Kind::Outfit;
    std::string name; // It is empty at the first rank.
};

struct Rank {
    std::string title;
    std::int64_t points = 0;
    RankPrize prize;
};

// What config/ranks.json says, the lowest rank first.
class Ranks {
public:
    Ranks() = default;
    // Throws FileError.
    explicit Ranks(const Path& file);

    const std::vector<Rank>& all() const { return m_ranks; }
    const Rank& at(std::int64_t points) const;
    // Returns null at the last rank.
    const Rank* after(std::int64_t points) const;
    // How far these points are towards the next rank, from 0 to 1.
    double shareOfNext(std::int64_t points) const;

private:
    std::vector<Rank> m_ranks{Rank{}};
};

} // namespace hangman
