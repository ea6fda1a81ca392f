#pragma once

#include "screens/shell/ScreenContext.hpp"
#include "ui/Pager.hpp"
#include "views/MarkGrid.hpp"

namespace hangman::screens {

// Shows a grid of pupils against words. For a class, it can also show pupils against weeks.
class ReportScreen final : public Screen {
public:
    ReportScreen(WordLists& wordLists, Classes& classes, Roster& roster, const ReportOn& subject);

    void show(ScreenContext& context) override;

private:
    enum class View { Words, Weeks };

    void turnToWords(const WordSource& list, const std::string& name);
    void turnToWeeks();
    Phrase title() const;
    void showStrip(ScreenContext& context, ui::Rect rect);
    void showGrid(ScreenContext& context, ui::Rect area);
    // With no column, it opens the details of the whole line.
    void openDetails(ScreenContext& context, std::size_t line, std::optional<std::size_t> column);
    void askToSave(ScreenContext& context) const;
    void askToPrint(ScreenContext& context) const;

    WordLists& m_wordLists;
    Classes& m_classes;
    Roster& m_roster;
    std::optional<SchoolClass> m_class;
    ReportOn m_subject;
    View m_view = View::Words;
    ListReport m_words;
    WeeksReport m_weeks;
    views::MarkGrid m_grid;
    std::size_t m_firstColumn = 0;
    ui::PageTurner m_columnTurner;
    ui::Pager m_pager;
};

} // namespace hangman::screens
