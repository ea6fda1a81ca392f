#pragma once

#include "core/Error.hpp"

namespace hangman {

// Spreadsheet columns beyond this many are ignored.
constexpr std::size_t columnsRead = 256;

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
// Joins the sheets that are not empty, each under its name if there are several.
std::string textOfSheets(const std::vector<NamedPage>& sheets);

Error unpacksTooFar();

} // namespace hangman
