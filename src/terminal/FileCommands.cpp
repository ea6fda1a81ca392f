#include "terminal/FileCommands.hpp"

#include "core/Error.hpp"
#include "school/MarkBook.hpp"
#include "wording/Terms.hpp"

namespace hangman {
namespace {

using Collected = HandInCollector::Outcome;

bool holdsHandIns(const Path& path) {
    std::error_code ignored;
    return std::filesystem::is_directory(path, ignored) &&
           std::ranges::any_of(filesUnder(path),
                               [](const Path& file) { return file.extension() == homeworkExtension; });
}

Phrase askForPlayer(const Collected& outcome) {
    constexpr std::size_t mostNamed = 6;
    std::vector<Phrase> names;
    std::ranges::transform(outcome.choices, std::back_inserter(names), &Player::shownName);
    return joined(
        {verbatim(pathText(outcome.file) + ':'), outcome.text,
         tr("Import this file alone, with {flag}.", {{"flag", "--player NAME"}}),
         tr("Choose from: {choices}.", {{"choices", joined(firstFew(std::move(names), mostNamed), ", ")}})});
}

} // namespace

std::optional<Assignments::Found> FileCommands::assignmentInPlaceOf(const std::string& listName) const {
    if (listName.empty() == options.assignment.empty())
        throw Error(tr("Give either a list’s name or {flag}.", {{"flag", "--assignment ID"}}));
    return listName.empty() ? std::optional(data.assignments.get(options.assignment)) : std::nullopt;
}

void FileCommands::writeSheet(const std::string& listName, print::SheetKind kind, Paper paper,
                              const Catalog& say, const Path& file) const {
    requirePin();
    const auto set = assignmentInPlaceOf(listName);
    const WordList list = set ? listOf(set->assignment, data.library) : *listNamed(listName);
    ui::Fonts fonts(data.environment.resources / "fonts");
    const print::Printer printer{fonts, say, paper, data.environment.clock().date,
                                 print::gallowsFor(data.settings.get())};
    const auto report = [&] {
        if (!set || !set->schoolClass)
            return printer.report(joined({verbatim(className.empty() ? "" : chosenClass().name),
                                          listTitle(list.source, list.name)},
                                         " · "),
                                  {views::gridOf(reportFor(list))});
        const Assignment& one = set->assignment;
        MarkBook book(data.classes, *set->schoolClass);
        return printer.report(
            joined({verbatim(set->schoolClass->name), verbatim(one.group), one.title(), longDate(one.date)},
                   " · "),
            {one.isTest() ? views::gridOfTest(book.testReport(one))
                          : views::gridOf(book.practiceReport(one))});
    };
    const print::Printout printout =
        kind == print::SheetKind::Report ? report() : printer.worksheet(kind, list);
    writeFile(file, printout.pdf, Durability::SurvivesPowerCut);
    for (const Phrase& warning : printout.warnings)
        console.complain(warning);
}

void FileCommands::writeHomework(const std::string& listName, std::optional<Clues> clues,
                                 const Path& file) const {
    requirePin();
    const auto set = assignmentInPlaceOf(listName);
    Assignment homework =
        set ? set->assignment : assignmentOn(*listNamed(listName), data.environment.clock().date);
    homework.clues = clues.value_or(homework.clues);
    writeFile(file, textOfHomework(homework), Durability::SurvivesPowerCut);
}

void FileCommands::writeHandIn(const std::string& listName, const Path& file) const {
    auto set = assignmentInPlaceOf(listName);
    const SharedList list = set ? nullptr : listNamed(listName);
    if (list)
        set = data.assignments.find(homeworkKeptAs(list->source));
    const Player pupil = options.player.empty() ? data.roster.current() : chosenPlayer();
    requirePinFor(pupil);
    const std::vector<Result> history = data.roster.logOf(pupil).history();
    writeFile(file,
              set ? textOfHandIn(pupil, set->assignment, history, data.classes.attempts)
                  : textOfHandIn(pupil, *list, history),
              Durability::SurvivesPowerCut);
}

void FileCommands::keep(WordList list) const {
    const bool replaces = data.ownLists.named(list.name) != nullptr;
    const SharedList saved = data.ownLists.import(std::move(list));
    if (!data.store.allSaved())
        throw FileError(tr("“{list}” could not be imported.", {{"list", saved->name}}));
    console.line(trn("Imported “{list}”: {count} entry.", "Imported “{list}”: {count} entries.",
                     saved->entries.size(), {{"list", saved->name}}));
    if (replaces)
        console.line(
            tr("It replaces the list with that name. The old words are kept in the data folder's backups."));
    console.line(tr("Play it with {flag}", {{"flag", "--category " + quotedForShell(saved->name)}}));
}

// Practice becomes a list too, so that it can be played by name. It never replaces one.
void FileCommands::receive(const Assignment& homework) const {
    const Assignments::Found found = data.assignments.receive(homework);
    WordList list = listOf(found.assignment, data.library);
    list.source = listSourceOfHomework(homework.id);
    list.name = data.ownLists.freeName(list.name);
    if (!found.schoolClass && !homework.isTest() && !data.ownLists.find(list.source))
        keep(std::move(list));
    requireSaved(data.store);
    console.line(tr("Do the homework with {flag}", {{"flag", "--player NAME --assignment " + homework.id}}));
}

void FileCommands::collect(const Path& path) const {
    requirePin();
    const HandInCollector& collector = data.handIns;
    std::error_code ignored;
    if (!options.player.empty() && !std::filesystem::is_directory(path, ignored))
        if (const Collected outcome = collector.inspect(path);
            !outcome.classIds.empty() || outcome.kind == Collected::Kind::UnsureName) {
            console.line(collector.fileUnder(chosenPlayer(), outcome).text);
            requireSaved(data.store);
            return;
        }
    std::vector<Phrase> refusals;
    for (Collected& outcome : collector.collect(path)) {
        if (outcome.kind == Collected::Kind::UnknownName && outcome.classIds.empty()) {
            const std::string name = options.player.empty() ? outcome.handIn.pupil : options.player;
            if (!data.roster.find(name))
                console.complain(tr("{name} was not known here, and is now a player.", {{"name", name}}));
            outcome = collector.fileUnder(data.roster.named(name), outcome);
        }
        if (outcome.kind <= Collected::Kind::HadAlready)
            console.line(outcome.text);
        else
            refusals.push_back(outcome.kind == Collected::Kind::Refused ? outcome.text
                                                                        : askForPlayer(outcome));
    }
    requireSaved(data.store);
    if (!refusals.empty())
        throw FileError(joined(std::move(refusals)));
}

void FileCommands::importFile() const {
    const Path path = pathFrom(options.words);
    const bool folder = holdsHandIns(path);
    if (!folder && !isHomeworkFile(path)) {
        requirePin();
        keep(*CheckedOptions(options, data).words());
        return;
    }
    const HomeworkFile file = folder ? HandIn{} : readHomeworkFile(path, data.library);
    if (const auto* homework = std::get_if<Assignment>(&file))
        receive(*homework);
    else
        collect(path);
}

void FileCommands::backUp(const Path& file) const {
    requirePin();
    writeFile(file, data.backups.textOfBackup(), Durability::SurvivesPowerCut);
}

void FileCommands::restore(const Path& file) const {
    requirePin();
    data.backups.restore(file, data.environment.clock().date);
}

} // namespace hangman
