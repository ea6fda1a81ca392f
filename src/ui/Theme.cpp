#include "ui/Theme.hpp"

#include "ui/Geometry.hpp"

#include <charconv>

namespace hangman::ui {
namespace {

std::uint8_t blend(std::uint8_t from, std::uint8_t to, float share) {
    return static_cast<std::uint8_t>(
        std::lround(std::lerp(toFloat(from), toFloat(to), std::clamp(share, 0.0F, 1.0F))));
}

} // namespace

Colour Colour::faded(float opacity) const {
    return {red, green, blue, blend(0, alpha, opacity)};
}

Colour Colour::towards(Colour other, float share) const {
    return {blend(red, other.red, share), blend(green, other.green, share), blend(blue, other.blue, share),
            alpha};
}

std::optional<Colour> parseColour(std::string_view hex) {
    std::uint32_t value = 0;
    const char* end = hex.data() + hex.size();
    if (hex.size() != 7 || hex[0] != '#' || std::from_chars(hex.data() + 1, end, value, 16).ptr != end)
        return std::nullopt;
    const auto channel = [value](unsigned shift) { return static_cast<std::uint8_t>(value >> shift); };
    return Colour{channel(16), channel(8), channel(0), 255};
}

} // namespace hangman::ui
