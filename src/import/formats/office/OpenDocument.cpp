#include "core/Text.hpp"
#include "import/formats/office/Office.hpp"
#include "import/formats/office/Page.hpp"
#include "words/WordList.hpp"

#include <algorithm>
#include <set>

namespace hangman {
namespace {

// Returns the styles that hide a sheet or a piece of text.
std::set<std::string> hidingStylesOf(pugi::xml_node root) {
    std::set<std::string> names;
    for (const pugi::xml_node style : childOf(root, "automatic-styles").children())
        for (const pugi::xml_node properties : style.children())
            if (const std::string_view display = attributeOf(properties, "display").value();
                display == "none" || display == "false")
                names.insert(attributeOf(style, "name").value());
    return names;
}

bool isCollapsed(pugi::xml_node rowOrColumn) {
    return std::string_view(attributeOf(rowOrColumn, "visibility").as_string("visible")) != "visible";
}

std::size_t repeatsOf(pugi::xml_node node) {
    return std::min<std::size_t>(attributeOf(node, "number-columns-repeated").as_uint(1), mostColumns);
}

class OpenDocumentReader {
public:
    explicit OpenDocumentReader(pugi::xml_node root) : m_hidingStyles(hidingStylesOf(root)) {}

    bool isUnseen(pugi::xml_node node) const {
        const std::string_view name = nameOf(node);
        return name == "annotation" || name == "tracked-changes" || name == "note" || name == "desc" ||
               name == "title" || name == "binary-data" || name == "table-of-content" ||
               name == "ruby-text" || name == "hidden-text" || name == "placeholder" ||
               std::string_view(attributeOf(node, "display").value()) == "none" ||
               m_hidingStyles.contains(attributeOf(node, "style-name").value());
    }

    void readTable(pugi::xml_node table, OfficePage& page) {
        m_merged = {};
        m_hiddenColumns.clear();
        readBlocks(table, page);
    }

    void readBlocks(pugi::xml_node parent, OfficePage& page,
                    OfficePage::Style style = OfficePage::Style::Body) {
        for (const pugi::xml_node node : parent.children()) {
            const std::string_view name = nameOf(node);
            if (isUnseen(node))
                continue;
            if (name == "p" || name == "h") {
                std::string text;
                gather(node, text);
                const bool title = std::string_view(attributeOf(node, "style-name").value()) == "Title";
                page.addParagraph(text, name == "h" || title ? OfficePage::Style::Heading : style);
            } else if (name == "table-row") {
                readRow(node, page);
            } else if (name == "table-column") {
                m_hiddenColumns.resize(std::min(mostColumns, m_hiddenColumns.size() + repeatsOf(node)),
                                       isCollapsed(node));
            } else if (name == "table") {
                page.addGap();
                readTable(node, page);
                page.addGap();
            } else {
                readBlocks(node, page, name == "list-item" ? OfficePage::Style::Item : style);
            }
        }
    }

private:
    void gather(pugi::xml_node parent, std::string& text) const {
        for (const pugi::xml_node node : parent.children()) {
            const std::string_view name = nameOf(node);
            if (name == "text-box")
                text += '\n';
            if (node.type() != pugi::node_element)
                text += node.value();
            else if (name == "s")
                text.append(std::clamp(attributeOf(node, "c").as_uint(), 1U, 4U), ' ');
            else if (!isUnseen(node))
                gather(node, text);
            if (name == "p" || name == "h" || name == "line-break" || name == "tab")
                text += name == "tab" ? '\t' : '\n';
        }
    }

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
            if (nameOf(cell) == "table-cell" &&
                (column >= m_hiddenColumns.size() || !m_hiddenColumns[column]))
                gather(cell, text);
            // A spreadsheet shows a word that it took for a truth value in capitals.
            if (std::string_view(attributeOf(cell, "value-type").value()) == "boolean" && text != "TRUE\n" &&
                text != "FALSE\n")
                text = text::fold(text);
            const std::size_t end = std::min(mostColumns, column + repeatsOf(cell));
            if (!text.empty() && end > column) {
                m_bytes += text.size() * (end - column) + end - cells.size();
                if (m_bytes > maxListBytes)
                    throw unpacksTooFar();
                if (const std::size_t rows = attributeOf(cell, "number-rows-spanned").as_uint(); rows > 1)
                    m_merged.start(column, m_row + rows - 1, text);
                cells.resize(column);
                cells.resize(end, text);
            }
            column = end;
        }
        // A repeated row is added once, since the repeats would only be duplicates.
        if (cells.empty()) {
            page.addGap();
        } else if (!isCollapsed(row)) {
            m_merged.fill(m_row, cells);
            page.addRow(cells);
        }
        m_row += attributeOf(row, "number-rows-repeated").as_uint(1);
    }

    std::set<std::string> m_hidingStyles;
    std::vector<bool> m_hiddenColumns;
    MergedCells m_merged;
    std::size_t m_row = 0;
    std::size_t m_bytes = 0;
};

} // namespace

ListText textOfOpenDocument(Archive& archive) {
    const pugi::xml_document content = archive.read("content.xml");
    const pugi::xml_node body = childOf(content.document_element(), "body");
    OpenDocumentReader reader(content.document_element());
    const pugi::xml_node spreadsheet = childOf(body, "spreadsheet");
    if (spreadsheet.empty()) {
        OfficePage page;
        reader.readBlocks(body, page);
        return {page.text(), "", TextKind::Document};
    }
    std::vector<NamedPage> sheets;
    for (const pugi::xml_node table : spreadsheet.children())
        if (nameOf(table) == "table" && !reader.isUnseen(table))
            reader.readTable(table, sheets.emplace_back(NamedPage{attributeOf(table, "name").value()}).page);
    return {textOfSheets(sheets), "", TextKind::Workbook};
}

} // namespace hangman
