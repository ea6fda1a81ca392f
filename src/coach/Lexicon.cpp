#include "coach/Lexicon.hpp"

#include "core/Text.hpp"

#include <algorithm>
#include <bit>
#include <map>

namespace hangman {

bool suitsDodger(const Entry& entry, const WordList& list) {
    return std::ranges::all_of(entry.word, text::isAsciiLetter) ||
           (!hasDictionary(list.language) && std::ranges::all_of(text::decode(entry.word), text::isLetter));
}

Lexicon::Lexicon(SharedList list) : m_list(std::move(list)), m_keysByFrequency(m_list->alphabet.keys()) {
    const std::u32string& keys = m_list->alphabet.keys();
    std::vector<std::size_t> wordsWithKey(keys.empty() ? 0 : std::ranges::max(keys) + 1);
    std::u32string shape;
    for (const Entry& entry : m_list->entries) {
        std::u32string spelling = m_list->alphabet.spell(entry.word);
        shape.assign(spelling.size(), Position::hidden);
        for (std::size_t i = 0; i < spelling.size(); ++i)
            if (spelling[i] == Alphabet::gap)
                shape[i] = Alphabet::gap;
            else if (spelling[i] < wordsWithKey.size() && spelling.find(spelling[i]) == i)
                ++wordsWithKey[spelling[i]];
        m_wordsByShape[shape].push_back({std::move(spelling), &entry, suitsDodger(entry, *m_list)});
    }
    std::ranges::stable_sort(m_keysByFrequency, std::greater{},
                             [&](char32_t key) { return wordsWithKey[key]; });
}

std::vector<const Lexicon::Word*> Lexicon::fitting(const Position& position) const {
    std::vector<const Word*> words;
    const std::u32string blank = blankPattern(position.pattern);
    const bool untouched =
        position.pattern == blank && position.missed.empty() && position.wrongWords.empty();
    if (const auto shape = m_wordsByShape.find(blank); shape != m_wordsByShape.end())
        for (const Word& word : shape->second)
            if (untouched || position.fits(word.spelling))
                words.push_back(&word);
    return words;
}

std::vector<std::u32string> Lexicon::shapes() const {
    std::vector<std::u32string> shapes;
    for (const auto& shape : m_wordsByShape)
        shapes.push_back(shape.first);
    std::ranges::sort(shapes);
    return shapes;
}

Spellings spellingsOf(const std::vector<const Lexicon::Word*>& words) {
    Spellings spellings;
    spellings.reserve(words.size());
    for (const Lexicon::Word* word : words)
        spellings.emplace_back(word->spelling);
    return spellings;
}

std::vector<Spellings> groupByAnswer(const Spellings& words, char32_t key) {
    std::map<std::uint64_t, Spellings> byPlaces;
    for (const std::u32string_view word : words)
        byPlaces[placesOfKey(word, key)].push_back(word);
    std::vector<Spellings> groups;
    groups.reserve(byPlaces.size());
    for (auto& group : byPlaces)
        groups.push_back(std::move(group.second));
    return groups;
}

std::uint64_t placesOfKey(std::u32string_view spelling, char32_t key) {
    std::uint64_t places = 0;
    for (const char32_t character : spelling)
        if (character != Alphabet::gap)
            places = std::rotl(places, 1) | (character == key ? 1U : 0U);
    return places;
}

} // namespace hangman
