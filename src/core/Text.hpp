#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace hangman {
constexpr auto notFound = std::string_view::npos;
} // namespace hangman

// Every std::string in the project holds UTF-8.
namespace hangman::text {

constexpr char32_t replacement = U'\uFFFD';

bool isUtf8(std::string_view bytes);
// A byte that is not UTF-8 becomes `replacement`.
std::u32string decode(std::string_view bytes);
std::string encode(std::u32string_view characters);
std::string encode(char32_t character);

bool isLetter(char32_t character);
bool isMark(char32_t character);
bool isInvisible(char32_t character);
constexpr bool isDigit(char32_t character) {
    return character >= U'0' && character <= U'9';
}
constexpr bool isAscii(char byte) {
    return static_cast<unsigned char>(byte) < 0x80;
}
constexpr bool isAsciiLetter(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}
bool hasDigit(std::string_view text);

// Case changes one character at a time, since full folding would turn ß into ss.
char32_t lower(char32_t character);
char32_t upper(char32_t character);
char32_t baseLetter(char32_t letter);
// Recognises Latin, Cyrillic and Greek vowels, in either case and with any accent.
bool isVowel(char32_t letter);
// Returns "oe" for œ, and likewise for æ and ĳ. The result is empty for any other character.
std::u32string_view halvesOfLigature(char32_t character);

std::string_view trim(std::string_view text);
// Turns every kind of line end into \n, and drops any byte-order mark.
std::string withPlainLineEnds(std::string_view text);
// Composes accents, drops invisible characters outside emoji, and leaves single spaces between words.
std::string tidy(std::string_view text);
// Returns the form used for comparing. Two names or words are the same if their folds are equal.
std::string fold(std::string_view text);
// Keeps only the letters, in lower case and without accents.
std::string bareLetters(std::string_view text);
// Puts `replacement` in place of each control character that a terminal would obey, unless it is `allowed`.
std::string withControlsReplaced(std::string_view text, std::u32string_view allowed = {});
// Sorts names as a register does, with each accented letter beside its plain one.
std::string sortKey(std::string_view name);
std::string capitalised(std::string_view text);
std::string shortened(std::string_view text, std::size_t maxCharacters);
// Quotes the text as CSV does, doubling each quote inside it.
std::string inQuotes(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
std::string join(const std::vector<std::string>& parts, std::string_view separator);

} // namespace hangman::text
