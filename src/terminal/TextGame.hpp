#pragma once

#include "game/Game.hpp"
#include "game/PlayerAdmin.hpp"
#include "setup/GameData.hpp"
#include "terminal/Console.hpp"
#include "terminal/TextBoard.hpp"

namespace hangman {

// Plays the whole game in a terminal.
class TextGame {
public:
    enum class Naming { Ask, Given };

    TextGame(Game& game, GameData& data, Console& console, Naming naming)
        : m_game(game), m_store(data.store), m_roster(data.roster), m_library(data.library),
          m_players(game, data.roster, data.settings), m_console(console),
          m_naming(naming), m_boards{lettersBoard(game, console),
                                     spellingBoard(game, console, data.settings.get())} {}

    // Returns at the end of input, or when the player leaves.
    void run();

    // Plays the game that the flags ask for to its summary.
    void playThrough();

private:
    enum class Flow { GoOn, Home, Stop };

    void showHome() const;
    Flow askName();
    Flow askToPlay();
    std::optional<Console::Input> ask(const Phrase& prompt);
    TextBoard& board() { return *m_boards.at(static_cast<std::size_t>(m_game.labels().board)); }
    Flow playRound();
    Console::Input readGuess();
    Message act(const Console::Input& input);
    void showScene(const Message& message);
    void showRound(const Message& message);
    void showResult(const Message& message);
    void showReview();
    Flow askAgain();

    Game& m_game;
    Store& m_store;
    Roster& m_roster;
    Library& m_library;
    PlayerAdmin m_players;
    Console& m_console;
    Naming m_naming;
    std::array<std::unique_ptr<TextBoard>, 2> m_boards; // They are in the order of Board.
    Phrase m_greeting;
    std::optional<Console::Input> m_earlyGuess; // It was typed in answer to "Next word?".
    std::chrono::steady_clock::time_point m_clockReadAt;
};

// Plays a drill on a pipe, in a fixed format that scripts can read.
void runDrillOnPipe(Game& game, Console& console);

} // namespace hangman
