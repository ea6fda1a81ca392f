#include "import/layout/LanguageGuess.hpp"

#include "core/Text.hpp"
#include "import/Cells.hpp"
#include "import/Share.hpp"

namespace hangman {
namespace {

// `letter` must be lower case.
bool uses(const Language& language, char32_t letter) {
    return language.keys.find(letter) != std::u32string::npos ||
           language.accents.find(letter) != std::u32string::npos ||
           language.twins.find(letter) != std::u32string::npos || (letter == U'ς' && uses(language, U'σ'));
}

// Returns the text in lower case, with _ for every character between words.
std::string asSpacedWords(std::u32string_view text) {
    std::u32string spaced = U"_";
    for (const char32_t character : text)
        spaced += text::isLetter(character) ? text::lower(character) : U'_';
    return text::encode(spaced + U'_');
}

double countSigns(const Language& language, std::string_view spacedWords) {
    double count = 0;
    for (const std::string_view sign : text::split(language.signs, ' '))
        for (auto at = spacedWords.find(sign); !sign.empty() && at != std::string_view::npos;
             at = spacedWords.find(sign, at + 1))
            ++count;
    return count;
}

bool areUsedInEnglishSentences(const std::vector<Entry>& entries, Library& library) {
    constexpr std::size_t reach = 50;
    return shareOf(firstOf(entries, reach), [&](const Entry& entry) {
               return entry.clue.find(entry.word) != notFound && englishShare({entry.clue}, library) > 0;
           }) >= 0.5;
}

} // namespace

const Language* guessLanguage(const std::vector<Entry>& entries, const Language* hint, Library& library) {
    constexpr std::size_t sampleSize = 500;
    std::vector<std::string_view> words;
    std::u32string all;
    for (std::size_t i = 0; i < entries.size(); i += 1 + entries.size() / sampleSize) {
        words.push_back(entries[i].word);
        all += text::decode(entries[i].word) + U' ';
    }
    std::u32string beyondAscii;
    for (const char32_t character : all)
        if (character >= 128 && text::isLetter(character))
            beyondAscii += text::lower(character);
    const auto coverage = [&](const Language& language) {
        return beyondAscii.empty()
                   ? 1
                   : shareOf(beyondAscii, [&](char32_t letter) { return uses(language, letter); });
    };
    // The threshold allows for a stray word from another language.
    constexpr double enough = 0.93;
    if (hint != nullptr && coverage(*hint) >= enough)
        return hint;
    const auto isEnglish = [&](std::string_view word) { return library.knows(english, word); };
    // With no accents to go by, the words themselves must be known in one language and strange in English.
    const bool unaccented = beyondAscii.empty();
    if (unaccented && (entries.size() < 2 || entries.size() > sampleSize || shareOf(words, isEnglish) >= 0.4))
        return nullptr;
    const auto known = [&](const Language& language) {
        return shareOf(words, [&](std::string_view word) { return library.knows(language.code, word); });
    };
    const std::string spaced = asSpacedWords(all);
    const Language* best = nullptr;
    double bestScore = 0;
    for (const Language& language : library.languages().guessable())
        if (coverage(language) >= enough && language.code != english) {
            const double score = 3 * coverage(language) + known(language) +
                                 countSigns(language, spaced) / static_cast<double>(words.size());
            if (score > bestScore && (!unaccented || known(language) >= 0.4)) {
                best = &language;
                bestScore = score;
            }
        }
    // "café" and "piñata" do not make a list foreign.
    const bool borrowed = best != nullptr && best->keys.front() == U'a' &&
                          (shareOf(words, isEnglish) >= 0.5 || (shareOf(words, isEnglish) >= 0.25 &&
                                                                areUsedInEnglishSentences(entries, library)));
    return borrowed ? nullptr : best;
}

} // namespace hangman
