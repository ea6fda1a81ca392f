#pragma once

#include "school/Classes.hpp"
#include "screens/school/AnswerCards.hpp"
#include "screens/shell/Screen.hpp"

namespace hangman::screens {

// Lets the teacher correct one pupil's answers, type in a test on paper, or allow another try.
class MarkScreen final : public Screen {
public:
    MarkScreen(Classes& classes, Player pupil, Assignment test);
    void show(ScreenContext& context) override;

private:
    void load();
    void refuseIfStale();
    void save();

    Classes& m_classes;
    Player m_pupil;
    Assignment m_test;
    Attempt m_attempt;
    std::vector<bool> m_before;
    std::vector<bool> m_verdicts;
    AnswerCards m_cards;
};

} // namespace hangman::screens
