#include "core/Text.hpp"
#include "import/formats/office/Office.hpp"
#include "import/formats/office/Page.hpp"

#include <algorithm>
#include <map>

namespace hangman {
namespace {

using Style = OfficePage::Style;

// A switch that is present is on, unless its value says otherwise.
bool isOn(pugi::xml_node setting) {
    const std::string_view value = attributeOf(setting, "val").value();
    return !setting.empty() && value != "0" && value != "false" && value != "off";
}

// Whether a node is hidden on the page, repeats other text, or only prompts for some.
bool isUnseen(pugi::xml_node node) {
    const std::string_view name = nameOf(node);
    return name == "del" || name == "moveFrom" || name == "Fallback" || name == "pPr" || name == "rt" ||
           (name == "r" && isOn(childOf(childOf(node, "rPr"), "vanish"))) ||
           (name == "sdt" && isOn(childOf(childOf(node, "sdtPr"), "showingPlcHdr")));
}

class DocxReader {
public:
    explicit DocxReader(const pugi::xml_document& styles) {
        // A style's id is in its author's language, and its name in English.
        for (const pugi::xml_node style : styles.document_element().children()) {
            const std::string name = text::fold(attributeOf(childOf(style, "name"), "val").value());
            if (name.starts_with("heading") || name == "title" || name == "subtitle")
                m_styles[attributeOf(style, "styleId").value()] = Style::Heading;
            else if (!childOf(childOf(style, "pPr"), "numPr").empty())
                m_styles[attributeOf(style, "styleId").value()] = Style::Item;
        }
    }

    void readBlocks(pugi::xml_node parent) {
        for (const pugi::xml_node node : parent.children())
            if (nameOf(node) == "p") {
                std::string text;
                gather(node, text);
                page.addParagraph(text, styleOf(node));
            } else if (nameOf(node) == "tbl") {
                page.addGap();
                readBlocks(node);
                page.addGap();
            } else if (nameOf(node) == "tr") {
                readRow(node);
            } else if (!isUnseen(node)) {
                readBlocks(node);
            }
    }

    OfficePage page;

private:
    Style styleOf(pugi::xml_node paragraph) const {
        const pugi::xml_node properties = childOf(paragraph, "pPr");
        if (const auto found = m_styles.find(attributeOf(childOf(properties, "pStyle"), "val").value());
            found != m_styles.end())
            return found->second;
        return attributeOf(childOf(childOf(properties, "numPr"), "numId"), "val").as_int() > 0 ? Style::Item
                                                                                               : Style::Body;
    }

    static void gather(pugi::xml_node parent, std::string& text) {
        for (const pugi::xml_node node : parent.children()) {
            const std::string_view name = nameOf(node);
            if (name == "txbxContent")
                text += '\n';
            if (name == "t")
                text += textOf(node);
            else if (name == "tab" || name == "noBreakHyphen")
                text += name == "tab" ? '\t' : '-';
            else if (!isUnseen(node))
                gather(node, text);
            if (name == "br" || name == "cr" || name == "p")
                text += '\n';
        }
    }

    void readRow(pugi::xml_node row) {
        // A table that holds tables only lays out the page.
        if (hasDescendant(row, "tbl")) {
            readBlocks(row);
            return;
        }
        std::vector<std::string> cells;
        for (const pugi::xml_node cell : row.children()) {
            if (nameOf(cell) != "tc" && nameOf(cell) != "sdt")
                continue;
            const pugi::xml_node properties = childOf(cell, "tcPr");
            const pugi::xml_node merge = childOf(properties, "vMerge");
            const std::size_t column = cells.size();
            cells.resize(std::min(
                mostColumns,
                column + std::max(1U, attributeOf(childOf(properties, "gridSpan"), "val").as_uint())));
            if (column == cells.size() || isUnseen(cell))
                continue;
            if (!merge.empty() && std::string_view(attributeOf(merge, "val").value()) != "restart" &&
                column < m_rowAbove.size())
                cells[column] = m_rowAbove[column];
            else
                gather(cell, cells[column]);
        }
        page.addRow(cells);
        m_rowAbove = std::move(cells);
    }

    std::map<std::string, Style> m_styles;
    std::vector<std::string> m_rowAbove;
};

} // namespace

std::string textOfDocx(Archive& archive, const std::string& mainPart, pugi::xml_node root) {
    const std::vector<Archive::Link> links = archive.linksOf(mainPart);
    const auto styles = std::ranges::find(links, "styles", &Archive::Link::type);
    DocxReader reader(archive.read(styles == links.end() ? "word/styles.xml" : styles->part));
    reader.readBlocks(root);
    return reader.page.text();
}

} // namespace hangman
