#include "import/formats/office/Page.hpp"

#include "core/Text.hpp"
#include "import/Cells.hpp"
#include "import/Headings.hpp"

#include <algorithm>

namespace hangman {

Error unpacksTooFar() {
    return Error(tr("it unpacks to more than {size} MB", {{"size", maxListBytes >> 20U}}));
}

void MergedCells::fill(std::size_t row, std::vector<std::string>& cells) {
    std::erase_if(m_cells, [row](const auto& cell) { return cell.second.lastRow < row; });
    std::size_t bytes = 0;
    for (const auto& [column, merged] : m_cells) {
        bytes += merged.text.size();
        if (bytes > maxListBytes)
            throw unpacksTooFar();
        cells.resize(std::max(cells.size(), column + 1));
        cells[column] = merged.text;
    }
}

void OfficePage::append(std::string_view text) {
    if (m_text.size() + text.size() > maxListBytes)
        throw unpacksTooFar();
    m_text += text;
}

void OfficePage::addParagraph(std::string_view text, Style style) {
    text = text::trim(text);
    // A heading's style is often used only to make the letters large.
    if (style == Style::Heading && text.find_first_of("\t\n") == std::string_view::npos && !text.empty())
        append("# ");
    else if (style == Style::Item && !text.empty())
        append("- ");
    append(text);
    append("\n");
}

void OfficePage::addLine(const std::vector<std::string>& cells) {
    std::string line;
    for (const std::string& cell : cells) {
        std::string flat = cell;
        std::ranges::replace_if(
            flat, [](char byte) { return byte == '\n' || byte == '\t'; }, ' ');
        flat = text::tidy(flat);
        line += flat.find_first_of("\"#|") == 0 ? text::inQuotes(flat) : flat;
        line += '\t';
        if (line.size() > maxListBytes)
            throw unpacksTooFar();
    }
    line.erase(line.find_last_not_of('\t') + 1);
    append(line + '\n');
}

void OfficePage::addRow(const std::vector<std::string>& cells) {
    // A worksheet's cell may hold a whole column of words.
    std::vector<std::vector<std::string_view>> columns;
    std::size_t height = 0;
    bool brief = true;
    for (const std::string& cell : cells) {
        std::vector<std::string_view>& lines = columns.emplace_back(text::split(text::trim(cell), '\n'));
        std::erase_if(lines, [](std::string_view line) { return text::trim(line).empty(); });
        height = std::max(height, lines.size());
        brief = brief && lines.size() != 1 && (cells.size() == 1 || std::ranges::all_of(lines, isBrief));
    }
    if (height < 3 || !brief) {
        addLine(cells);
        return;
    }
    for (std::size_t line = 0; line < height; ++line) {
        std::vector<std::string> row;
        row.reserve(columns.size());
        for (const std::vector<std::string_view>& lines : columns)
            row.emplace_back(line < lines.size() ? lines[line] : "");
        addLine(row);
    }
}

std::string textOfSheets(const std::vector<NamedPage>& sheets) {
    const auto filled =
        std::ranges::count_if(sheets, [](const NamedPage& sheet) { return !sheet.page.empty(); });
    std::string all;
    for (const NamedPage& sheet : sheets)
        if (filled > 1 && namesNotes(sheet.name)) {
            for (const std::string_view line : text::split(sheet.page.text(), '\n'))
                all += line.empty() ? "" : "// " + text::tidy(line) + '\n';
        } else if (!sheet.page.empty()) {
            all += (filled > 1 ? "# " + text::tidy(sheet.name) + '\n' : "") + sheet.page.text() + '\n';
        }
    return all;
}

} // namespace hangman
