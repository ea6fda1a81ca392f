#include "core/Text.hpp"
#include "import/formats/Readers.hpp"

#include <algorithm>

namespace hangman {

Sheet sheetOfPlainLines(std::string_view content, std::size_t firstNumber) {
    constexpr std::string_view dash = " - ";
    Sheet sheet{Sheet::Kind::Exact};
    sheet.grids = {{Cut::Pairs, {}, {ColumnRole::Word, ColumnRole::Clue}}};
    for (std::string_view line : text::split(content, '\n')) {
        Row row{firstNumber++};
        line = text::trim(line);
        if (line.starts_with('"')) {
            std::size_t end = 1;
            std::string& word = row.cells.emplace_back();
            for (; end < line.size() && (line[end] != '"' || line.substr(end, 2) == "\"\""); ++end)
                word += line[line[end] == '"' ? ++end : end];
            line.remove_prefix(std::min(line.size(), end + 1));
        } else if (!line.empty()) {
            const bool heading = line.find(dash) == std::string_view::npos && line.ends_with(':');
            row.cells.emplace_back(line.substr(0, heading ? line.size() - 1 : line.find(dash)));
            line.remove_prefix(row.cells[0].size());
        } else {
            continue;
        }
        if (line == ":")
            row.role = RowRole::Heading;
        else if (!line.empty())
            row.cells.emplace_back(line.substr(line.starts_with(dash) ? dash.size() : 0));
        sheet.add(std::move(row));
    }
    return sheet;
}

} // namespace hangman
