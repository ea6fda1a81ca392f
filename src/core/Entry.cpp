#include "core/Entry.hpp"

#include "core/Script.hpp"
#include "core/Text.hpp"

#include <algorithm>

namespace hangman {

std::string tidyWord(std::string_view raw) {
    std::string word = text::tidy(raw);
    // The board shows one character in each place, so the invisible characters that join emoji are dropped.
    if (std::ranges::any_of(word, [](char byte) { return static_cast<unsigned char>(byte) >= 0xE2; })) {
        std::u32string characters = text::decode(word);
        std::erase_if(characters, text::isInvisible);
        word = text::encode(characters);
    }
    // An underscore would look like a letter still to guess.
    if (word.find('_') != std::string::npos) {
        std::ranges::replace(word, '_', ' ');
        word = text::tidy(word);
    }
    // A list that was typed as a sentence leaves commas at the ends of its words.
    word.erase(word.find_last_not_of(",; ") + 1);
    return word;
}

int countLetters(std::string_view word) {
    int letters = 0;
    for (const char32_t character : text::decode(word)) {
        // œ and ĳ count as two letters. æ counts as one, because several languages treat it as a letter.
        const bool two = !text::halvesOfLigature(character).empty() && text::lower(character) != U'æ';
        letters += two ? 2 : text::isLetter(character) ? 1 : 0;
    }
    return letters;
}

std::optional<Phrase> whyUnplayable(std::string_view word, int fewestLetters) {
    const std::u32string characters = text::decode(word);
    int letters = 0;
    for (const char32_t character : characters) {
        if (character == text::replacement)
            return tr("it holds a character that could not be read");
        if (!text::isLetter(character))
            continue;
        if (!scriptOf(character))
            return tr("the game cannot draw {script} script", {{"script", otherScriptName(character)}});
        ++letters;
    }
    if (letters == 0)
        return tr("it has no letters");
    if (letters < fewestLetters)
        return trn("it has fewer than {count} letter", "it has fewer than {count} letters", fewestLetters);
    if (letters > maxLetters)
        return trn("it has more than {count} letter", "it has more than {count} letters", maxLetters);
    if (characters.size() > maxWordCharacters)
        return trn("it has more than {count} character", "it has more than {count} characters",
                   maxWordCharacters);
    return std::nullopt;
}

// Long words are easier, because more guesses hit.
Difficulty difficultyOf(std::string_view word) {
    constexpr int shortestEasy = 9;
    constexpr int shortestMedium = 6;
    const int letters = countLetters(word);
    if (letters >= shortestEasy)
        return Difficulty::Easy;
    return letters >= shortestMedium ? Difficulty::Medium : Difficulty::Hard;
}

} // namespace hangman
