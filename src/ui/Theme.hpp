#pragma once

#include "core/Names.hpp"

#include <cstdint>

namespace hangman::ui {

struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 0;

    Colour faded(float opacity) const;
    Colour towards(Colour other, float share) const;
    bool operator==(const Colour&) const = default;
};
// The format is "#rrggbb".
std::optional<Colour> parseColour(std::string_view hex);

enum class Ink { Ground, Bar, Card, Edge, Key, Text, Muted, Good, Bad, Accent, Hit, OnFill };
constexpr Names<Ink, 12> inkNames{
    {"ground", "bar", "card", "edge", "key", "text", "muted", "good", "bad", "accent", "hit", "on_fill"}};

struct Theme {
    std::string title;
    std::array<Colour, inkNames.spellings.size()> colours;
    bool outlinedKeys = false;

    Colour operator[](Ink ink) const { return colours.at(static_cast<std::size_t>(ink)); }
};

} // namespace hangman::ui
