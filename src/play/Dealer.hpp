#pragma once

#include "play/GameData.hpp"
#include "play/Profile.hpp"

namespace hangman {

// Makes new deals: finds the words, picks one, and sets the rules for it.
class Dealer {
public:
    Dealer(GameData& data, std::optional<std::uint64_t> seed, int secondsPerGuess);

    // The choice, less any part of it that no longer exists.
    Choice mended(Choice choice);
    SharedList wordsOf(const Choice& choice);
    // What to say if the choice has no word at its difficulty, and the choice to offer instead.
    struct Shortage {
        std::string message;
        Choice nearest;
    };
    std::optional<Shortage> shortage(const Choice& choice);

    Deal solo(const Choice& choice, Decks& decks);
    Deal daily(Date date, const Records& records);
    // A word that a person set: a challenge, or a turn between friends.
    Deal setByFriend(const Choice& choice, Entry secret, Occasion occasion);
    Deal firstOfList(const Choice& choice, const WordList& list, Series series, Decks& decks);
    // The next word of `series`, from the same list as `previous`.
    Deal nextOfList(const Choice& choice, const Deal& previous, Series series);

    // The rule set, with the player's own time limit.
    Rules rulesOf(const Choice& choice) const;

private:
    // Evil and drills need a pool of words, so a given word is played under the classic rules instead.
    Rules rulesForGivenWord(const Choice& choice) const;
    void prepareEvil(Rules& rules, Entry& secret, const WordList& list);
    Deal make(const WordList& list, Occasion occasion, Rules rules, Entry secret);

    GameData& m_data;
    Rng m_rng;
    int m_secondsPerGuess;
};

} // namespace hangman
