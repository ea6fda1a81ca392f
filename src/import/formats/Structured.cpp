#include "import/formats/Structured.hpp"

#include "core/Text.hpp"
#include "import/Headings.hpp"
#include "import/Share.hpp"
#include "import/formats/Markup.hpp"
#include "import/formats/Readers.hpp"
#include "words/WordList.hpp"

#include <algorithm>
#include <map>

namespace hangman {
namespace {

std::string_view afterComments(std::string_view content) {
    for (content = text::trim(content); content.starts_with('#') || content.starts_with("//");)
        content = text::trim(content.substr(std::min(content.find('\n'), content.size())));
    return content;
}

// Most lines of a program have brackets, quotes or an equals sign, and a list that quotes some code has few.
bool looksLikeProgram(std::string_view content) {
    constexpr std::size_t sampledBytes = 20'000;
    std::vector<std::string_view> lines = text::split(content.substr(0, sampledBytes), '\n');
    std::erase_if(lines, [](std::string_view line) { return afterComments(line).empty(); });
    const auto isCode = [](std::string_view line) { return line.find_first_of("={}[]()\"'") != notFound; };
    return shareOf(lines, isCode) > 0.5 || (!lines.empty() && lines.front().find('=') != notFound);
}

std::optional<Sheet> sheetOfProgram(std::string_view content, const Languages& languages) {
    const auto literals = literalsIn(content);
    if (!literals)
        return std::nullopt;
    Sheet sheet = sheetOfJson(*literals, languages);
    sheet.format = "Python, JavaScript";
    return sheet;
}

struct Field {
    std::string label;
    std::string value;
};

std::optional<Field> fieldIn(std::string_view line) {
    constexpr std::size_t longestLabel = 30;
    line = text::trim(line.substr(bulletLength(line)));
    const auto colon = line.substr(0, longestLabel).find(':');
    if (colon == notFound)
        return std::nullopt;
    std::string_view value = text::trim(line.substr(colon + 1));
    if (value.size() > 1 && value.front() == value.back() && (value.front() == '"' || value.front() == '\''))
        value = value.substr(1, value.size() - 2);
    return Field{std::string(line.substr(0, colon)), std::string(value)};
}

// Reads records of lines such as "Word: delta" and "Meaning: land at a river mouth".
std::optional<Sheet> sheetOfLabelledLines(std::string_view content, const Languages& languages) {
    constexpr std::size_t sampledBytes = 5000;
    std::map<std::string, std::size_t> counts;
    std::vector<std::string> labels;
    for (const std::string_view line : text::split(content.substr(0, sampledBytes), '\n'))
        if (!afterComments(line).empty())
            ++counts[labels.emplace_back(fieldIn(line).value_or(Field{}).label)];
    // In a single record no label recurs, so both must be known headings.
    const auto recurs = [&](const std::string& label) {
        return !label.empty() &&
               (counts[label] >= 2 ||
                (labels.size() == 2 &&
                 topicOf(label, languages).value_or(Topic::InLanguage) != Topic::InLanguage));
    };
    const auto first = std::ranges::find_if(labels, [&](const std::string& label) {
        const auto topic = recurs(label) ? topicOf(label, languages) : std::nullopt;
        return topic == Topic::Word || topic == Topic::InLanguage;
    });
    if (first == labels.end() || shareOf(labels, recurs) < 0.7)
        return std::nullopt;
    Json records = Json::array();
    for (const std::string_view line : text::split(content, '\n')) {
        const auto field = fieldIn(line);
        if (field && field->label == *first)
            records.push_back(Json::object());
        if (records.size() > maxEntries)
            throw tooManyEntries();
        if (field && !records.empty() && counts.contains(field->label))
            records.back().emplace(field->label, field->value);
    }
    Sheet sheet = sheetOfJson(records, languages);
    sheet.format = *first + ": …";
    return sheet;
}

} // namespace

std::optional<Sheet> sheetOfStructuredText(std::string_view content, TextKind kind,
                                           const Languages& languages) {
    if (kind == TextKind::Program)
        return sheetOfProgram(content, languages);
    if (kind != TextKind::Unknown)
        return std::nullopt;
    const std::string_view start = afterComments(content);
    if (start.starts_with('<') && start.ends_with('>') &&
        !(start.starts_with("<b>") || start.starts_with("<i>")))
        return sheetOfKvtml(content);
    const std::string_view second = text::trim(start.substr(std::min<std::size_t>(1, start.size()), 200));
    const bool json = (start.starts_with('{') && !start.starts_with("{{c")) ||
                      (start.starts_with('[') && (second.empty() || second.find_first_of("\"[]{/") == 0));
    if (!json) {
        auto program = looksLikeProgram(start) ? sheetOfProgram(content, languages) : std::nullopt;
        return program ? std::move(program) : sheetOfLabelledLines(content, languages);
    }
    try {
        const auto linesBefore = static_cast<std::size_t>(std::count(content.data(), start.data(), '\n'));
        return sheetOfJson(parseJson(std::string(linesBefore, '\n').append(start)), languages);
    } catch (const Error&) {
        if (auto loose = sheetOfProgram(content, languages))
            return loose;
        throw;
    }
}

} // namespace hangman
