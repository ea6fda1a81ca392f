#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hangman {

// How the values of an enum are spelt in files and flags, in the order of the enum.
template <typename Enum, std::size_t Count>
struct Names {
    std::array<std::string_view, Count> spellings;

    std::string of(Enum value) const { return std::string(spellings.at(static_cast<std::size_t>(value))); }

    std::optional<Enum> find(std::string_view spelling) const {
        for (std::size_t i = 0; i < Count; ++i)
            if (spellings[i] == spelling)
                return static_cast<Enum>(i);
        return std::nullopt;
    }

    std::vector<std::string> all() const { return {spellings.begin(), spellings.end()}; }
};

} // namespace hangman
