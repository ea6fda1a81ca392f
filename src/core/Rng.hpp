#pragma once

#include <cstdint>
#include <random>
#include <string_view>
#include <vector>

namespace hangman {

// Gives the same numbers for a seed on every platform, which the standard distributions do not.
class Rng {
public:
    explicit Rng(std::uint64_t seed) : m_engine(seed) {}

    std::size_t below(std::size_t bound) {
        const std::uint64_t biased = (0 - static_cast<std::uint64_t>(bound)) % bound;
        std::uint64_t draw = m_engine();
        while (draw < biased)
            draw = m_engine();
        return static_cast<std::size_t>(draw % bound);
    }

    template <typename Item>
    void shuffle(std::vector<Item>& items) {
        for (std::size_t count = items.size(); count > 1; --count)
            std::swap(items[count - 1], items[below(count)]);
    }

private:
    std::mt19937_64 m_engine;
};

inline std::uint64_t entropy() {
    std::random_device device;
    return std::uint64_t{device()} << 32U | device();
}

// FNV-1a. Unlike std::hash it is the same on every platform, so it may be stored.
constexpr std::uint64_t stableHash(std::string_view bytes) {
    std::uint64_t hash = 0xCBF29CE484222325U;
    for (const char byte : bytes)
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3U;
    return hash;
}

} // namespace hangman
