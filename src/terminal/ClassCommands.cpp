#include "terminal/ClassCommands.hpp"

#include "import/registers/Register.hpp"
#include "school/Homework.hpp"
#include "storage/Json.hpp"

#include <algorithm>

namespace hangman {
namespace {

Json reportJson(const ListReport& report) {
    Json json{{"words", Json::array()}, {"players", Json::array()}};
    for (const ListReport::Word& word : report.words)
        json["words"].push_back({{"word", word.word}, {"tries", word.tries}, {"wins", word.wins}});
    for (const ListReport::Pupil& pupil : report.pupils)
        json["players"].push_back(
            {{"name", pupil.player.name}, {"tries", pupil.tries}, {"wins", pupil.wins}});
    return json;
}

} // namespace

SharedList ClassCommands::listNamed(const std::string& name) const {
    if (SharedList list = data.wordLists.named(name, CheckedOptions(options, data).words()->language))
        return list;
    std::vector<std::string> names;
    std::ranges::transform(data.ownLists.lists(), std::back_inserter(names), &WordList::name);
    throw Error(joined({tr("There is no list “{list}”.", {{"list", name}}),
                        names.empty() ? tr("None has been imported yet.")
                                      : tr("Choose from: {choices}.", {{"choices", listed(names)}}),
                        data.ownLists.noteOnDamage()}));
}

SchoolClass ClassCommands::chosenClass() const {
    if (auto found = data.classes.named(className))
        return std::move(*found);
    std::vector<std::string> names;
    std::ranges::transform(data.classes.all(), std::back_inserter(names), &SchoolClass::name);
    throw Error(
        joined({tr("There is no class “{name}”.", {{"name", className}}),
                names.empty() ? tr("To make one, use: {command}", {{"command", "class NAME --add FILE"}})
                              : tr("Choose from: {choices}.", {{"choices", listed(names)}})}));
}

void ClassCommands::printClass(const std::string& registerFile) const {
    if (!registerFile.empty()) {
        const Path file = pathFrom(registerFile);
        const Register found = readRegisterFile(file, Player::maxNameLength, options.encoding);
        if (!found.encodingNote.empty())
            console.complain(found.encodingNote);
        for (const std::size_t line : found.skippedLines)
            console.complain(tr("Line {line} holds no name.", {{"line", line}}));
        for (const Phrase& note : data.classes.enrol(className, found.names).notes)
            console.complain(note);
        if (!data.store.allSaved())
            throw FileError(joined({tr("Not everything could be saved."), data.store.failure()}));
    }
    Json names = Json::array();
    for (const Player& pupil : data.classes.pupilsOf(chosenClass())) {
        names.push_back(pupil.name);
        if (output != Output::Json)
            console.line(pupil.shownName());
    }
    if (output == Output::Json)
        Console::write(jsonText(names, JsonLayout::Indented));
}

ListReport ClassCommands::reportFor(const WordList& list) const {
    const std::vector<Player> pupils =
        className.empty() ? std::vector<Player>() : data.classes.pupilsOf(chosenClass());
    return reportOnList(
        list, reportOn(list.source, className.empty() ? data.roster.players() : pupils, data.roster), pupils);
}

void ClassCommands::printReport(const std::string& listName) const {
    const SharedList list = listNamed(listName);
    const ListReport report = reportFor(*list);
    if (output == Output::Json) {
        Console::write(jsonText(reportJson(report), JsonLayout::Indented));
        return;
    }
    if (output == Output::Csv) {
        Console::writeCsv(reportTable(report.rows));
        return;
    }
    std::vector<std::vector<Phrase>> table{reportHeadings(report.rows)};
    for (const ReportRow& row : report.rows)
        table.push_back(reportCells(row, table.front().size()));
    if (report.rows.empty())
        console.line(tr("Nobody has played “{list}” yet.", {{"list", list->name}}));
    else
        console.table(table);
    if (!className.empty())
        console.say({describeNeeds(report)});
}

void ClassCommands::writeSheet(const std::string& listName, print::SheetKind kind, Paper paper,
                               const Catalog& say, const Path& file) const {
    const SharedList list = listNamed(listName);
    ui::Fonts fonts(data.environment.resources / "fonts");
    const print::Printer printer{fonts, say, paper, data.environment.clock().date,
                                 print::gallowsFor(data.settings.get())};
    const Phrase title = joined(
        {verbatim(className.empty() ? "" : chosenClass().name), listTitle(list->source, list->name)}, " · ");
    const print::Printout printout = kind == print::SheetKind::Report
                                         ? printer.report(title, reportFor(*list))
                                         : printer.worksheet(kind, *list);
    writeFile(file, printout.pdf, Durability::SurvivesPowerCut);
    for (const Phrase& warning : printout.warnings)
        console.complain(warning);
}

void ClassCommands::writeHomework(const std::string& listName, Clues clues, const Path& file) const {
    writeFile(file, textOfHomework(*listNamed(listName), clues, data.library), Durability::SurvivesPowerCut);
}

void ClassCommands::writeHandIn(const std::string& listName, const Path& file) const {
    const SharedList list = listNamed(listName);
    const std::optional<Player> pupil =
        options.player.empty() ? data.roster.current() : data.roster.find(options.player);
    if (!pupil)
        throw Error(tr("There is no player called {name}.", {{"name", options.player}}));
    writeFile(file, textOfHandIn(*pupil, *list, data.roster.logOf(*pupil).history()),
              Durability::SurvivesPowerCut);
}

void ClassCommands::keep(WordList list) const {
    const bool replaces = data.ownLists.named(list.name) != nullptr;
    const SharedList saved = data.ownLists.import(std::move(list));
    if (!data.store.allSaved())
        throw FileError(tr("“{list}” could not be imported.", {{"list", saved->name}}));
    console.line(trn("Imported “{list}”: {count} entry.", "Imported “{list}”: {count} entries.",
                     saved->entries.size(), {{"list", saved->name}}));
    if (replaces)
        console.line(
            tr("It replaces the list of that name, whose words are kept in the data folder's backups."));
    console.line(tr("Play it with {flag}", {{"flag", "--category " + quotedForShell(saved->name)}}));
}

// A script cannot be asked who a pupil is, so it must pass --player or a new player is made.
void ClassCommands::collect(const Path& path) const {
    const HandInCollector& collector = data.handIns;
    std::vector<Phrase> refusals;
    for (HandInCollector::Outcome& outcome : collector.collect(path)) {
        if (outcome.kind == HandInCollector::Outcome::Kind::UnknownName) {
            const std::string name = options.player.empty() ? outcome.handIn.pupil : options.player;
            if (!data.roster.find(name))
                console.complain(tr("{name} was not known here, and is now a player.", {{"name", name}}));
            outcome = collector.fileUnder(data.roster.named(name), outcome);
        }
        if (outcome.kind == HandInCollector::Outcome::Kind::Refused)
            refusals.push_back(outcome.text);
        else
            console.line(outcome.text);
    }
    if (!refusals.empty())
        throw FileError(joined(std::move(refusals)));
}

void ClassCommands::importFile() const {
    const Path path = pathFrom(options.words);
    const bool folderOfHandIns = !listFolder(path, homeworkExtension).empty();
    if (!folderOfHandIns && !isHomeworkFile(path)) {
        keep(*CheckedOptions(options, data).words());
        return;
    }
    HomeworkFile file = folderOfHandIns ? HandIn{} : readHomeworkFile(path, data.library);
    if (auto* homework = std::get_if<Homework>(&file))
        keep(std::move(homework->list));
    else
        collect(path);
}

} // namespace hangman
