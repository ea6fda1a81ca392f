#include "words/Misspelling.hpp"

#include "core/Text.hpp"

#include <algorithm>

namespace hangman {
namespace {

// Whether a known word differs by one letter left out, put in, changed, or swapped with the next.
bool isOneSlipFromKnown(const std::u32string& word, const std::string& language, Library& library) {
    const auto known = [&](const std::u32string& other) {
        return library.knows(language, text::encode(other));
    };
    const std::u32string& keys = library.words(baseLanguage(language))->alphabet.keys();
    for (std::size_t at = 0; at <= word.size(); ++at) {
        const std::u32string head = word.substr(0, at);
        const std::u32string tail = word.substr(at);
        const std::u32string rest = tail.empty() ? tail : tail.substr(1);
        if (known(head + rest) ||
            (!rest.empty() && known(head + rest.front() + tail.front() + rest.substr(1))))
            return true;
        if (std::ranges::any_of(
                keys, [&](char32_t key) { return known(head + key + tail) || known(head + key + rest); }))
            return true;
    }
    return false;
}

// Whether most of its short runs of letters are in no known word.
bool isUnlikeAnyKnown(std::string_view word, const std::string& language, Library& library) {
    // A few hundred words cover most letter pairs, but triples need a dictionary, which only English has.
    const std::size_t length = hasDictionary(language) ? 3 : 2;
    std::string known;
    for (const Entry& entry :
         (hasDictionary(language) ? library.withDictionary(language) : library.words(language))->entries)
        known += text::bareLetters(entry.word) + ' ';
    const std::u32string letters = text::decode(text::bareLetters(word));
    std::size_t runs = 0;
    std::size_t strange = 0;
    for (; runs + length <= letters.size(); ++runs)
        strange += known.find(text::encode(letters.substr(runs, length))) == notFound ? 1 : 0;
    return 2 * strange > runs;
}

} // namespace

Phrase describeMisspellings(const WordList& list, Library& library) {
    constexpr std::size_t longestList = 300;
    constexpr std::size_t shortestWord = 5;
    constexpr std::size_t mostNamed = 6;
    if (!hasDictionary(languageOrEnglish(list.language)) || list.entries.size() > longestList)
        return {};
    std::vector<std::string> slips;
    std::size_t known = 0;
    std::size_t unknown = 0;
    for (const Entry& entry : list.entries)
        for (const std::string_view part : text::split(entry.word, ' ')) {
            const std::u32string word = text::decode(text::fold(part));
            if (word.size() < shortestWord || !std::ranges::all_of(word, text::isLetter) ||
                library.knows(english, part))
                ++known;
            else if (slips.size() < mostNamed && isOneSlipFromKnown(word, std::string(english), library))
                slips.emplace_back(part);
            else
                ++unknown;
        }
    // Many strange words mean that the list is of names, or in another language.
    return slips.empty() || 3 * unknown > known
               ? Phrase()
               : tr("Check the spelling: {words}.", {{"words", listed(slips)}});
}

bool looksMisspelt(std::string_view text, const std::string& language, Library& library) {
    // Only English has a dictionary. Elsewhere most short words are unknown, and close to one that is known.
    const std::size_t shortest = hasDictionary(language) ? 4 : 7;
    return std::ranges::any_of(text::split(text, ' '), [&](std::string_view part) {
        const std::u32string word = text::decode(part);
        if (!std::ranges::all_of(word, text::isLetter) || library.knows(language, part))
            return false;
        return (word.size() >= shortest && isOneSlipFromKnown(word, language, library)) ||
               isUnlikeAnyKnown(part, language, library);
    });
}

} // namespace hangman
