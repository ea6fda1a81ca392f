#include "terminal/ClassCommands.hpp"

#include "core/Text.hpp"
#include "import/registers/Register.hpp"
#include "school/Enrolment.hpp"
#include "school/Homework.hpp"
#include "school/MarkBook.hpp"
#include "storage/Json.hpp"
#include "wording/Terms.hpp"

#include <algorithm>

namespace hangman {
namespace {

Json reportJson(const ListReport& report, const WordList& list) {
    Json json{{"words", Json::array()}, {"players", Json::array()}};
    std::set<std::string> given;
    for (const ListReport::Word& word : report.words) {
        given.insert(text::fold(word.word));
        json["words"].push_back({{"word", word.word}, {"tries", word.tries}, {"wins", word.wins}});
    }
    // The grid of a long list has no room for its unplayed words.
    for (const Entry& entry : list.entries)
        if (!given.contains(text::fold(entry.word)))
            json["words"].push_back({{"word", entry.word}, {"tries", 0}, {"wins", 0}});
    for (const ListReport::Pupil& pupil : report.pupils)
        json["players"].push_back(
            {{"name", pupil.player.name}, {"tries", pupil.tries}, {"wins", pupil.wins}});
    return json;
}

// Takes words with commas between. Returns their places in the assignment.
std::set<std::size_t> placesOf(const std::string& words, const Assignment& assignment) {
    std::set<std::size_t> places;
    for (const std::string_view word : text::split(words, ',')) {
        if (const auto place = assignment.placeOf(tidyWord(word)))
            places.insert(*place);
        else if (!text::trim(word).empty())
            throw Error(tr("“{list}” has no word “{word}”.",
                           {{"list", assignment.listName}, {"word", text::trim(word)}}));
    }
    return places;
}

Json marksJson(MarkBook& book) {
    Json all = Json::array();
    for (const Assignment& one : book.schoolClass().assignments) {
        Json pupils = Json::array();
        for (const Player& pupil : book.pupilsOn(one)) {
            const Progress mark = book.markOf(pupil, one);
            pupils.push_back({{"name", pupil.name},
                              {"right", mark.finished() ? Json(mark.won) : Json()},
                              {"of", mark.words}});
        }
        all.push_back({{"id", one.id},
                       {"list", one.listName},
                       {"date", isoDate(one.date)},
                       {"test", one.isTest()},
                       {"group", one.group},
                       {"pupils", std::move(pupils)}});
    }
    return all;
}

Table marksTable(const Json& marks) {
    const auto cell = [](const Json& value) {
        return value.is_string() ? value.get<std::string>() : value.is_null() ? "" : value.dump();
    };
    Table table{{"id", "list", "date", "test", "group", "name", "right", "of"}};
    for (const Json& one : marks)
        for (const Json& pupil : one["pupils"]) {
            std::vector<std::string> row;
            for (const std::string& key : table.front())
                row.push_back(cell(one.contains(key) ? one[key] : pupil[key]));
            table.push_back(std::move(row));
        }
    return table;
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

Player ClassCommands::chosenPlayer() const {
    if (options.player.empty())
        throw Error(tr("Say whose work it is, with {flag}.", {{"flag", "--player NAME"}}));
    if (auto player = data.roster.find(options.player))
        return std::move(*player);
    throw Error(tr("There is no player called {name}.", {{"name", options.player}}));
}

void ClassCommands::addPupils(const EnrolFlags& flags) const {
    requirePin();
    checkedClassName(className);
    const Register found = readRegisterFile(
        pathFrom(flags.registerFile), data.library,
        {Player::maxNameLength, options.encoding,
         options.columns.empty() ? std::vector<NameColumn>() : parseNameColumns(options.columns)});
    if (!found.columnsToChooseFrom.empty())
        throw Error(tr("Nobody was added, since it is not clear which columns hold the names. Say what each "
                       "holds with {flag}, from: {choices}.",
                       {{"flag", "--columns"}, {"choices", listed(nameColumnNames.all())}}));
    if (!found.encodingNote.empty())
        console.complain(found.encodingNote);
    for (const std::size_t line : found.skippedLines)
        console.complain(tr("Line {line} is left out, since it holds no pupil’s name.", {{"line", line}}));
    NameAnswers answers;
    std::vector<std::string> doubtful;
    for (const Namesake& namesake : namesakesIn(data.classes, className, found.names)) {
        if (!namesake.candidate || flags.namesakes == Namesakes::New)
            continue;
        if (!flags.namesakes && namesake.candidate->isPupil())
            doubtful.push_back(namesake.name);
        answers[namesake.line] = *namesake.candidate;
    }
    if (!doubtful.empty())
        throw Error(
            tr("Nobody was added, since other pupils have these names: {names}. Use {same} if they are the "
               "same children, or {new} if not.",
               {{"names", listed(doubtful)}, {"same", "--namesakes same"}, {"new", "--namesakes new"}}));
    for (const Phrase& note : enrol(data.classes, className, found.names, answers, group).notes)
        console.complain(note);
    requireSaved(data.store);
}

void ClassCommands::assign(const std::string& listName, const AssignFlags& flags) const {
    requirePin();
    const SchoolClass schoolClass = chosenClass();
    Assignment plan = assignmentOn(*listNamed(listName), data.environment.clock().date);
    plan.group = group.empty() ? "" : schoolClass.groupNamed(group);
    plan.kind = flags.test ? Assignment::Kind::Test : Assignment::Kind::Practice;
    plan.clues = flags.clues.value_or(Clues::OnRequest);
    plan.marking = {!flags.ignoreAccents, plan.marking.capitals && !flags.ignoreCapitals};
    plan.reader = flags.readByTeacher ? Assignment::Reader::Teacher : Assignment::Reader::Voice;
    std::vector<Entry> words;
    for (const std::size_t place : placesOf(flags.only, plan))
        words.push_back(plan.words[place]);
    if (words.empty())
        words = flags.all        ? plan.words
                : flags.next > 0 ? schoolClass.nextWordsOf(plan, flags.next)
                                 : schoolClass.usualWordsOf(plan);
    if (words.size() < plan.words.size() && flags.only.empty() && flags.next == 0)
        console.complain(tr("This is a long list, so only its next words are set. {flag} sets them all.",
                            {{"flag", "--all"}}));
    plan.words = std::move(words);
    const std::vector<Assignment> made = data.classes.set(schoolClass.id, {plan});
    requireSaved(data.store);
    for (const Assignment& one : made) {
        for (const Phrase& warning : warningsAbout(one, data.library))
            console.complain(warning);
        Console::write(one.id + '\n');
    }
}

void ClassCommands::printMarks() const {
    requirePin();
    MarkBook book(data.classes, chosenClass());
    if (output == Output::Json) {
        Console::write(jsonText(marksJson(book), JsonLayout::Indented));
    } else if (output == Output::Csv) {
        Console::writeCsv(marksTable(marksJson(book)));
    } else {
        for (const Assignment& one : book.schoolClass().assignments) {
            std::vector<std::vector<Phrase>> table;
            for (const Player& pupil : book.pupilsOn(one)) {
                const Progress mark = book.markOf(pupil, one);
                table.push_back({pupil.shownName(), mark.finished()
                                                        ? trIn("words won", "{won} of {words}",
                                                               {{"won", mark.won}, {"words", mark.words}})
                                                        : verbatim("–")});
            }
            console.line(
                joined({one.title(), verbatim(one.group), longDate(one.date), verbatim(one.id)}, " · "));
            if (!table.empty())
                console.table(table);
            console.line();
        }
    }
}

void ClassCommands::mark(const std::string& assignmentId, const std::string& wrongWords) const {
    requirePin();
    const Player pupil = chosenPlayer();
    const auto [test, schoolClass] = data.assignments.get(assignmentId);
    if (!test.isTest())
        throw Error(
            tr("“{list}” was set as practice, which has no mark to change.", {{"list", test.listName}}));
    if (!schoolClass || !findByName(MarkBook(data.classes, *schoolClass).pupilsOn(test), pupil.name))
        throw Error(
            tr("“{list}” was not set for {name}.", {{"list", test.listName}, {"name", pupil.shownName()}}));
    std::vector<std::optional<bool>> verdicts(test.words.size(), true);
    for (const std::size_t place : placesOf(wrongWords, test))
        verdicts[place] = false;
    data.classes.attempts.rule(pupil, test, verdicts);
    requireSaved(data.store);
}

void ClassCommands::erasePlayer() const {
    requirePin();
    // An erasure that was cut short, like a deletion, leaves the pupil in the bin.
    std::vector<Bin::Item> binned = data.bin.items();
    std::erase_if(binned, [this](const Bin::Item& item) {
        return item.kind != Bin::Item::Kind::Player || options.player.empty() ||
               !findByName({item.owner}, options.player);
    });
    if (binned.empty() || data.roster.find(options.player))
        data.bin.erasePlayer(chosenPlayer());
    else
        data.bin.erase(binned.front());
    requireSaved(data.store);
}

void ClassCommands::printClass(const EnrolFlags& flags) const {
    if (!flags.registerFile.empty())
        addPupils(flags);
    const SchoolClass schoolClass = chosenClass();
    const std::string only =
        group.empty() || !flags.registerFile.empty() ? "" : schoolClass.groupNamed(group);
    Json names = Json::array();
    for (const Player& pupil : data.classes.pupilsOf(schoolClass)) {
        if (!only.empty() && schoolClass.pupil(pupil.id)->group != only)
            continue;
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
    requirePin();
    const SharedList list = listNamed(listName);
    const ListReport report = reportFor(*list);
    if (output == Output::Json) {
        Console::write(jsonText(reportJson(report, *list), JsonLayout::Indented));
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

} // namespace hangman
