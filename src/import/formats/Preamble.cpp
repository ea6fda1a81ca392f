#include "import/formats/Preamble.hpp"

#include "core/Text.hpp"

#include <algorithm>
#include <charconv>
#include <map>

namespace hangman {
namespace {

std::optional<char> separatorNamed(const std::string& name) {
    static const std::map<std::string, char> separators{
        {"tab", '\t'}, {"", '\t'}, {"comma", ','}, {",", ','}, {";", ';'},    {"semicolon", ';'},
        {"pipe", '|'}, {"|", '|'}, {"colon", ':'}, {":", ':'}, {"space", ' '}};
    const auto found = separators.find(name);
    return found == separators.end() ? std::nullopt : std::optional(found->second);
}

bool readDirective(std::string_view line, Preamble& preamble) {
    constexpr std::size_t longestDirective = 1000;
    // A spreadsheet that saves such a line again puts it in quotes.
    if (line.starts_with('"'))
        line = line.substr(1, line.find('"', 1) - 1);
    const auto mark = line.find_first_of(":=");
    if (mark == std::string_view::npos || line.size() > longestDirective)
        return false;
    const std::string key = text::fold(line.substr(0, mark));
    const std::string value = text::fold(line.substr(mark + 1));
    if (key == "sep" || key == "#separator") {
        preamble.separator = separatorNamed(value);
        preamble.flashCards = key != "sep";
    } else if (key == "#html") {
        preamble.html = value == "true";
    } else if (key == "#language" || key == "# language") {
        preamble.language = value;
    } else if (key == "#accents" || key == "# accents") {
        preamble.accents = accentsNames.find(value).value_or(Accents::Free);
    } else if (key == "#read-as") {
        preamble.shape = shapeNames.find(value);
    } else if (key == "#columns") {
        preamble.columnNames = line.substr(mark + 1);
    } else if (key.starts_with('#') && key.ends_with(" column")) {
        std::size_t column = 0;
        std::from_chars(value.data(), value.data() + value.size(), column);
        preamble.unwantedColumns.insert(column - 1);
    } else {
        return key == "#deck" || key == "#notetype" || key == "#tags";
    }
    return true;
}

} // namespace

Preamble takePreamble(std::string_view& content) {
    Preamble preamble;
    // A Markdown page may start with facts about itself, between two rules.
    constexpr std::size_t longestFrontMatter = 600;
    if (const auto end = content.substr(0, longestFrontMatter).find("\n---\n");
        content.starts_with("---\n") && end != notFound &&
        content.substr(0, end).find("title:") != notFound) {
        preamble.lines = static_cast<std::size_t>(std::ranges::count(content.substr(0, end), '\n')) + 2;
        content.remove_prefix(end + std::string_view("\n---\n").size());
    }
    for (std::string_view rest = content; !rest.empty() && preamble.shape != Shape::Plain;) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(std::min(rest.size(), line.size() + 1));
        if (!text::trim(line).empty() && !readDirective(line, preamble))
            break;
        content = rest;
        ++preamble.lines;
    }
    return preamble;
}

} // namespace hangman
