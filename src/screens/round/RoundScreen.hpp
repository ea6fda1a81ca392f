#pragma once

#include "core/RestartKey.hpp"
#include "play/Game.hpp"
#include "screens/round/FigurePanel.hpp"
#include "screens/round/ResultCard.hpp"
#include "screens/round/RoundHeader.hpp"
#include "screens/round/SpellingTest.hpp"
#include "wording/Messages.hpp"

namespace hangman::screens {

class RoundScreen final : public Screen {
public:
    explicit RoundScreen(Game& game) : m_game(game) {}
    void show(Stage& stage) override;
    ui::Zoom zoom() const override { return ui::Zoom::TextOnly; }

private:
    void followDeal(Stage& stage);
    void runClock(Stage& stage);
    void takeKeys(Stage& stage);
    void followRestartKey(Stage& stage);
    void obey(Stage& stage, RestartKey::Action action);
    void takeLetter(Stage& stage, const ui::Typed& typed);
    Outcome play(Stage& stage, const Move& move);
    void react(Stage& stage, const Move& move, Outcome outcome);
    void openGuessWord(Stage& stage);
    void sendGuessWord(Stage& stage);
    void askForNewWord(Stage& stage);
    void nextRound(Stage& stage);

    Phrase footer() const;
    bool paused() const { return m_game.countdown() != nullptr && !m_clockRunning; }
    void showHangman(Stage& stage, const RoundFrame& frame, bool live);
    void showSpelling(Stage& stage, ui::Rect area);
    void showResult(Stage& stage, ui::Rect area);
    void showPuzzle(Stage& stage, ui::Rect area) const;
    void showControls(Stage& stage, ui::Rect area);
    void showGuessWord(Stage& stage, ui::Rect area);

    Game& m_game;
    std::string m_dealId;
    Message m_message;
    std::optional<TextEntry> m_guessWord;
    std::optional<SpellingTest> m_spelling;
    std::string m_pointedOut; // the guess whose clash with the board the player has been shown
    bool m_askingToRestart = false;
    RestartKey m_restartKey;
    bool m_clockRunning = false;
    char32_t m_freshKey = 0;
    double m_movedAt = 0;
    FigurePanel m_figure;
    std::optional<ResultCard> m_result;
    views::KeyboardView m_keyboard;
};

} // namespace hangman::screens
