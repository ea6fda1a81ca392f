#include "import/registers/PupilNames.hpp"

#include "core/Entry.hpp"
#include "core/Text.hpp"
#include "import/Cells.hpp"

#include <algorithm>

namespace hangman {
namespace {

bool isInCapitals(std::string_view word) {
    return std::ranges::all_of(text::decode(word),
                               [](char32_t letter) { return text::upper(letter) == letter; });
}

// Fixes a name that is typed in all capitals. Initials on their own stay as they are.
std::string wellCased(std::string_view word, bool amongCapitals) {
    std::u32string characters = text::decode(word);
    if (!isInCapitals(word) || std::ranges::count_if(characters, text::isLetter) < (amongCapitals ? 2 : 3) ||
        word.find('.') != notFound)
        return std::string(word);
    for (std::size_t i = characters.size(); i-- > 1;)
        characters[i] = text::isLetter(characters[i - 1]) ? text::lower(characters[i]) : characters[i];
    return text::encode(characters);
}

} // namespace

bool couldBeName(std::string_view cell) {
    const std::u32string start = text::decode(cell.substr(0, 4));
    return !start.empty() && text::isLetter(start.front()) && cell.find_first_of("@/=") == notFound &&
           countWords(cell) <= 6;
}

bool startsWithSurnameInCapitals(std::string_view written) {
    const std::vector<std::string_view> words = wordsOf(written);
    return words.size() > 1 && written.find_first_of(",.") == notFound && isInCapitals(words.front()) &&
           !isInCapitals(words.back());
}

std::string withCapitalsMovedLast(std::string_view written) {
    std::vector<std::string> words;
    for (const std::string_view word : text::split(written, ' '))
        words.emplace_back(word);
    std::rotate(words.begin(), std::ranges::find_if_not(words, isInCapitals), words.end());
    return text::join(words, " ");
}

bool endsInCapitals(std::string_view written) {
    const std::vector<std::string_view> words = wordsOf(written);
    return words.size() > 1 && !isInCapitals(words.front()) && isInCapitals(words.back()) &&
           countLetters(words.back()) > 2;
}

std::string_view withoutNote(std::string_view written) {
    written = text::trim(written.substr(
        0, std::min({written.find_first_of("([:;"), written.find(" - "), written.find(" – ")})));
    for (auto space = written.rfind(' '); space != notFound; space = written.rfind(' ')) {
        const std::string_view last = written.substr(space + 1);
        const bool date = text::hasDigit(last) && last.size() > 5;
        if (!date &&
            !(hasLetter(last) && !isCapitalised(last) && isCapitalised(written) && countWords(written) > 2))
            break;
        written = written.substr(0, space);
    }
    return written;
}

std::string nameFrom(std::string written, std::size_t longest) {
    if (const auto comma = written.find(','); comma != notFound)
        written = written.substr(comma + 1, written.find(',', comma + 1) - comma - 1) + ' ' +
                  written.substr(0, comma);
    std::u32string kept = text::decode(text::tidy(written));
    std::erase_if(kept, [](char32_t character) {
        return !text::isLetter(character) && !text::isMark(character) && !text::isDigit(character) &&
               std::u32string_view(U" .-'’").find(character) == notFound;
    });
    const std::string plain = text::tidy(text::encode(kept));
    const std::vector<std::string_view> parts = text::split(plain, ' ');
    std::vector<std::string> words;
    words.reserve(parts.size());
    for (const std::string_view word : parts)
        words.push_back(wellCased(word, std::ranges::any_of(parts, isShouted)));
    // A name that is too long has its last parts shortened to initials.
    for (std::size_t i = words.size(); i-- > 1 && text::decode(text::join(words, " ")).size() > longest;)
        words[i] = text::encode(text::decode(words[i]).substr(0, 1)) + '.';
    const std::string name =
        text::tidy(text::encode(text::decode(text::join(words, " ")).substr(0, longest)));
    return couldBeName(name) ? text::capitalised(name) : "";
}

} // namespace hangman
