#include "core/LanguageTag.hpp"

#include "core/Text.hpp"

#include <algorithm>

namespace hangman {

std::string baseLanguage(std::string_view tag) {
    return text::fold(tag.substr(0, tag.find_first_of("_-.@")));
}

std::string regionOf(std::string_view tag) {
    tag = tag.substr(0, tag.find_first_of(".@"));
    const auto mark = tag.find_last_of("_-");
    std::string region(mark == notFound ? "" : tag.substr(mark + 1));
    const bool named = (region.size() == 2 && std::ranges::all_of(region, text::isAsciiLetter)) ||
                       (region.size() == 3 && std::ranges::all_of(region, text::isDigit));
    for (char& letter : region)
        letter = static_cast<char>(text::upper(static_cast<unsigned char>(letter)));
    return named ? region : "";
}

} // namespace hangman
