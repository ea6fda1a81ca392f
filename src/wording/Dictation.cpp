#include "wording/Dictation.hpp"

#include "core/LanguageTag.hpp"
#include "core/Text.hpp"

#include <algorithm>

namespace hangman {
namespace {

std::string withoutShouting(const std::string& said, std::string_view language) {
    std::u32string letters = text::decode(said);
    if (std::ranges::any_of(letters,
                            [](char32_t letter) { return letter != U'ß' && text::upper(letter) != letter; }))
        return said;
    const bool dotless = sameLanguage(language, "tr") || sameLanguage(language, "az");
    for (char32_t& letter : letters)
        letter = dotless && letter == U'I' ? U'ı' : text::lower(letter);
    return text::encode(letters);
}

// A list in capitals often has its word in capitals in the sentence too.
std::string spokenSentence(const Entry& entry, std::string_view language) {
    std::vector<std::string> parts;
    for (const std::string_view part : text::split(entry.clue, ' ')) {
        const bool isTheWord = text::bareLetters(part) == text::bareLetters(entry.word);
        parts.push_back(isTheWord && entry.say.empty() ? withoutShouting(std::string(part), language)
                                                       : std::string(part));
    }
    const std::string quiet = withoutShouting(entry.clue, language);
    return quiet != entry.clue ? quiet : text::join(parts, " ");
}

} // namespace

std::string spokenWord(const Entry& entry, std::string_view language) {
    return entry.say.empty() ? withoutShouting(entry.word, language) : entry.say;
}

Utterance sayingOf(const Entry& entry, const std::string& language) {
    return {spokenWord(entry, language), language};
}

std::vector<Utterance> dictationOf(const Entry& entry, const std::string& language) {
    const Utterance word{spokenWord(entry, language) + '.', language};
    if (entry.clue.empty())
        return {word};
    return {word, {spokenSentence(entry, language), language}, word};
}

} // namespace hangman
