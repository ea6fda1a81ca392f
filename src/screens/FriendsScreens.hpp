#pragma once

#include "screens/Stage.hpp"

// Words that one person sets for another.
namespace hangman::screens {

class MatchScreen final : public Screen {
public:
    void show(Stage& stage) override;

private:
    std::vector<std::string> m_names{"Player 1", "Player 2"};
};

class ChallengeScreen final : public Screen {
public:
    void show(Stage& stage) override;

private:
    std::string m_code;
};

// Asks whoever's turn it is to set a word, and starts the other's round.
void askForFriendsWord(Stage& stage, const Series& match);

} // namespace hangman::screens
