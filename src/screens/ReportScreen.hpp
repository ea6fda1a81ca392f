#pragma once

#include "play/Report.hpp"
#include "screens/Stage.hpp"

namespace hangman::screens {

class ReportScreen final : public Screen {
public:
    ReportScreen(GameData& data, const WordList& list)
        : m_listName(list.name), m_rows(reportOn(list, data)), m_table(reportTable(m_rows)) {}
    void show(Stage& stage) override;

private:
    std::string m_listName;
    std::vector<ReportRow> m_rows;
    Table m_table;
    Pager m_pager;
};

} // namespace hangman::screens
