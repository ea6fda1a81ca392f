#include "core/Emoji.hpp"

#include "core/Text.hpp"

#include <utf8proc.h>

#include <algorithm>

namespace hangman::text {
namespace {

bool startsEmoji(std::u32string_view characters) {
    // Characters below U+231A, such as © and the digits, are text unless an emoji or keycap mark follows.
    constexpr char32_t firstPictureByDefault = U'\u231A';
    const char32_t first = characters.front();
    const bool marked = characters.size() > 1 && (characters[1] == U'\uFE0F' || characters[1] == U'\u20E3');
    if (first < firstPictureByDefault && !marked)
        return false;
    const unsigned kind = utf8proc_get_property(static_cast<utf8proc_int32_t>(first))->boundclass;
    return kind == UTF8PROC_BOUNDCLASS_EXTENDED_PICTOGRAPHIC ||
           kind == UTF8PROC_BOUNDCLASS_REGIONAL_INDICATOR || isDigit(first) || first == U'#' || first == U'*';
}

} // namespace

std::size_t emojiLength(std::u32string_view characters) {
    // The longest emoji has ten characters. This limit only bounds the work on a long run of joiners.
    constexpr std::size_t longest = 16;
    if (characters.empty() || !startsEmoji(characters))
        return 0;
    std::size_t length = 1;
    utf8proc_int32_t state = 0;
    while (length < std::min(characters.size(), longest) &&
           !utf8proc_grapheme_break_stateful(static_cast<utf8proc_int32_t>(characters[length - 1]),
                                             static_cast<utf8proc_int32_t>(characters[length]), &state))
        ++length;
    return length;
}

bool isOneEmoji(std::string_view text) {
    const std::u32string characters = decode(text);
    return !characters.empty() && emojiLength(characters) == characters.size();
}

std::string withoutEmoji(std::string_view text) {
    const std::u32string all = decode(text);
    std::u32string kept;
    for (std::u32string_view rest = all; !rest.empty();) {
        const std::size_t length = emojiLength(rest);
        kept += length > 0 ? U' ' : rest.front();
        rest.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return encode(kept);
}

} // namespace hangman::text
