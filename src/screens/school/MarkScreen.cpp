#include "screens/school/MarkScreen.hpp"

#include "screens/shell/Dialogs.hpp"
#include "screens/shell/Page.hpp"
#include "ui/Marks.hpp"

namespace hangman::screens {

using namespace ui;

MarkScreen::MarkScreen(Classes& classes, Player pupil, Assignment test)
    : m_classes(classes), m_pupil(std::move(pupil)), m_test(std::move(test)) {
    load();
}

void MarkScreen::load() {
    m_attempt = m_classes.attempts.of(m_pupil, m_test);
    m_verdicts = m_before = m_attempt.answered() == 0 ? std::vector(m_test.words.size(), true)
                                                      : verdictsOn(m_attempt, m_test, m_classes.library);
}

// The teacher must not overrule or delete answers that were never on the screen.
void MarkScreen::refuseIfStale() {
    if (m_classes.attempts.of(m_pupil, m_test).answers == m_attempt.answers)
        return;
    load();
    throw Error(tr("These answers have just changed. Check them first."));
}

// An answer that the teacher has left alone gets no ruling, so correcting a typo still marks it again.
void MarkScreen::save() {
    refuseIfStale();
    std::vector<std::optional<bool>> rulings(m_verdicts.size());
    const bool finished = isFinished(m_attempt, m_test);
    for (std::size_t place = 0; place < rulings.size(); ++place)
        if (m_verdicts[place] != m_before[place] || (!m_attempt.answers[place] && !finished))
            rulings[place] = m_verdicts[place];
    m_classes.attempts.rule(m_pupil, m_test, rulings);
}

void MarkScreen::show(ScreenContext& context) {
    Ui& ui = context.ui;
    const bool onPaper = m_attempt.answered() == 0;
    const auto goBack = [&] {
        if (m_verdicts == m_before)
            context.navigator.close();
        else
            askWhether(context, tr("Leave without saving?"), tr("The mark stays as it was."),
                       {{tr("Leave"), [](ScreenContext& later) { later.navigator.close(); }}});
    };
    const Rect body = showPage(context, {joined({m_pupil.shownName(), m_test.title()}, " · "),
                                         onPaper ? tr("For a test on paper, click the words that were wrong")
                                                 : tr("Click an answer to change its mark"),
                                         {},
                                         goBack});
    const auto [mark, cards, buttons] = columnOf(body.limited(measure::page, body.h), space::normal,
                                                 ui.lineOf(role::title), fill(), tall::button);
    const Phrase figure = trIn("words won", "{won} of {words}",
                               {{"won", std::ranges::count(m_verdicts, true)}, {"words", m_verdicts.size()}});
    showSpokenText(ui, mark,
                   {{joined({isFinished(m_attempt, m_test) ? Phrase()
                             : onPaper                     ? tr("Not taken yet")
                                                           : tr("Not finished"),
                             onPaper && m_verdicts == m_before ? Phrase() : figure},
                            " · "),
                     role::title}});
    if (const auto place = m_cards.show(ui, cards, m_test, m_attempt, m_verdicts, AnswerCards::Use::Marking))
        m_verdicts[*place] = !m_verdicts[*place];

    const auto allow = [this](ScreenContext& later) {
        refuseIfStale();
        m_classes.attempts.allowAnother(m_pupil, m_test);
        later.navigator.close();
        later.remark = tr("{name} can take the test now.", {{"name", m_pupil.name}});
    };
    const auto askToAllow = [&] {
        if (onPaper)
            allow(context);
        else
            askWhether(context, tr("Allow another try"),
                       tr("These answers will be deleted. The new try will give the mark."),
                       {{tr("Allow it"), allow}});
    };
    const auto saveAndClose = [&] {
        save();
        context.navigator.close();
    };
    showButtons(ui, buttons.limited(measure::dialog, buttons.h),
                {{{"another"}, onPaper ? tr("Let them take it") : tr("Allow another try"), askToAllow},
                 {{"save"}, tr("Save the mark"), saveAndClose, Face::Primary, Key::Enter}});
}

} // namespace hangman::screens
