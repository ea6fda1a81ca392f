#include "import/formats/Separator.hpp"

#include "core/Text.hpp"
#include "words/WordList.hpp"

#include <algorithm>

namespace hangman {
namespace {

struct Found {
    std::size_t at = notFound;
    std::size_t length = 0;
};

Found findDash(std::string_view line) {
    // No word is longer than this, so a dash further on belongs to a sentence.
    const std::string_view start = line.substr(0, 4 * maxWordCharacters);
    // The colons of an Anki cloze separate nothing.
    if (line.find("{{c") != notFound)
        return {};
    const auto opening = start.find('(');
    const auto closing = start.find(')', opening);
    Found first;
    for (const std::string_view dash : {" - ", " – ", " — ", " -- ", " -> ", " => ", " == ", " = ", " → ",
                                        ": ", "\t", "—", "–", "→", "=", ":", "- ", " -"}) {
        auto at = start.find(dash);
        if (at > opening && at < closing && closing != notFound)
            at = start.find(dash, closing);
        // In "end in -tion" and "der Tisch, -e", the dash starts a word ending and separates nothing.
        const bool ending =
            dash == " -" && at != notFound && (line.size() - at < 7 || line.substr(at - 1, 1) == ",");
        if (at < first.at && at > 0 && at + dash.size() < line.size() && !ending &&
            !line.substr(at).starts_with("://"))
            first = {at, dash.size()};
    }
    // "apple (a red fruit)" is cut before the bracket.
    if (const auto bracket = start.find(" (");
        first.at == notFound && bracket != notFound && line.ends_with(')'))
        first = {bracket, 1};
    return first;
}

// Finds the quote that ends a quoted cell. A cell such as `"Big" Ben` does not count as quoted.
std::size_t closingQuote(std::string_view rest, char separator) {
    constexpr std::size_t longestCell = 4096;
    rest = rest.substr(0, longestCell);
    for (auto at = rest.find('"', 1); at != notFound; at = rest.find('"', at + 2)) {
        if (rest.substr(at).starts_with("\"\""))
            continue;
        const auto next = separator == ' ' ? at + 1 : rest.find_first_not_of(' ', at + 1);
        return next >= rest.size() || rest[next] == separator || rest[next] == '\n' ? at : notFound;
    }
    return notFound;
}

// Leaves `rest` at the separator or line end after the cell.
std::string takeCell(std::string_view& rest, char separator) {
    rest.remove_prefix(std::min(rest.size(), rest.find_first_not_of(' ')));
    const auto quote = rest.starts_with('"') ? closingQuote(rest, separator) : notFound;
    std::size_t end = quote == notFound ? 0 : quote;
    while (end < rest.size() && rest[end] != separator && rest[end] != '\n')
        ++end;
    std::string unquoted;
    for (std::size_t i = 1; quote != notFound && i < quote; i += rest[i] == '"' ? 2 : 1)
        unquoted += rest[i];
    std::string cell(text::trim(quote == notFound ? rest.substr(0, end) : unquoted));
    rest.remove_prefix(end);
    return cell;
}

std::vector<std::string> cutAtEvery(std::string_view line, std::string_view mark) {
    std::vector<std::string> cells;
    for (auto at = line.find(mark); at != notFound && cells.size() < maxEntries; at = line.find(mark)) {
        cells.emplace_back(text::trim(line.substr(0, at)));
        line = text::trim(line.substr(at + mark.size()));
    }
    cells.emplace_back(line);
    return cells;
}

std::vector<std::string> cutAt(std::string_view line, Found found) {
    if (found.at == notFound)
        return {std::string(line)};
    return {std::string(text::trim(line.substr(0, found.at))),
            std::string(text::trim(line.substr(found.at + found.length)))};
}

} // namespace

std::vector<std::string> takeFields(std::string_view& rest, char separator) {
    std::vector<std::string> cells;
    cells.reserve(2);
    for (bool more = true; more && cells.size() <= maxEntries;) {
        cells.push_back(takeCell(rest, separator));
        more = !rest.empty() && rest.front() != '\n';
        rest.remove_prefix(rest.empty() ? 0 : 1);
    }
    return cells;
}

std::vector<std::string> cutLine(std::string_view line, const Separator& separator) {
    line = text::trim(line);
    switch (separator.kind) {
    case Separator::Kind::Gaps: {
        std::string spaced;
        for (const char byte : line)
            spaced += byte == '\t' ? std::string("  ") : std::string(1, byte);
        return cutAtEvery(spaced, "  ");
    }
    case Separator::Kind::Dash:
        if (const Found dash = findDash(line); dash.at != notFound)
            return cutAt(line, dash);
        break;
    case Separator::Kind::Mark:
        return separator.mark == "-" ? cutAt(line, {line.find('-'), 1}) : cutAtEvery(line, separator.mark);
    case Separator::Kind::FirstSpace:
        return cutAt(line, {line.find(' '), 1});
    case Separator::Kind::LastSpace:
        return cutAt(line, {line.rfind(' '), 1});
    case Separator::Kind::Spaces:
        return cutAtEvery(text::tidy(line), " ");
    default:
        break;
    }
    return takeFields(line, '\n');
}

std::size_t dashIn(std::string_view line) {
    return findDash(line).at;
}

std::vector<std::string> cutMarkdownRow(std::string_view line) {
    std::vector<std::string> cells{""};
    for (std::size_t at = line.starts_with('|') ? 1 : 0; at < line.size() && cells.size() <= maxEntries;
         ++at) {
        if (line[at] == '|')
            cells.emplace_back();
        else
            cells.back() += line.substr(at).starts_with("\\|") ? line[++at] : line[at];
    }
    for (std::string& cell : cells)
        cell = std::string(text::trim(cell));
    return cells;
}

} // namespace hangman
