#include "terminal/Commands.hpp"

#include "coach/Review.hpp"
#include "coach/Solver.hpp"
#include "core/Text.hpp"
#include "game/Game.hpp"
#include "import/SetAside.hpp"
#include "players/RecordsTable.hpp"
#include "school/MarkBook.hpp"
#include "storage/Json.hpp"
#include "wording/CatalogFile.hpp"

#include <algorithm>

namespace hangman {
namespace {

// Each item gets a line of its own.
template <typename Items, typename ToJson>
std::string jsonArrayOf(const Items& items, ToJson toJson) {
    std::vector<std::string> lines;
    for (const auto& item : items)
        if (const Json json = toJson(item); !json.is_null())
            lines.emplace_back(text::trim(jsonText(json, JsonLayout::OneLine)));
    return "[\n" + text::join(lines, ",\n") + "\n]";
}

std::string entriesAsJson(const WordList& list, const WordFilter& filter) {
    return jsonArrayOf(list.entries, [&](const Entry& entry) {
        Json json{{"word", entry.word},
                  {"clue", entry.clue},
                  {"category", entry.category},
                  {"picture", entry.picture}};
        if (!entry.say.empty())
            json["say"] = entry.say;
        return filter.accepts(entry) ? json : Json();
    });
}

void printEntries(const WordList& list, const WordFilter& filter, Output output) {
    if (output == Output::Json) {
        Console::write(entriesAsJson(list, filter) + '\n');
        return;
    }
    for (const Entry& entry : list.entries)
        if (filter.accepts(entry))
            Console::write(std::string(text::trim(entry.word + '\t' + entry.clue + '\t' + entry.category)) +
                           '\n');
}

// The words of an open test are for the teacher.
CheckedOptions checkedRequest(const Commands& commands) {
    CheckedOptions request(commands.options, commands.data);
    const WordList& list = *request.words();
    if (list.source.builtIn() || list.source.file())
        return request;
    const std::set<std::string> hidden = wordsUnderTest({}, commands.data.classes);
    if (std::ranges::any_of(list.entries, [&](const Entry& entry) {
            return !hidden.empty() && hidden.contains(text::fold(entry.word));
        }))
        commands.requirePin();
    return request;
}

std::shared_ptr<const Lexicon> lexiconFor(GameData& data, const CheckedOptions& request) {
    return data.wordLists.lexicon(request.words()->source, request.words()->language);
}

// Never creates a player. An unknown name is reported, and the caller may still show empty records.
bool isKnownPlayer(const Commands& commands) {
    const std::string& asked = commands.options.player;
    if (asked.empty() || commands.data.roster.find(asked))
        return true;
    std::vector<Phrase> names;
    std::ranges::transform(commands.data.roster.players(), std::back_inserter(names), &Player::shownName);
    commands.console.complain(joined(
        {tr("There is no player called {name}.", {{"name", checkedName(asked)}}),
         names.empty() ? Phrase() : tr("The players are: {names}.", {{"names", joined(names, ", ")}})}));
    return false;
}

} // namespace

void Commands::requirePin() const {
    if (!data.teacher.isSet())
        return;
    if (pin.empty() && !console.interactive())
        throw Error(tr("This needs the teacher’s PIN. Give it with {flag}.", {{"flag", "--pin"}}));
    if (!data.teacher.accepts(pin.empty() ? console.readSecret(tr("Teacher’s PIN")) : pin))
        throw Error(tr("That is not the PIN."));
}

void Commands::requirePinFor(const Player& player) const {
    if (player.isPupil())
        requirePin();
}

void Commands::printStats() const {
    Game game = newGame(data, options);
    if (!isKnownPlayer(*this)) {
        if (output == Output::Json)
            Console::write(RecordKeeper::emptySummaryText(checkedName(options.player)));
        return;
    }
    requirePinFor(game.player());
    if (output == Output::Json) {
        Console::write(game.profile().recordKeeper.summaryText());
        return;
    }
    const Records& records = game.records();
    console.line(tr("Records of {name}", {{"name", game.player().shownName()}}));
    console.line();
    console.table(recordsTable(records, data.ruleBook.all(), data.wordLists.allLists()));
    console.line();
    console.line(tr("Streak {streak}   Best streak {best}   Daily streak {daily}",
                    {{"streak", records.streak},
                     {"best", records.bestStreak},
                     {"daily", records.dailyStreak(game.today())}}));
    console.line(tr("Points {points}   Stars {stars}",
                    {{"points", records.winnings.points}, {"stars", records.winnings.stars}}));
    if (const Phrase journeys = describeJourneys(records.winnings.journeys); !journeys.empty())
        console.line(joined({tr("Journey"), journeys}, "  ·  "));
}

void Commands::printAlbum() const {
    Game game = newGame(data, options);
    const bool known = isKnownPlayer(*this);
    const std::string language =
        known ? game.choice().language : CheckedOptions(options, data).appliedTo({}).language;
    const std::vector<AlbumPage> album =
        albumOf(*data.library.words(language),
                known ? game.records().winnings.cardsIn(*data.library.words(language)) : Cards());
    Json json = Json::array();
    std::vector<std::vector<Phrase>> table{
        {tr("Category"), tr("Found"), tr("Words"), tr("Stars"), tr("Medal")}};
    for (const AlbumPage& page : album) {
        json.push_back({{"category", page.category}, {"found", page.found}, {"total", page.total()}});
        table.push_back({titled(page.category), number(page.found), number(page.total()), number(page.stars),
                         titleOf(page.medal())});
    }
    if (output == Output::Json)
        Console::write(jsonText(json, JsonLayout::Indented));
    else
        console.table(table);
}

void Commands::printLanguages() const {
    const std::vector<std::string> translated = catalogLanguages(data.environment.resources);
    Json json = Json::array();
    std::vector<std::vector<Phrase>> table{
        {trIn("of a language", "Code"), tr("Language"), tr("Words"), tr("Menus")}};
    for (const std::string& code : data.library.packLanguages()) {
        const std::string name = data.library.languages().nameOf(code);
        const std::size_t words = data.library.words(code)->entries.size();
        const bool menus = catalogSuiting(code, translated).has_value();
        json.push_back({{"code", code}, {"name", name}, {"words", words}, {"interface", menus}});
        table.push_back({verbatim(code), verbatim(name), number(words), verbatim(menus ? "✓" : "")});
    }
    if (output == Output::Json)
        Console::write(jsonText(json, JsonLayout::Indented));
    else
        console.table(table);
}

void Commands::printWords() const {
    const CheckedOptions request = checkedRequest(*this);
    printEntries(*request.words(), request.filter(), output);
}

void Commands::explainWords() const {
    ListReading reading = openListNamedIn(options, data);
    reading.list = *data.wordLists.list(reading.list.source);
    const std::string setAside = jsonArrayOf(textSetAside(reading), [&](const SetAside& piece) {
        return Json{{"line", piece.line}, {"text", piece.text}, {"reason", console.translated(piece.reason)}};
    });
    const WordFilter filter{options.difficulty,
                            options.category.empty()
                                ? ""
                                : findCategory(reading.list, options.category).value_or(options.category)};
    Console::write("{\"sure\": " + Json(reading.sure()).dump() + ",\n\"entries\": " +
                   entriesAsJson(reading.list, filter) + ",\n\"set_aside\": " + setAside + "}\n");
}

void Commands::printDictionary() const {
    const CheckedOptions request = checkedRequest(*this);
    printEntries(lexiconFor(data, request)->list(), request.filter(), output);
}

void Commands::solvePattern(const TypedPosition& typed) const {
    const auto lexicon = lexiconFor(data, checkedRequest(*this));
    const Advice advice = advise(*lexicon, positionOf(typed, lexicon->list().alphabet));
    if (!advice.letter)
        throw Error(tr("Every letter has been tried."));
    const std::string letter = text::encode(*advice.letter);
    const Arguments arguments{{"letter", letter}, {"words", describeSource(*lexicon)}};
    if (output == Output::Json)
        Console::write(
            jsonText({{"letter", letter}, {"candidates", advice.candidates}}, JsonLayout::OneLine));
    else if (advice.candidates == 0)
        console.line(tr("Try {letter}. Nothing fits in {words}, so this is based on how common letters are.",
                        arguments));
    else
        console.line(trn("Try {letter}. {count} word fits, out of {words}.",
                         "Try {letter}. {count} words fit, out of {words}.", advice.candidates, arguments));
}

void Commands::solveAll(int lives) const {
    const auto lexicon = lexiconFor(data, checkedRequest(*this));
    const std::size_t words = lexicon->list().entries.size();
    std::size_t wins = 0;
    playEveryWord(
        *lexicon, lives,
        [](const Spellings& left, const Position& position) { return bestLetter(left, position); },
        [&](const Spellings& won) { wins += won.size(); });
    if (output == Output::Json)
        Console::write(jsonText({{"words", words}, {"wins", wins}}, JsonLayout::OneLine));
    else
        console.line(
            trn("The solver wins {wins} of {count} word ({share}%).",
                "The solver wins {wins} of {count} words ({share}%).", words,
                {{"wins", wins},
                 {"share", decimal(100.0 * static_cast<double>(wins) / static_cast<double>(words))}}));
}

} // namespace hangman
