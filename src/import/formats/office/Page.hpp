#pragma once

#include "core/Error.hpp"

#include <map>

namespace hangman {

// No spreadsheet program has more columns than this.
constexpr std::size_t mostColumns = 16'384;

// Gives each row the text of the merged cells that reach down into it.
class MergedCells {
public:
    // The cell in this column of this row holds for every row up to `lastRow`.
    void start(std::size_t column, std::size_t lastRow, std::string text) {
        m_cells[column] = {lastRow, std::move(text)};
    }
    void fill(std::size_t row, std::vector<std::string>& cells);

private:
    struct Merged {
        std::size_t lastRow;
        std::string text;
    };

    std::map<std::size_t, Merged> m_cells;
};

// Builds the text that pasting a document would give, so that it can be edited and read like any other. Tabs
// separate cells, "#" starts a heading and "-" starts a list item.
class OfficePage {
public:
    enum class Style { Body, Heading, Item };

    // These throw Error past the limit on a list's size.
    void addParagraph(std::string_view text, Style style);
    // A cell has a line end after each of its paragraphs.
    void addRow(const std::vector<std::string>& cells);
    void addGap() { append("\n"); }

    bool empty() const { return m_text.find_first_not_of('\n') == std::string::npos; }
    const std::string& text() const { return m_text; }

private:
    void addLine(const std::vector<std::string>& cells);
    void append(std::string_view text);

    std::string m_text;
};

struct NamedPage {
    std::string name;
    OfficePage page;
};
// Joins the sheets that are not empty, each under its name if there are several. A "Read me" sheet beside
// others becomes comments.
std::string textOfSheets(const std::vector<NamedPage>& sheets);

Error unpacksTooFar();

} // namespace hangman
