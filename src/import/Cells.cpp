#include "import/Cells.hpp"

#include "core/Script.hpp"
#include "core/Text.hpp"
#include "import/Headings.hpp"
#include "import/Share.hpp"

#include <algorithm>
#include <cmath>

namespace hangman {
namespace {

// No test of a cell needs more of it than this.
constexpr std::size_t maxBytesExamined = 400;

std::u32string lettersOf(std::string_view cell) {
    std::u32string letters = text::decode(cell.substr(0, maxBytesExamined));
    std::erase_if(letters, std::not_fn(text::isLetter));
    return letters;
}

double latinShare(const std::vector<std::string_view>& cells) {
    return shareOf(cells, [](std::string_view cell) {
        const std::u32string letters = lettersOf(cell);
        return !letters.empty() && scriptOf(letters.front()) == Script::Latin;
    });
}

} // namespace

bool hasLetter(std::string_view cell) {
    bool beyondAscii = false;
    for (const char byte : cell) {
        if (text::isAsciiLetter(byte))
            return true;
        beyondAscii = beyondAscii || !text::isAscii(byte);
    }
    return beyondAscii && !lettersOf(cell).empty();
}

std::vector<std::string_view> wordsOf(std::string_view cell) {
    std::vector<std::string_view> words = text::split(cell.substr(0, maxBytesExamined), ' ');
    std::erase_if(words, std::not_fn(hasLetter));
    return words;
}

std::size_t countWords(std::string_view cell) {
    return wordsOf(cell).size();
}

bool canBeDrawn(std::string_view cell) {
    return shareOf(lettersOf(cell), [](char32_t letter) { return scriptOf(letter).has_value(); }) > 0.5;
}

bool isEnding(std::string_view cell) {
    return (cell.starts_with('-') || cell.starts_with("¨") || cell.starts_with("–")) && countWords(cell) <= 2;
}

bool isCapitalised(std::string_view cell) {
    const std::u32string start = text::decode(cell.substr(0, 4));
    return !start.empty() && text::lower(start.front()) != start.front();
}

bool isShouted(std::string_view cell) {
    const std::u32string letters = lettersOf(cell);
    return letters.size() > 3 &&
           std::ranges::all_of(letters, [](char32_t one) { return text::lower(one) != one; });
}

bool isBrief(std::string_view cell) {
    const std::size_t words = countWords(cell);
    return words <= 2 || (words == 3 && !soundsLikePhrase(cell));
}

bool endsSentence(std::string_view cell) {
    return !cell.empty() && std::string_view(".!?").find(cell.back()) != std::string_view::npos;
}

double likenessToWord(std::string_view text) {
    if (std::ranges::all_of(text, text::isAsciiLetter))
        return 1;
    text = text.substr(0, maxBytesExamined);
    const auto holds = [&](std::string_view part) { return text.find(part) != notFound; };
    if (text.find_first_of(",;:=|#&~*<>{}[]\"\\@") != notFound || holds(" - ") || holds("–") || holds("—") ||
        holds("→"))
        return 0.15;
    const std::vector<std::string_view> words = wordsOf(text);
    const double latin = latinShare(words);
    if (text.find_first_of("/()") != notFound || (latin > 0 && latin < 1) || words.size() > 5 ||
        (words.size() > 3 && endsSentence(text)))
        return 0.4;
    return (text::hasDigit(text) ? 0.5 : 1) *
           (words.size() <= 2 ? 1 : 1.1 - 0.09 * static_cast<double>(words.size()));
}

bool isReference(std::string_view cell) {
    cell = cell.substr(0, maxBytesExamined);
    const auto ends = [&](std::string_view ending) { return cell.ends_with(ending); };
    const auto holds = [&](std::string_view part) { return cell.find(part) != std::string_view::npos; };
    return std::ranges::any_of(
               std::array{".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp", ".mp3", ".wav", ".ogg"}, ends) ||
           std::ranges::any_of(std::array{"://", "www.", "ˈ", "ː", "ə", "ɪ", "ʊ", "ʌ", "ʃ", "ɒ", "ɔ", "ɛ"},
                               holds) ||
           (cell.size() > 2 && cell.starts_with('/') && cell.ends_with('/'));
}

double englishShare(const std::vector<std::string_view>& cells, Library& library) {
    return shareOf(cells, [&](std::string_view cell) {
        // Very short words occur in every language, so they are ignored.
        std::vector<std::string_view> words = wordsOf(cell);
        std::erase_if(words, [](std::string_view word) { return word.size() < 3; });
        return shareOf(words, [&](std::string_view word) { return library.knows(english, word); }) > 0.5;
    });
}

bool differInLanguage(const std::vector<std::string_view>& left, const std::vector<std::string_view>& right,
                      Library& library) {
    return std::abs(latinShare(left) - latinShare(right)) > 0.7 ||
           std::abs(englishShare(left, library) - englishShare(right, library)) > 0.5;
}

} // namespace hangman
