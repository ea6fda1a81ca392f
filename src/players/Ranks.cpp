#include "players/Ranks.hpp"

#include "storage/Json.hpp"

#include <algorithm>

namespace hangman {

Ranks::Ranks(const Path& file) {
    readStrictly(file, [&](const Fields& fields) {
        std::vector<Rank> ranks;
        fields.forEach("ranks", [&](const Fields& item) {
            const int least = ranks.empty() ? 0 : static_cast<int>(ranks.back().points) + 1;
            int points = least;
            item.require({"title", "points"});
            item.read("points", points, least, ranks.empty() ? 0 : INT32_MAX - 1);
            Rank& rank = ranks.emplace_back(Rank{.points = points});
            item.read("title", rank.title);
            rank.prize.kind = item.has("scene") ? RankPrize::Kind::Scene : RankPrize::Kind::Outfit;
            item.read(item.has("scene") ? "scene" : "outfit", rank.prize.name);
        });
        if (!ranks.empty())
            m_ranks = std::move(ranks);
    });
}

const Rank& Ranks::at(std::int64_t points) const {
    const Rank* next = after(points);
    return next == nullptr ? m_ranks.back() : *(next - 1);
}

const Rank* Ranks::after(std::int64_t points) const {
    const auto next = std::ranges::upper_bound(m_ranks, std::max<std::int64_t>(points, 0), {}, &Rank::points);
    return next == m_ranks.end() ? nullptr : &*next;
}

double Ranks::shareOfNext(std::int64_t points) const {
    const Rank* next = after(points);
    const std::int64_t start = at(points).points;
    return next == nullptr ? 1
                           : static_cast<double>(points - start) / static_cast<double>(next->points - start);
}

} // namespace hangman
