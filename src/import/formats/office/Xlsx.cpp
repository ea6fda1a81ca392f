#include "core/Text.hpp"
#include "import/formats/office/Office.hpp"
#include "import/formats/office/Page.hpp"
#include "words/WordList.hpp"

#include <algorithm>
#include <charconv>
#include <map>

namespace hangman {
namespace {

// A character that XML cannot hold is written as _xHHHH_.
std::string unescaped(std::string_view text) {
    constexpr std::size_t length = 7;
    std::string plain;
    for (auto at = text.find("_x"); at != notFound && at + length <= text.size(); at = text.find("_x")) {
        std::uint32_t code = 0;
        const char* const end = std::from_chars(&text[at + 2], &text[at + length - 1], code, 16).ptr;
        const bool escape = end == &text[at + length - 1] && *end == '_';
        plain.append(text.substr(0, at))
            .append(!escape       ? "_"
                    : code < U' ' ? " "
                                  : text::encode(static_cast<char32_t>(code)));
        text.remove_prefix(at + (escape ? length : 1));
    }
    return plain.append(text);
}

// The text is either plain, or split into runs of different styles.
std::string richText(pugi::xml_node item) {
    std::string text;
    for (const pugi::xml_node part : item.children())
        text += nameOf(part) == "t" ? textOf(part) : nameOf(part) == "r" ? textOf(childOf(part, "t")) : "";
    return unescaped(text);
}

// Reads the column from a reference such as "C7", counting from 1. It is 0 if there is none.
std::size_t columnIn(std::string_view reference) {
    std::size_t column = 0;
    for (const char letter : reference.substr(0, 3))
        if (letter >= 'A' && letter <= 'Z')
            column = column * 26 + static_cast<std::size_t>(letter - 'A') + 1;
    return column;
}

std::size_t rowIn(std::string_view reference) {
    reference.remove_prefix(std::min(reference.size(), reference.find_first_of("123456789")));
    std::size_t row = 0;
    std::from_chars(reference.data(), reference.data() + reference.size(), row);
    return row;
}

// Returns the last row of each merged cell, by the reference of its first.
std::map<std::string, std::size_t> mergesOf(pugi::xml_node sheet) {
    std::map<std::string, std::size_t> lastRows;
    for (const pugi::xml_node merge : childOf(sheet, "mergeCells").children())
        if (const std::string range = merge.attribute("ref").value(); range.find(':') != notFound)
            lastRows[range.substr(0, range.find(':'))] = rowIn(range.substr(range.find(':')));
    return lastRows;
}

std::vector<bool> hiddenColumnsOf(pugi::xml_node sheet) {
    std::vector<bool> hidden(mostColumns);
    std::size_t column = 1;
    for (const pugi::xml_node range : childOf(sheet, "cols").children())
        for (column = std::max<std::size_t>(column, range.attribute("min").as_uint());
             column <= std::min<std::size_t>(range.attribute("max").as_uint(), mostColumns); ++column)
            hidden[column - 1] = range.attribute("hidden").as_bool();
    return hidden;
}

std::string valueOf(pugi::xml_node cell, const std::vector<std::string>& shared) {
    const std::string_view type = cell.attribute("t").value();
    const pugi::xml_text value = childOf(cell, "v").text();
    if (type == "s")
        return value.as_uint() < shared.size() && !value.empty() ? shared[value.as_uint()] : "";
    if (type == "b")
        return value.as_bool() ? "TRUE" : "FALSE";
    return type == "inlineStr" ? richText(childOf(cell, "is")) : type == "e" ? "" : unescaped(value.get());
}

OfficePage pageOf(const pugi::xml_document& sheet, const std::vector<std::string>& shared,
                  std::size_t& bytes) {
    const std::map<std::string, std::size_t> merges = mergesOf(sheet.document_element());
    const std::vector<bool> hidden = hiddenColumnsOf(sheet.document_element());
    OfficePage page;
    MergedCells merged;
    unsigned last = 0;
    for (const pugi::xml_node row : childOf(sheet.document_element(), "sheetData").children()) {
        if (nameOf(row) != "row")
            continue;
        const unsigned number = row.attribute("r").as_uint(last + 1);
        if (number > last + 1)
            page.addGap();
        last = number;
        std::vector<std::string> cells;
        std::size_t next = 0;
        for (const pugi::xml_node cell : row.children()) {
            const std::string reference = cell.attribute("r").value();
            const std::size_t column = columnIn(reference) == 0 ? next : columnIn(reference) - 1;
            if (nameOf(cell) != "c" || column >= mostColumns)
                continue;
            next = column + 1;
            if (std::string value = hidden[column] ? "" : valueOf(cell, shared); !value.empty()) {
                // One long text may be shared by any number of cells, so each use counts towards the limit.
                bytes += value.size() + std::max(next, cells.size()) - cells.size();
                if (bytes > maxListBytes)
                    throw unpacksTooFar();
                if (const auto merge = merges.find(reference); merge != merges.end())
                    merged.start(column, merge->second, value);
                cells.resize(std::max(cells.size(), next));
                cells[column] = std::move(value);
            }
        }
        if (cells.empty()) {
            page.addGap();
        } else if (!row.attribute("hidden").as_bool()) {
            merged.fill(number, cells);
            page.addRow(cells);
        }
    }
    return page;
}

} // namespace

std::string textOfXlsx(Archive& archive, const std::string& mainPart, pugi::xml_node root) {
    std::map<std::string, std::string> parts;
    std::string stringsPart = "xl/sharedStrings.xml";
    for (const Archive::Link& link : archive.linksOf(mainPart))
        (link.type == "sharedStrings" ? stringsPart : parts[link.id]) = link.part;
    std::vector<std::string> shared;
    const pugi::xml_document strings = archive.read(stringsPart);
    for (const pugi::xml_node item : strings.document_element().children())
        if (nameOf(item) == "si")
            shared.push_back(richText(item));
    std::vector<NamedPage> sheets;
    std::size_t bytes = 0;
    for (const pugi::xml_node sheet : childOf(root, "sheets").children())
        if (nameOf(sheet) == "sheet" &&
            std::string_view(sheet.attribute("state").as_string("visible")) == "visible")
            sheets.push_back({sheet.attribute("name").value(),
                              pageOf(archive.read(parts[attributeOf(sheet, "id").value()]), shared, bytes)});
    return textOfSheets(sheets);
}

} // namespace hangman
