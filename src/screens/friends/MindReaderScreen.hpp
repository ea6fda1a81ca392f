#pragma once

#include "coach/MindReader.hpp"
#include "coach/Solver.hpp"
#include "game/Game.hpp"
#include "screens/shell/Background.hpp"
#include "screens/shell/ScreenContext.hpp"
#include "views/FigureView.hpp"

namespace hangman::screens {

// The "I'll guess yours" screen, where the computer guesses the player's word.
class MindReaderScreen final : public Screen {
public:
    MindReaderScreen(Profile& profile, std::shared_ptr<const Lexicon> lexicon, int lives)
        : m_profile(profile), m_tally(profile.mindReading()), m_lexicon(std::move(lexicon)), m_lives(lives) {}
    void show(ScreenContext& context) override;
    ui::Zoom zoom() const override { return ui::Zoom::TextOnly; }

private:
    void showLengths(ScreenContext& context, ui::Rect area);
    void showQuestion(ScreenContext& context, ui::Rect area);
    void showWordQuestion(ScreenContext& context, ui::Rect area, const std::u32string& word);
    void showEnding(ScreenContext& context, ui::Rect area);
    void showPlaces(ScreenContext& context, ui::Rect area, std::optional<char32_t> key);
    void takeNumberKeys(ui::Ui& ui);
    void toggle(std::size_t place);
    void think();
    void answer(ScreenContext& context, const MindReader::Answer& given);
    void undo();
    void askForWord(ScreenContext& context);
    void count(MindReadingTally outcome);
    void playAgain();

    Profile& m_profile;
    MindReadingTally m_tally;
    MindReadingTally m_counted; // This is what the current game has added to m_tally.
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
