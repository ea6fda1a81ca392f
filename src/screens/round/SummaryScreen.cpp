#include "screens/round/SummaryScreen.hpp"

#include "screens/shell/Page.hpp"
#include "screens/shell/Playing.hpp"
#include "screens/shell/Prompts.hpp"
#include "views/Charts.hpp"
#include "views/FigureView.hpp"

namespace hangman::screens {

using namespace ui;

void SummaryScreen::show(ScreenContext& context) {
    Ui& ui = context.ui;
    const ListPurpose::Kind purpose = m_summary.purpose.kind;
    const auto finish = [&] {
        playOrdinaryRound(context, m_game);
        if (purpose == ListPurpose::Kind::Class)
            context.navigator.goTo(GridOfClass{m_summary.purpose.classId});
    };
    // A game that was cut short has no result card to return to, so Back finishes it.
    const auto [cheer, side] =
        splitBody(ui,
                  showPage(context, {m_summary.title,
                                     m_summary.footer,
                                     {},
                                     m_game.round().over() ? std::function<void()>() : finish}),
                  0.35F, 0.38F);
    const std::vector<Paragraph> words{{m_summary.headline, role::display},
                                       {m_summary.remark, role::lead.bold().in(Ink::Accent).wrapped()}};
    const auto [figure, text] =
        columnOf(cheer, space::snug, fill().atLeast(tall::tile), heightOf(ui, words, cheer.w, 0));
    views::drawFigure(ui, context.figure(), figure, {.ending = Mood::Won});
    showSpokenText(ui, text, words, 0);

    const auto [panel, buttons] = columnOf(side, space::normal, fill(), tall::button);
    const std::size_t missed = m_summary.missed.size();
    const std::size_t count = missed + m_summary.won.size();
    const Rect list =
        showPanel(ui, panel, missed == 0 ? tr("The words") : tr("The words, missed ones first"));
    const std::size_t rows = std::max<std::size_t>(1, (count + 1) / 2);
    const float rowHeight = std::clamp(list.h / toFloat(rows) - space::snug, tall::line, tall::header);
    for (const Pager::Item& item : m_pager.show(ui, count, list, {rowHeight, 2, space::snug})) {
        const bool lost = item.index < missed;
        views::showMarkedWord(ui, item.rect,
                              (lost ? m_summary.missed[item.index] : m_summary.won[item.index - missed]).word,
                              lost ? Status::Lost : Status::Won);
    }

    const auto practise = [&] {
        m_game.startDeal(m_summary.practice);
        context.navigator.backToRound();
    };
    const bool handsIn = purpose == ListPurpose::Kind::Homework && m_summary.report;
    showButtons(ui, buttons,
                {{{"report"},
                  m_summary.report && purpose == ListPurpose::Kind::Nothing ? tr("Report") : Phrase(),
                  [&] {
                      goAsTeacher(context, ReportOn{*m_summary.report, m_game.deal().listName});
                  }},
                 {{"done"},
                  purpose == ListPurpose::Kind::Class ? tr("Next pupil") : tr("Done"),
                  finish,
                  m_summary.practice || handsIn ? Face::Outline : Face::Primary,
                  Key::Enter},
                 {{"practise"},
                  m_summary.practice ? tr("Try the missed words again") : Phrase(),
                  practise,
                  handsIn ? Face::Outline : Face::Primary},
                 {{"hand-in"},
                  handsIn ? tr("Hand it in") : Phrase(),
                  [&] {
                      context.navigator.goTo(HandInOf{*m_summary.report, m_summary.purpose.assignmentId});
                  },
                  Face::Primary}});
}

} // namespace hangman::screens
