#pragma once

#include "core/Alphabet.hpp"
#include "core/Position.hpp"

// These functions compare a whole-word guess with the board. They all take keys with no gaps.
namespace hangman {

// Whether `keys` spell `word`, with ss allowed for ß and two letters for a ligature that has a key.
bool spellsOut(std::u32string_view keys, std::u32string_view word);
// Joins pairs such as ss into one key where the board shows the joined letter, or where the guess would
// otherwise be too long. The result reveals nothing about the secret.
std::u32string fittedToBoard(std::u32string_view keys, const Position& position, const Alphabet& alphabet);

// What Guess Word's boxes hold.
struct Boxes {
    // An empty box holds Position::hidden. If too many keys were typed, this is longer than the board.
    std::u32string keys;
    std::size_t next = 0; // This is the box after the last one that was filled or stepped over.
};
// The player types the whole word or only its missing letters. A known letter steps over its box, and any
// other fills the next empty one. Input with a letter for every box is always read as the whole word.
Boxes fillBoxes(std::u32string_view typed, const Position& position, const Alphabet& alphabet);

struct Clash {
    enum class Kind {
        OtherLetterThere, // The board shows another letter in this place, and `key` is that letter.
        LetterMissed,
        LetterAllFound, // The letter is in the word, but all of its places are already showing.
    };
    Kind kind;
    std::size_t place; // It counts letters only, from 0.
    char32_t key;
};
// Returns the places where a guess contradicts what the board already shows.
std::vector<Clash> clashesWith(const Position& position, std::u32string_view keys);

} // namespace hangman
