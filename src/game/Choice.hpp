#pragma once

#include "game/RuleBook.hpp"
#include "game/WordLists.hpp"
#include "players/Profile.hpp"

namespace hangman {

// What a player wants the next round dealt from.
struct Choice {
    std::string rules{classicRules};
    std::string language{english};
    WordSource source;
    std::string category; // Empty means any category.
    Difficulty difficulty = Difficulty::Medium;
    std::optional<Difficulty> listDifficulty; // If it is empty, all of a list's words are played.

    WordFilter filter() const { return {source.builtIn() ? difficulty : listDifficulty, category}; }
    void setDifficulty(std::optional<Difficulty> wanted);
    void setSource(WordSource wanted);
    bool operator==(const Choice&) const = default;
};

// A player who has never played or chosen gets `firstLanguage`.
Choice loadChoice(Store& store, const Profile& profile, const std::string& firstLanguage);
void saveChoice(Store& store, const Profile& profile, const Choice& choice);

SharedList wordsOf(const Choice& choice, WordLists& wordLists);
// Returns the choice without any part that no longer exists.
Choice withoutMissingParts(Choice choice, WordLists& wordLists, const RuleBook& ruleBook);

// What to say if a choice has no word at its difficulty, and the choice to offer instead.
struct Shortage {
    Phrase message;
    Choice nearest;
};
std::optional<Shortage> shortageOf(const Choice& choice, WordLists& wordLists);

} // namespace hangman
