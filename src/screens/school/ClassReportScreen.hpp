#pragma once

#include "school/MarkBook.hpp"
#include "screens/school/DiskWatch.hpp"
#include "screens/school/MarkGridsView.hpp"
#include "screens/shell/Screen.hpp"

namespace hangman::screens {

// Shows who got what in a test, who has practised, and how the term has gone.
class ClassReportScreen final : public Screen {
public:
    ClassReportScreen(Classes& classes, std::string classId);
    void show(ScreenContext& context) override;

private:
    enum class Tab { Test, Practice, Term };

    // Returns whether the class still exists.
    bool load();
    void turnTo(Tab tab, std::optional<std::size_t> sitting = std::nullopt);
    Phrase title() const;
    Phrase summary() const;
    ui::Extent widthOfStrip(ui::Ui& ui) const;
    void showStrip(ScreenContext& context, ui::Rect area);
    void open(ScreenContext& context, const MarkGridsView::Click& click);
    void save(ScreenContext& context) const;

    Classes& m_classes;
    SchoolClass m_class;
    Tab m_tab = Tab::Test;
    std::vector<std::size_t> m_onTab; // These are the places of the tab's sittings, among all of the class's.
    std::optional<std::size_t> m_sitting;
    std::vector<Assignment> m_shown;
    std::vector<ListReport> m_reports; // There is one for each assignment that is shown.
    TermReport m_term;
    std::vector<views::MarkGrid> m_grids;
    DiskWatch m_watch;
    MarkGridsView m_view;
};

} // namespace hangman::screens
