#include "import/formats/office/Office.hpp"
#include "import/formats/office/Page.hpp"
#include "words/WordList.hpp"

#include <algorithm>

namespace hangman {
namespace {

bool isAside(pugi::xml_node node) {
    const std::string_view name = nameOf(node);
    return name == "annotation" || name == "tracked-changes" || name == "note" || name == "desc" ||
           name == "title" || name == "binary-data" || name == "table-of-content";
}

void gather(pugi::xml_node parent, std::string& text) {
    for (const pugi::xml_node node : parent.children()) {
        const std::string_view name = nameOf(node);
        const bool paragraph = name == "p" || name == "h";
        if (node.type() != pugi::node_element)
            text += node.value();
        else if (name == "s")
            text.append(std::clamp(attributeOf(node, "c").as_uint(), 1U, 4U), ' ');
        else if (!isAside(node))
            gather(node, text);
        if (paragraph || name == "line-break" || name == "tab")
            text += name == "tab" ? '\t' : '\n';
    }
}

class OpenDocumentReader {
public:
    void readBlocks(pugi::xml_node parent, OfficePage& page,
                    OfficePage::Style style = OfficePage::Style::Body) {
        for (const pugi::xml_node node : parent.children()) {
            const std::string_view name = nameOf(node);
            if (name == "p" || name == "h") {
                std::string text;
                gather(node, text);
                const bool title = std::string_view(attributeOf(node, "style-name").value()) == "Title";
                page.addParagraph(text, name == "h" || title ? OfficePage::Style::Heading : style);
            } else if (name == "table-row") {
                readRow(node, page);
            } else if (name == "table") {
                page.addGap();
                readBlocks(node, page);
                page.addGap();
            } else if (!isAside(node)) {
                readBlocks(node, page, name == "list-item" ? OfficePage::Style::Item : style);
            }
        }
    }

private:
    // A sheet is padded out to its edges with empty cells and rows, each written once with a count.
    void readRow(pugi::xml_node row, OfficePage& page) {
        if (hasDescendant(row, "table")) {
            readBlocks(row, page);
            return;
        }
        std::vector<std::string> cells;
        std::size_t column = 0;
        for (const pugi::xml_node cell : row.children()) {
            if (!nameOf(cell).ends_with("table-cell"))
                continue;
            std::string text;
            gather(cell, text);
            const std::size_t end =
                std::min(columnsRead,
                         column + std::min<std::size_t>(
                                      attributeOf(cell, "number-columns-repeated").as_uint(1), columnsRead));
            m_bytes += (text.size() + 1) * (text.empty() ? 1 : end - column);
            if (m_bytes > maxListBytes)
                throw unpacksTooFar();
            if (!text.empty() && end > column) {
                cells.resize(column);
                cells.resize(end, text);
            }
            column = end;
        }
        // A repeated row is added once, since the repeats would only be duplicates.
        page.addRow(cells);
    }

    std::size_t m_bytes = 0;
};

} // namespace

std::string textOfOpenDocument(Archive& archive) {
    const pugi::xml_document content = archive.read("content.xml");
    const pugi::xml_node body = childOf(content.document_element(), "body");
    OpenDocumentReader reader;
    std::vector<NamedPage> sheets;
    for (const pugi::xml_node table : childOf(body, "spreadsheet").children())
        if (nameOf(table) == "table")
            reader.readBlocks(table, sheets.emplace_back(NamedPage{attributeOf(table, "name").value()}).page);
    if (sheets.empty())
        reader.readBlocks(body, sheets.emplace_back().page);
    return textOfSheets(sheets);
}

} // namespace hangman
