#include "import/formats/office/Office.hpp"
#include "import/formats/office/Page.hpp"
#include "words/WordList.hpp"

#include <algorithm>
#include <map>

namespace hangman {
namespace {

// The text is either plain, or split into runs of different styles.
std::string richText(pugi::xml_node item) {
    std::string text;
    for (const pugi::xml_node part : item.children())
        text += nameOf(part) == "t" ? textOf(part) : nameOf(part) == "r" ? textOf(childOf(part, "t")) : "";
    constexpr std::string_view carriageReturn = "_x000D_";
    for (auto at = text.find(carriageReturn); at != std::string::npos; at = text.find(carriageReturn, at))
        text.replace(at, carriageReturn.size(), carriageReturn.size(), ' ');
    return text;
}

// Reads the column from a reference such as "C7". A cell without one follows the previous cell.
std::size_t columnOf(pugi::xml_node cell, std::size_t next) {
    std::size_t column = 0;
    for (const char letter : std::string_view(cell.attribute("r").value()).substr(0, 3))
        if (letter >= 'A' && letter <= 'Z')
            column = column * 26 + static_cast<std::size_t>(letter - 'A') + 1;
    return column == 0 ? next : column - 1;
}

std::string valueOf(pugi::xml_node cell, const std::vector<std::string>& shared) {
    const std::string_view type = cell.attribute("t").value();
    const pugi::xml_text value = childOf(cell, "v").text();
    if (type == "s")
        return value.as_uint() < shared.size() && !value.empty() ? shared[value.as_uint()] : "";
    // A spreadsheet stores the words "true" and "false" as booleans.
    if (type == "b")
        return value.as_bool() ? "true" : "false";
    return type == "inlineStr" ? richText(childOf(cell, "is")) : type == "e" ? "" : value.get();
}

OfficePage pageOf(const pugi::xml_document& sheet, const std::vector<std::string>& shared,
                  std::size_t& bytes) {
    OfficePage page;
    unsigned last = 0;
    for (const pugi::xml_node row : childOf(sheet.document_element(), "sheetData").children()) {
        if (nameOf(row) != "row")
            continue;
        const unsigned number = row.attribute("r").as_uint(last + 1);
        if (number > last + 1)
            page.addGap();
        last = number;
        std::vector<std::string> cells;
        for (const pugi::xml_node cell : row.children())
            if (const std::size_t column = columnOf(cell, cells.size());
                nameOf(cell) == "c" && column < columnsRead) {
                cells.resize(std::max(cells.size(), column + 1));
                cells[column] = valueOf(cell, shared);
                // One long text may be shared by any number of cells, so each use counts towards the limit.
                bytes += cells[column].size() + 1;
                if (bytes > maxListBytes)
                    throw unpacksTooFar();
            }
        page.addRow(cells);
    }
    return page;
}

} // namespace

std::string textOfXlsx(Archive& archive) {
    std::vector<std::string> shared;
    const pugi::xml_document strings = archive.read("xl/sharedStrings.xml");
    for (const pugi::xml_node item : strings.document_element().children())
        if (nameOf(item) == "si")
            shared.push_back(richText(item));
    std::map<std::string, std::string> parts;
    const pugi::xml_document links = archive.read("xl/_rels/workbook.xml.rels");
    for (const pugi::xml_node link : links.document_element().children()) {
        const std::string target = link.attribute("Target").value();
        parts[link.attribute("Id").value()] = target.starts_with('/') ? target.substr(1) : "xl/" + target;
    }
    std::vector<NamedPage> sheets;
    std::size_t bytes = 0;
    const pugi::xml_document workbook = archive.read("xl/workbook.xml");
    for (const pugi::xml_node sheet : childOf(workbook.document_element(), "sheets").children())
        if (nameOf(sheet) == "sheet" &&
            std::string_view(sheet.attribute("state").as_string("visible")) == "visible")
            sheets.push_back({sheet.attribute("name").value(),
                              pageOf(archive.read(parts[attributeOf(sheet, "id").value()]), shared, bytes)});
    return textOfSheets(sheets);
}

} // namespace hangman
