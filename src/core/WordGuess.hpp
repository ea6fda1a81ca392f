#pragma once

#include "core/Alphabet.hpp"
#include "core/Position.hpp"

// A whole-word guess, held against the board. All of these take keys with no gaps.
namespace hangman {

// Whether `keys` spell `word`, with ss allowed for ß and two letters for a ligature that has a key.
bool spellsOut(std::u32string_view keys, std::u32string_view word);
// The keys as they go into the board's places: such pairs are joined where the board shows the
// joined letter, or where the guess would otherwise be too long. It tells nothing of the secret.
std::u32string fittedToBoard(std::u32string_view keys, const Position& position, const Alphabet& alphabet);

// What Guess Word's boxes hold.
struct Boxes {
    std::u32string keys;  // Position::hidden in an empty box; longer than the board if too many were typed
    std::size_t next = 0; // the box after the last one that was filled or stepped over
};
// The player types the whole word or only its missing letters. A known letter steps over its box, and
// any other fills the next empty one. As many letters as there are boxes are always the whole word.
Boxes fillBoxes(std::u32string_view typed, const Position& position, const Alphabet& alphabet);

struct Clash {
    enum class Kind {
        OtherLetterThere, // `key` is the letter that the board shows
        LetterMissed,
        LetterAllFound, // it is in the word, but all of its places are showing
    };
    Kind kind;
    std::size_t place; // among the letters, from 0
    char32_t key;
};
// Where a guess contradicts what the board already shows.
std::vector<Clash> clashesWith(const Position& position, std::u32string_view keys);

} // namespace hangman
