#include "core/WordGuess.hpp"

#include "core/Text.hpp"

#include <algorithm>

namespace hangman {
namespace {

bool startsWithPairFor(std::u32string_view keys, char32_t key) {
    const std::u32string_view pair = key == U'ß' ? U"ss" : text::halvesOfLigature(key);
    return !pair.empty() && keys.starts_with(pair);
}

std::optional<char32_t> keyForLeadingPair(std::u32string_view keys, const Alphabet& alphabet) {
    for (const char32_t key : alphabet.keys())
        if (startsWithPairFor(keys, key))
            return key;
    return std::nullopt;
}

std::size_t pairsIn(std::u32string_view keys, const Alphabet& alphabet) {
    std::size_t pairs = 0;
    for (; !keys.empty(); keys.remove_prefix(1))
        if (keyForLeadingPair(keys, alphabet)) {
            ++pairs;
            keys.remove_prefix(1);
        }
    return pairs;
}

} // namespace

bool spellsOut(std::u32string_view keys, std::u32string_view word) {
    for (const char32_t key : word) {
        const std::size_t length = keys.starts_with(key) ? 1 : startsWithPairFor(keys, key) ? 2 : 0;
        if (length == 0)
            return false;
        keys.remove_prefix(length);
    }
    return keys.empty();
}

std::u32string fittedToBoard(std::u32string_view keys, const Position& position, const Alphabet& alphabet) {
    const std::u32string board = withoutGaps(position.pattern);
    std::u32string fitted;
    while (!keys.empty() && fitted.size() < board.size()) {
        const char32_t shown = board[fitted.size()];
        const std::size_t surplus = keys.size() - std::min(keys.size(), board.size() - fitted.size());
        const auto joined = keyForLeadingPair(keys, alphabet);
        // If there are more pairs than need joining, the last are joined, as in WASSERSTRASSE.
        const bool joins =
            joined && (shown == *joined || (shown == Position::hidden && !position.tried(*joined) &&
                                            surplus == pairsIn(keys, alphabet)));
        fitted += joins ? *joined : keys.front();
        keys.remove_prefix(joins ? 2 : 1);
    }
    return fitted.append(keys);
}

Boxes fillBoxes(std::u32string_view typed, const Position& position, const Alphabet& alphabet) {
    Boxes boxes{withoutGaps(position.pattern)};
    if (const std::u32string whole = fittedToBoard(typed, position, alphabet);
        whole.size() >= boxes.keys.size())
        return {whole, whole.size()};
    while (!typed.empty()) {
        const std::size_t empty = std::min(boxes.keys.find(Position::hidden, boxes.next), boxes.keys.size());
        std::size_t box = boxes.next;
        while (box < empty && !typed.starts_with(boxes.keys[box]) &&
               !startsWithPairFor(typed, boxes.keys[box]))
            ++box;
        if (box == empty)
            boxes.keys.replace(box, 1, 1, typed.front());
        typed.remove_prefix(typed.starts_with(boxes.keys[box]) ? 1 : 2);
        boxes.next = box + 1;
    }
    return boxes;
}

std::vector<Clash> clashesWith(const Position& position, std::u32string_view keys) {
    const std::u32string board = withoutGaps(position.pattern);
    std::vector<Clash> clashes;
    for (std::size_t place = 0; place < std::min(board.size(), keys.size()); ++place) {
        const char32_t key = keys[place];
        if (key == Position::hidden)
            continue;
        if (board[place] != Position::hidden && board[place] != key)
            clashes.push_back({Clash::Kind::OtherLetterThere, place, board[place]});
        else if (position.missed.find(key) != std::u32string::npos)
            clashes.push_back({Clash::Kind::LetterMissed, place, key});
        else if (board[place] == Position::hidden && position.tried(key))
            clashes.push_back({Clash::Kind::LetterAllFound, place, key});
    }
    return clashes;
}

} // namespace hangman
