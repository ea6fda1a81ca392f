#include "import/ListReader.hpp"

#include "core/Task.hpp"
#include "core/Text.hpp"
#include "import/Doubts.hpp"
#include "import/Headings.hpp"
#include "import/ReadingScore.hpp"
#include "import/formats/Debris.hpp"
#include "import/formats/LikelySeparators.hpp"
#include "import/formats/ListText.hpp"
#include "import/formats/Readers.hpp"
#include "import/formats/Structured.hpp"
#include "import/layout/Entries.hpp"
#include "import/layout/LanguageGuess.hpp"
#include "import/layout/Roles.hpp"
#include "import/layout/TruthValues.hpp"
#include "import/layout/TwoSpellings.hpp"

#include <algorithm>
#include <utility>

namespace hangman {
namespace {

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

// Gives the reading's rows and columns their roles, and gathers its entries.
void understand(ListReading& reading, const ReadOptions& options, Library& library) {
    Sheet& sheet = reading.sheet;
    if (sheet.grids.empty())
        sheet.gridFor(Cut::Whole);
    findColumnNames(sheet, options.shape, library.languages());
    giveRowsRoles(sheet, options.shape, library.languages());
    giveColumnsRoles(sheet, options, library);
    if (options.kind == TextKind::Workbook)
        restoreTruthWords(sheet, library);
    obeyChoicesOfRows(sheet, options);
    gatherEntries(reading);
}

// Readings are compared on the start of a text, so that a long list costs little more than a short one.
std::string_view startOf(std::string_view content) {
    constexpr std::size_t mostLines = 250;
    constexpr std::size_t mostBytes = 30'000;
    std::size_t end = 0;
    for (std::size_t line = 0; line < mostLines && end < std::min(content.size(), mostBytes); ++line)
        end = std::min(content.find('\n', end), content.size()) + 1;
    return content.substr(0, std::min(end, 2 * mostBytes));
}

struct BestSeparator {
    Separator separator;
    bool hasRival = false;
};

// Reads the start of the text with each likely separator, and keeps the one that explains it best.
BestSeparator compareReadings(std::string_view content, const Preamble& preamble, TextKind kind,
                              Library& library) {
    constexpr double clearLead = 0.07;
    if (preamble.separator)
        return {{Separator::Kind::Fields, {*preamble.separator}}};
    const std::string_view start = startOf(content);
    const std::vector<Separator> separators = likelySeparators(linesOf(start, 1), kind, library);
    if (separators.size() == 1)
        return {separators.front()};
    std::vector<ReadingScore> scores;
    std::size_t best = 0;
    Task task(separators.size());
    for (const Separator& separator : separators) {
        ListReading trial{.sheet = sheetOfText(start, preamble, separator, {.kind = kind})};
        understand(trial, {.kind = kind}, library);
        if (scores.emplace_back(trial, separator.trust).leadOver(scores[best]) > 0)
            best = scores.size() - 1;
        task.finishStep();
    }
    return {separators[best], std::ranges::any_of(scores, [&](const ReadingScore& other) {
                return scores[best].leadOver(other) < clearLead && other.givesOtherWordsThan(scores[best]);
            })};
}

// The text's first lines may settle the shape, which is then put in the options.
void cutIntoSheet(ListReading& reading, ReadOptions& options, Library& library) {
    std::string_view content = reading.source;
    if (auto sheet = options.shape || content.starts_with("#read-as")
                         ? std::nullopt
                         : sheetOfStructuredText(content, options.kind, library.languages())) {
        reading.sheet = std::move(*sheet);
        return;
    }
    const Preamble preamble =
        options.shape == Shape::Plain && options.kind == TextKind::Plain ? Preamble() : takePreamble(content);
    if (!options.shape)
        options.shape = preamble.shape;
    if (options.shape == Shape::Plain) {
        reading.sheet = sheetOfPlainLines(content, preamble.lines + 1);
    } else {
        const BestSeparator best = compareReadings(content, preamble, options.kind, library);
        reading.sheet = sheetOfText(content, preamble, best.separator, options);
        if (best.hasRival)
            reading.doubt = {Doubt::About::Shape, tr("its lines can be split in more than one way")};
    }
    reading.sheet.language = preamble.language;
    reading.sheet.accents = preamble.accents;
}

void describeShape(ListReading& reading) {
    Sheet& sheet = reading.sheet;
    if (!sheet.format.empty()) {
        reading.readAs = verbatim(sheet.format);
        return;
    }
    reading.shape = reading.shapeAskedFor.value_or(shapeOf(sheet));
    reading.readAs = describe(*reading.shape);
    if (std::ranges::count(sheet.possibleShapes, *reading.shape) == 0)
        sheet.possibleShapes.push_back(*reading.shape);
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
        reading.notes.push_back(
            tr("The language “{language}” is unknown, so the keys come from the list’s alphabet.",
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
                tr("The language seems to be {language}.", {{"language", language->name}}));
    }
    reading.list.language = named.empty() && language != nullptr ? language->code : languages.tagOf(named);
    reading.list.alphabet = languages.alphabetFor(reading.list.entries, reading.list.language);
}

} // namespace

ListReading readList(std::string_view bytes, Library& library, ReadOptions options) {
    Task task(3);
    ListText decoded = textOfList(bytes, options.encoding);
    if (decoded.kind != TextKind::Unknown)
        options.kind = decoded.kind;
    if (options.kind == TextKind::Plain && !options.shape)
        options.shape = Shape::Plain;
    ListReading reading{
        .source = std::move(decoded.text), .kind = options.kind, .guessedEncoding = decoded.guessedEncoding};
    // The game wrote a plain text itself, so whatever it holds is meant.
    if (options.kind != TextKind::Plain)
        dropCopyingDebris(reading.source);
    if (options.shape != Shape::Lines && options.shape != Shape::Plain && !isOffice(options.kind))
        putCardsOnLines(reading.source);
    cutIntoSheet(reading, options, library);
    reading.shapeAskedFor = options.shape;
    task.finishStep();
    understand(reading, options, library);
    task.finishStep();
    describeShape(reading);
    if (options.shape || !options.columns.empty() || reading.sheet.kind == Sheet::Kind::Exact)
        reading.doubt.reset();
    else if (!reading.doubt)
        reading.doubt = doubtAbout(reading);
    if (!reading.guessedEncoding.empty())
        reading.notes.push_back(describeGuessedEncoding(bytes, reading.guessedEncoding));
    findLanguage(reading, options, library);
    keepOneOfTwoSpellings(reading, library.dictionary());
    Task::stopIfAsked();
    findAccentsAndPictures(reading, options, library);
    reading.list.name = text::shortened(text::tidy(reading.sheet.title), maxNameCharacters);
    return reading;
}

std::string listNameOf(const Path& file) {
    return text::shortened(text::tidy(pathText(file.stem())), maxNameCharacters);
}

std::string readListBytes(const Path& file) {
    return readFile(file, 0, maxListBytes + 1);
}

ListReading readListFile(const Path& file, Library& library, ReadOptions options) {
    options.kind = kindOfFile(file);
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
