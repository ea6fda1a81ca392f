#include "storage/Csv.hpp"

#include "core/Text.hpp"

namespace hangman {
namespace {

bool looksLikeFormula(std::string_view cell) {
    return cell.find_first_of("=+-@\t\r") == 0;
}

std::string csvCell(const std::string& content) {
    std::string cell = looksLikeFormula(content) ? '\'' + content : content;
    cell = text::withControlsReplaced(cell, U"\t\n");
    return cell.find_first_of(",;\"\r\n") == notFound ? cell : text::inQuotes(cell);
}

} // namespace

std::string csvText(const Table& table, CsvSeparator separator) {
    std::string csv = "\uFEFF";
    for (std::vector<std::string> row : table) {
        for (std::string& cell : row)
            cell = csvCell(cell);
        csv += text::join(row, std::string(1, static_cast<char>(separator))) + "\r\n";
    }
    return csv;
}

std::string_view withoutFormulaGuard(std::string_view cell) {
    return cell.starts_with('\'') && looksLikeFormula(cell.substr(1)) ? cell.substr(1) : cell;
}

} // namespace hangman
