#pragma once

#include "coach/MindReader.hpp"
#include "coach/Solver.hpp"
#include "screens/Background.hpp"
#include "screens/FigureView.hpp"
#include "screens/Stage.hpp"

namespace hangman::screens {

// "I'll guess yours"
class MindReaderScreen final : public Screen {
public:
    void show(Stage& stage) override;

private:
    void showLengths(Stage& stage, Rect area);
    void showQuestion(Stage& stage, Rect area);
    void showEnding(Stage& stage, Rect area);
    void showPlaces(Stage& stage, Rect area, std::optional<char32_t> key);
    void takeNumberKeys(Ui& ui);
    void toggle(std::size_t place);
    void think();
    void undo();
    void askForWord(Stage& stage);

    std::shared_ptr<const Lexicon> m_lexicon;
    std::optional<MindReader> m_reader;
    Background<Advice> m_advice;
    std::set<std::size_t> m_marked;
    std::string m_typedLength;
    std::string m_closingWords;
    FigureView m_figure;
};

} // namespace hangman::screens
