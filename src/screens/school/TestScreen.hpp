#pragma once

#include "school/Assignments.hpp"
#include "screens/school/AnswerCards.hpp"
#include "screens/shell/Screen.hpp"
#include "screens/shell/TextEntry.hpp"

namespace hangman::screens {

// One pupil's test, a word at a time, and then the answers.
class TestScreen final : public Screen {
public:
    TestScreen(Assignments& assignments, Classes& classes, Player pupil, const std::string& assignmentId);
    void show(ScreenContext& context) override;
    ui::Zoom zoom() const override { return ui::Zoom::TextOnly; }

private:
    void load(const std::string& assignmentId);
    void showDots(ui::Ui& ui, ui::Rect area) const;
    void showQuestion(ScreenContext& context, ui::Rect rect);
    void takeAnswer();
    void showEnd(ScreenContext& context, ui::Rect area);

    Assignments& m_assignments;
    Classes& m_classes;
    Player m_pupil;
    Assignment m_test;
    bool m_atHome = false;
    Attempt m_attempt;
    std::optional<std::size_t> m_place;
    std::string m_sentence;
    std::optional<TextEntry> m_entry;
    bool m_said = false;
    bool m_warnedOfBlank = false;
    std::vector<bool> m_verdicts; // It is empty unless the answers may be shown.
    AnswerCards m_cards;
};

} // namespace hangman::screens
