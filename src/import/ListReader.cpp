#include "import/ListReader.hpp"

#include "core/Task.hpp"
#include "core/Text.hpp"
#include "import/Headings.hpp"
#include "import/formats/ListText.hpp"
#include "import/formats/Readers.hpp"
#include "import/layout/Entries.hpp"
#include "import/layout/LanguageGuess.hpp"
#include "import/layout/Roles.hpp"

#include <algorithm>
#include <utility>

namespace hangman {
namespace {

constexpr std::string_view fence = "```";

// Removes what copying from a web page or a chat leaves behind. Lines keep their numbers.
void dropCopyingDebris(std::string& content) {
    constexpr std::string_view noBreakSpace = "\u00A0";
    if (content.find(noBreakSpace) == std::string::npos && content.find(fence) == std::string::npos)
        return;
    std::string kept;
    for (std::string_view line : text::split(content, '\n')) {
        if (line.starts_with(fence))
            line = {};
        for (auto at = line.find(noBreakSpace); at != std::string_view::npos; at = line.find(noBreakSpace)) {
            kept.append(line.substr(0, at)) += ' ';
            line.remove_prefix(at + noBreakSpace.size());
        }
        kept.append(line) += '\n';
    }
    content = std::move(kept);
}

// Removes the colour codes that copying from a terminal leaves behind.
void dropColourCodes(std::string& content) {
    if (content.find('\x1b') == notFound)
        return;
    std::string kept;
    for (std::size_t at = 0; at < content.size(); ++at) {
        const std::string_view rest = std::string_view(content).substr(at, 20);
        const auto end = rest.starts_with("\x1b[") ? rest.find_first_not_of("0123456789;", 2) : notFound;
        if (end != notFound && rest[end] == 'm')
            at += end;
        else
            kept += content[at];
    }
    content = std::move(kept);
}

std::string_view afterComments(std::string_view content) {
    for (content = text::trim(content); content.starts_with('#') || content.starts_with("//");)
        content = text::trim(content.substr(std::min(content.find('\n'), content.size())));
    return content;
}

Sheet sheetOf(std::string content, std::optional<Shape>& shape, Library& library) {
    // A code block in the middle of a page is only a quotation, and not the list.
    const bool quotesCode =
        content.find(fence) != std::string::npos && !text::trim(content).starts_with(fence);
    dropCopyingDebris(content);
    dropColourCodes(content);
    if (shape || content.starts_with("#read-as"))
        return sheetOfText(content, shape, library);
    const std::string_view start = afterComments(content);
    if (start.starts_with('<') && start.ends_with('>') &&
        !(start.starts_with("<b>") || start.starts_with("<i>")))
        return sheetOfKvtml(content);
    const std::string_view second = text::trim(start.substr(std::min<std::size_t>(1, start.size()), 200));
    const bool json = (start.starts_with('{') && !start.starts_with("{{c")) ||
                      (start.starts_with('[') && (second.empty() || second.find_first_of("\"[]{/") == 0));
    const auto inSource = [&]() -> std::optional<Sheet> {
        const auto literals = quotesCode ? std::nullopt : literalsIn(content);
        if (!literals)
            return std::nullopt;
        Sheet sheet = sheetOfJson(*literals, library.languages());
        sheet.format = "Python, JavaScript";
        return sheet;
    };
    try {
        if (json) {
            const auto linesBefore =
                static_cast<std::size_t>(std::count(std::as_const(content).data(), start.data(), '\n'));
            return sheetOfJson(parseJson(std::string(linesBefore, '\n').append(start)), library.languages());
        }
    } catch (const Error&) {
        if (auto loose = inSource())
            return std::move(*loose);
        throw;
    }
    auto source = inSource();
    return source ? std::move(*source) : sheetOfText(content, shape, library);
}

// Returns the grid with the most entries.
const Grid& mainGridOf(const Sheet& sheet) {
    const std::vector<std::size_t> counts = entriesPerGrid(sheet);
    return sheet.grids[static_cast<std::size_t>(std::ranges::max_element(counts) - counts.begin())];
}

Shape shapeOf(const Sheet& sheet) {
    const Grid& grid = mainGridOf(sheet);
    const auto clue = std::ranges::find(grid.roles, ColumnRole::Clue);
    if (grid.heads == Grid::Heads::Categories)
        return Shape::Columns;
    if (!grid.names.empty())
        return Shape::NamedColumns;
    if (clue != grid.roles.end())
        return clue < std::ranges::find_if(grid.roles, holdsWords) ? Shape::ClueWord : Shape::WordClue;
    return grid.cut == Cut::Run || std::ranges::count(grid.roles, ColumnRole::MoreWords) > 0 ? Shape::Words
                                                                                             : Shape::Lines;
}

void obeyChoicesOfRows(Sheet& sheet, const ReadOptions& options) {
    if (options.rows.empty())
        return;
    for (Row& row : sheet.rows)
        if (const auto chosen = options.rows.find(keyOf(row)); chosen != options.rows.end()) {
            row.role = chosen->second == RowChoice::TakeIn ? RowRole::Entry : RowRole::LeftOut;
            if (ColumnRoles& roles = sheet.grids[row.grid].roles; roles.empty())
                roles = {ColumnRole::Word};
        }
}

void describeShape(ListReading& reading, const ReadOptions& options) {
    Sheet& sheet = reading.sheet;
    if (!sheet.format.empty()) {
        reading.readAs = verbatim(sheet.format);
        return;
    }
    reading.shape = reading.shapeAskedFor.value_or(shapeOf(sheet));
    reading.readAs = describe(*reading.shape);
    if (std::ranges::count(sheet.possibleShapes, *reading.shape) == 0)
        sheet.possibleShapes.push_back(*reading.shape);
    const std::vector<Entry>& entries = reading.list.entries;
    const auto holdsSeparator = [](const Entry& entry) {
        return entry.word.find_first_of(",;") != std::string::npos;
    };
    reading.doubtful = !reading.shapeAskedFor && options.columns.empty() && sheet.possibleShapes.size() > 1 &&
                       reading.shape != Shape::NamedColumns &&
                       (reading.shape != Shape::Lines || entries.size() == 1 ||
                        std::ranges::any_of(entries, holdsSeparator));
}

// Returns the first entry's cell in a column that describes the whole list.
template <typename Test>
std::string_view factIn(const Sheet& sheet, Test isItsName) {
    const auto first = std::ranges::find(sheet.rows, RowRole::Entry, &Row::role);
    if (first == sheet.rows.end())
        return {};
    const std::vector<std::string>& names = sheet.grids[first->grid].names;
    const auto column = std::ranges::find_if(names, isItsName);
    return column == names.end() ? "" : first->cell(static_cast<std::size_t>(column - names.begin()));
}

// Returns the language named by the user, or else by the file, or else in a column.
std::string languageNamedFor(const Sheet& sheet, const ReadOptions& options, const Languages& languages) {
    if (!options.language.empty() || !sheet.language.empty())
        return options.language.empty() ? sheet.language : options.language;
    return std::string(factIn(
        sheet, [&](const std::string& name) { return topicOf(name, languages) == Topic::LanguageCode; }));
}

void findAccentsAndPictures(ListReading& reading, const ReadOptions& options, Library& library) {
    const auto inColumn =
        accentsNames.find(factIn(reading.sheet, [](const std::string& name) { return name == "accents"; }));
    reading.list.accents = options.accents.value_or(inColumn.value_or(reading.sheet.accents));
    if (!options.pictures.empty())
        for (Entry& entry : reading.list.entries)
            if (const auto chosen = options.pictures.find(text::fold(entry.word));
                chosen != options.pictures.end())
                entry.picture = chosen->second;
    givePictures(reading.list, library);
}

void findLanguage(ListReading& reading, const ReadOptions& options, Library& library) {
    const Languages& languages = library.languages();
    const std::string named = languageNamedFor(reading.sheet, options, languages);
    const Language* language = languages.find(named);
    if (language == nullptr && !named.empty())
        reading.notes.push_back(tr("The language “{language}” is unknown, so the keys follow the script.",
                                   {{"language", text::shortened(text::tidy(named), 30)}}));
    if (named.empty()) {
        const Grid& grid = mainGridOf(reading.sheet);
        const auto column =
            static_cast<std::size_t>(std::ranges::find_if(grid.roles, holdsWords) - grid.roles.begin());
        language = guessLanguage(
            reading.list.entries,
            column < grid.names.size() ? languageIn(grid.names[column], languages) : nullptr, library);
        if (language != nullptr)
            reading.notes.push_back(
                tr("The language is taken as {language}.", {{"language", language->name}}));
    }
    reading.list.language = language != nullptr ? language->code : "";
    reading.list.alphabet = languages.alphabetFor(reading.list.entries, reading.list.language);
}

} // namespace

ListReading readList(std::string_view bytes, Library& library, const ReadOptions& options) {
    const Languages& languages = library.languages();
    Task task(3);
    ListText decoded = textOfList(bytes, options.encoding);
    ListReading reading{.shapeAskedFor = options.shape, .guessedEncoding = decoded.guessedEncoding};
    Sheet& sheet = reading.sheet = sheetOf(std::move(decoded.text), reading.shapeAskedFor, library);
    if (sheet.grids.empty())
        sheet.gridFor(Cut::Whole);
    findColumnNames(sheet, reading.shapeAskedFor, languages);
    giveRowsRoles(sheet, reading.shapeAskedFor, languages);
    giveColumnsRoles(sheet, options, library);
    obeyChoicesOfRows(sheet, options);
    task.finishStep();
    gatherEntries(reading);
    task.finishStep();

    describeShape(reading, options);
    if (!reading.guessedEncoding.empty())
        reading.notes.push_back(describeGuessedEncoding(bytes, reading.guessedEncoding));
    findLanguage(reading, options, library);
    Task::stopIfAsked();
    findAccentsAndPictures(reading, options, library);
    reading.list.name = text::shortened(text::tidy(sheet.title), maxNameCharacters);
    return reading;
}

std::string listNameOf(const Path& file) {
    return text::shortened(text::tidy(pathText(file.stem())), maxNameCharacters);
}

std::string readListBytes(const Path& file) {
    return readFile(file, 0, maxListBytes + 1);
}

ListReading readListFile(const Path& file, Library& library, const ReadOptions& options) {
    const std::string bytes = readListBytes(file);
    ListReading reading;
    try {
        reading = readList(bytes, library, options);
    } catch (const Error& error) {
        throw unusable(file.filename(), error.reason());
    }
    if (reading.list.entries.empty())
        throw FileError(
            joined({unusable(file.filename(), tr("no line holds a word that can be played")).reason(),
                    reading.warnings.empty() ? Phrase() : reading.warnings.front()}));
    reading.list.name = listNameOf(file);
    return reading;
}

} // namespace hangman
