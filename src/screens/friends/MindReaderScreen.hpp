#pragma once

#include "coach/MindReader.hpp"
#include "coach/Solver.hpp"
#include "play/Game.hpp"
#include "screens/shell/Background.hpp"
#include "screens/shell/Stage.hpp"
#include "views/FigureView.hpp"

namespace hangman::screens {

// "I'll guess yours"
class MindReaderScreen final : public Screen {
public:
    MindReaderScreen(Game& game, std::shared_ptr<const Lexicon> lexicon, int lives)
        : m_game(game), m_tally(game.mindReading()), m_lexicon(std::move(lexicon)), m_lives(lives) {}
    void show(Stage& stage) override;
    ui::Zoom zoom() const override { return ui::Zoom::TextOnly; }

private:
    void showLengths(Stage& stage, ui::Rect area);
    void showQuestion(Stage& stage, ui::Rect area);
    void showWordQuestion(Stage& stage, ui::Rect area, const std::u32string& word);
    void showEnding(Stage& stage, ui::Rect area);
    void showPlaces(Stage& stage, ui::Rect area, std::optional<char32_t> key);
    void takeNumberKeys(ui::Ui& ui);
    void toggle(std::size_t place);
    void think();
    void answer(Stage& stage, const MindReader::Answer& given);
    void undo();
    void askForWord(Stage& stage);
    void count(MindReadingTally outcome);
    void playAgain();

    Game& m_game;
    MindReadingTally m_tally;
    MindReadingTally m_counted; // what this game has added to it
    std::optional<double> m_beatenAt;
    std::shared_ptr<const Lexicon> m_lexicon;
    int m_lives;
    std::optional<MindReader> m_reader;
    Background<Advice> m_advice;
    std::set<std::size_t> m_marked;
    std::string m_typedLength;
    Phrase m_closingWords;
    views::FigureView m_figure;
};

} // namespace hangman::screens
