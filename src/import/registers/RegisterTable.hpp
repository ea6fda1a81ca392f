#pragma once

#include "core/Error.hpp"
#include "import/registers/RegisterTerms.hpp"

namespace hangman {

constexpr std::size_t mostPupils = 1000;
Error tooManyPupils();

struct RegisterRow {
    std::size_t line;
    std::vector<std::string> cells;

    std::string_view cell(std::size_t column) const {
        return column < cells.size() ? std::string_view(cells[column]) : std::string_view();
    }
    std::string text() const;
};

// Rows that share their columns.
struct RegisterTable {
    std::vector<std::string> headings; // It is empty unless one of them is known to stand over names.
    std::vector<RegisterRow> rows;
};

// For each part of a name, the first name first, these are the columns that may hold it, the likeliest first.
using NameColumns = std::vector<std::vector<std::size_t>>;

// A new table starts at each row of headings, and at each sheet. Throws Error if there are too many rows.
std::vector<RegisterTable> tablesOfRegister(std::string_view content, const RegisterTerms& terms);
// Goes by the user's choice, or else by the headings, or else takes the only column that could hold names. It
// returns none if that is not clear. A first row of headings that are not known is removed.
NameColumns nameColumnsOf(RegisterTable& table, const std::vector<NameColumn>& chosen,
                          const RegisterTerms& terms);
std::string nameIn(const RegisterRow& row, const NameColumns& columns);
std::vector<std::string> firstCellsOf(const RegisterTable& table);

} // namespace hangman
