#pragma once

#include "core/RestartKey.hpp"
#include "game/Game.hpp"
#include "screens/round/FigurePanel.hpp"
#include "screens/round/GuessWordCard.hpp"
#include "screens/round/PictureBoard.hpp"
#include "screens/round/ResultCard.hpp"
#include "screens/round/RoundHeader.hpp"
#include "screens/round/SpellingTest.hpp"
#include "wording/Messages.hpp"

namespace hangman::screens {

// Plays the deal in hand. It lies under every other screen, and is never closed.
class RoundScreen final : public Screen {
public:
    explicit RoundScreen(Game& game) : m_game(game) {}
    void show(ScreenContext& context) override;
    ui::Zoom zoom() const override { return ui::Zoom::TextOnly; }

private:
    void followDeal(ScreenContext& context);
    void runClock(ScreenContext& context);
    void takeKeys(ScreenContext& context);
    void followRestartKey(ScreenContext& context);
    void actOnRestartKey(ScreenContext& context, RestartKey::Action action);
    void takeLetter(ScreenContext& context, const ui::Typed& typed);
    Outcome play(ScreenContext& context, const Move& move);
    void react(ScreenContext& context, const Move& move, Outcome outcome);
    void openGuessWord(ScreenContext& context);
    void askForNewWord(ScreenContext& context);
    void nextRound(ScreenContext& context);

    Phrase footer() const;
    bool paused() const { return m_game.countdown() != nullptr && !m_clockRunning; }
    // Returns how much of the height goes to the keys, or to the card in their place.
    float shareOfControls() const;
    void showHangman(ScreenContext& context, const RoundFrame& frame, bool live);
    void showSpelling(ScreenContext& context, ui::Rect area);
    void showResult(ScreenContext& context, ui::Rect area);
    void showControls(ScreenContext& context, ui::Rect area);
    void showGuessWord(ScreenContext& context, ui::Rect area);

    Game& m_game;
    std::string m_dealId;
    Message m_message;
    std::optional<GuessWordCard> m_guessWord;
    std::optional<SpellingTest> m_spelling;
    std::optional<PictureBoard> m_pictureBoard;
    double m_dealtAt = 0;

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
