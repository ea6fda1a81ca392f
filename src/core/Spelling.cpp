#include "core/Spelling.hpp"

#include "core/Entry.hpp"
#include "core/Text.hpp"

#include <algorithm>

namespace hangman {
namespace {

struct Written {
    std::u32string characters;
    std::u32string keys; // There is one key for each character.
};

Written writtenIn(std::string_view spelling, const Alphabet& alphabet) {
    Written written;
    for (const char32_t character : alphabet.characters(text::tidy(spelling))) {
        const bool apostrophe = character == U'\'' || character == U'’' || character == U'ʼ';
        if (!apostrophe && !text::isLetter(character))
            continue;
        written.characters += character;
        written.keys += apostrophe ? U'\'' : alphabet.keyFor(character).value_or(text::lower(character));
    }
    return written;
}

} // namespace

bool spellsRight(std::string_view typed, std::string_view word, const Alphabet& alphabet) {
    return writtenIn(typed, alphabet).keys == writtenIn(word, alphabet).keys;
}

bool spellsRight(std::string_view typed, std::string_view word, const Alphabet& alphabet, Marking marking) {
    const Written own = writtenIn(typed, alphabet);
    const Written right = writtenIn(word, alphabet);
    // The voice says a word in capitals like any other, so the pupil cannot know that it has them.
    const bool allCapitals =
        right.characters.size() > 1 &&
        std::ranges::none_of(right.characters, [](char32_t letter) { return text::upper(letter) != letter; });
    const auto agree = [&](char32_t given, char32_t wanted) {
        const auto small = [&](char32_t letter) { return text::lower(alphabet.smallLetter(letter)); };
        const auto isCapital = [](char32_t letter) {
            return letter != U'ς' && text::lower(letter) != letter;
        };
        // A twin, such as Romanian's ş for ș, is another way to type the same letter.
        const bool sameAccent = !text::isLetter(wanted) || small(given) == small(wanted) ||
                                alphabet.twins().find(small(given)) != notFound;
        return (sameAccent || !marking.accents) &&
               (!marking.capitals || allCapitals || !isCapital(wanted) || isCapital(given));
    };
    return own.keys == right.keys && std::ranges::equal(own.characters, right.characters, agree);
}

bool capitalsMatterIn(std::span<const Entry> entries) {
    return std::ranges::any_of(entries, [](const Entry& entry) {
        const std::u32string characters = text::decode(entry.word);
        const auto first = std::ranges::find_if(characters, text::isLetter);
        return first != characters.end() && text::lower(*first) == *first;
    });
}

double secondsToLookAt(std::string_view word) {
    return 2 + 0.25 * countLetters(word);
}

std::vector<SpeltPlace> compareSpelling(std::string_view typed, std::string_view word,
                                        const Alphabet& alphabet) {
    const Written own = writtenIn(typed, alphabet);
    const Written right = writtenIn(word, alphabet);
    const std::size_t rows = own.keys.size();
    const std::size_t columns = right.keys.size();
    // slips[i][j] is the edit distance between own.keys from i onwards and right.keys from j onwards.
    std::vector slips(rows + 1, std::vector<std::size_t>(columns + 1));
    const auto ifPaired = [&](std::size_t i, std::size_t j) {
        return slips[i + 1][j + 1] + (own.keys[i] == right.keys[j] ? 0 : 1);
    };
    for (std::size_t i = rows + 1; i-- > 0;)
        for (std::size_t j = columns + 1; j-- > 0;)
            slips[i][j] = i == rows || j == columns
                              ? rows - i + columns - j
                              : std::min(ifPaired(i, j), std::min(slips[i + 1][j], slips[i][j + 1]) + 1);

    std::vector<SpeltPlace> places;
    for (std::size_t i = 0, j = 0; i < rows || j < columns;) {
        if (i < rows && j < columns && slips[i][j] == ifPaired(i, j)) {
            places.push_back({own.characters[i], right.characters[j], own.keys[i] == right.keys[j]});
            ++i;
            ++j;
        } else if (i < rows && slips[i][j] == slips[i + 1][j] + 1) {
            places.push_back({own.characters[i++], 0, false});
        } else {
            places.push_back({0, right.characters[j++], false});
        }
    }
    return places;
}

} // namespace hangman
