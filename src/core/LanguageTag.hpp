#pragma once

#include <string>
#include <string_view>

// A language is named by a tag such as "pt" or "pt-BR". These functions also take a locale, such as
// "pt_BR.UTF-8" or "sr@latin".
namespace hangman {

constexpr std::string_view english = "en";
constexpr std::string_view britishEnglish = "en-GB";
constexpr std::string_view americanEnglish = "en-US";

// Returns the language without its country, in small letters.
std::string baseLanguage(std::string_view tag);
// Returns a country in capitals, or a region's number such as "419". It is empty if the tag names neither.
std::string regionOf(std::string_view tag);

inline bool sameLanguage(std::string_view one, std::string_view other) {
    return baseLanguage(one) == baseLanguage(other);
}

// A list that names no language is most likely English, since any other is detected from its words.
inline std::string languageOrEnglish(const std::string& language) {
    return language.empty() ? std::string(english) : language;
}

} // namespace hangman
