#include "screens/school/ClassMenu.hpp"

#include "school/MarkBook.hpp"
#include "screens/school/GroupsScreen.hpp"
#include "screens/school/Handouts.hpp"
#include "screens/school/HousekeepingScreen.hpp"
#include "screens/school/RegisterScreen.hpp"
#include "screens/school/ReportParts.hpp"
#include "wording/Terms.hpp"

namespace hangman::screens {
namespace {

// With only one, nothing is asked. The newest is offered first.
void pickAssignment(ScreenContext& context, const std::vector<const Assignment*>& assignments,
                    const std::function<void(ScreenContext&, const Assignment&)>& take) {
    if (assignments.size() == 1) {
        take(context, *assignments.front());
        return;
    }
    Menu menu;
    for (auto one = assignments.rbegin(); one != assignments.rend(); ++one)
        menu.add({(*one)->title(), joined({verbatim((*one)->group), longDate((*one)->date)}, " · ")},
                 [take, assignment = **one](ScreenContext& later) { take(later, assignment); });
    menu.open(context, tr("Which words?"));
}

} // namespace

void ClassMenu::open(ScreenContext& context, const SchoolClass& schoolClass) {
    m_class = schoolClass;
    Menu menu;
    if (!m_class.current().empty())
        offerWork(menu);
    offerPupils(menu);
    offerUpkeep(menu);
    menu.open(context, verbatim(m_class.name));
}

void ClassMenu::offerWork(Menu& menu) {
    const std::vector<const Assignment*> current = m_class.current();
    menu.add({tr("Print"), {}, "🖨️"}, [current](ScreenContext& later) {
        pickAssignment(later, current, [](ScreenContext& last, const Assignment& assignment) {
            askToPrint(last, std::make_shared<WordList>(listOf(assignment, last.library)));
        });
    });
    menu.add({tr("Send homework"), {}, "📤"},
             [current](ScreenContext& later) { pickAssignment(later, current, sendHome); });
    menu.add({tr("Collect homework"), {}, "📥"}, askToCollect);
    menu.add({tr("Correct a word"), {}, "🩹"}, [this](ScreenContext& later) {
        std::vector<const Assignment*> all;
        all.reserve(m_class.assignments.size());
        for (const Assignment& assignment : m_class.assignments)
            all.push_back(&assignment);
        pickAssignment(later, all, [this](ScreenContext& last, const Assignment& assignment) {
            askToCorrect(last, assignment);
        });
    });
    offerTestActions(menu, current);
    offerToTakeBack(menu);
}

void ClassMenu::offerTestActions(Menu& menu, const std::vector<const Assignment*>& current) {
    std::set<std::string> tests;
    bool anyOpen = false;
    for (const Assignment* assignment : current)
        if (assignment->isTest()) {
            tests.insert(assignment->id);
            anyOpen = anyOpen || !assignment->closed;
        }
    if (tests.empty())
        return;
    menu.add({anyOpen ? tr("Close the test") : tr("Open the test again"), {}, anyOpen ? "🔒" : "🔓"},
             [this, tests, anyOpen](ScreenContext&) {
                 m_classes.change(m_class.id, [&](SchoolClass& changed) {
                     for (Assignment& assignment : changed.assignments)
                         assignment.closed = tests.contains(assignment.id) ? anyOpen : assignment.closed;
                 });
             });
}

// Only what nobody has begun can be taken back, so no mark is lost.
void ClassMenu::offerToTakeBack(Menu& menu) {
    const auto isBegun = [this](const SchoolClass& schoolClass, const Assignment& assignment) {
        MarkBook book(m_classes, schoolClass);
        return std::ranges::any_of(book.pupilsOn(assignment), [&](const Player& pupil) {
            return book.markOf(pupil, assignment).played > 0;
        });
    };
    // The groups' assignments were set in one go if they have one list and one date.
    const Assignment latest = m_class.assignments.back();
    std::set<std::string> ids;
    std::set<std::string> groups;
    for (auto one = m_class.assignments.rbegin();
         one != m_class.assignments.rend() && one->list == latest.list && one->date == latest.date &&
         one->kind == latest.kind && one->group.empty() == latest.group.empty() &&
         groups.insert(one->group).second;
         ++one)
        ids.insert(one->id);
    const auto isTaken = [ids](const Assignment& one) { return ids.contains(one.id); };
    const auto anyBegun = [=](const SchoolClass& schoolClass) {
        return std::ranges::any_of(schoolClass.assignments, [&](const Assignment& one) {
            return isTaken(one) && isBegun(schoolClass, one);
        });
    };
    if (anyBegun(m_class))
        return;
    menu.add({tr("Cancel what was set"), {}, "↩️"}, [=, this](ScreenContext& later) {
        m_classes.change(m_class.id, [&](SchoolClass& changed) {
            if (anyBegun(changed))
                throw Error(tr("A pupil has begun it."));
            std::erase_if(changed.assignments, isTaken);
        });
        later.remark = tr("“{list}” is no longer set.", {{"list", latest.title()}});
    });
}

void ClassMenu::offerPupils(Menu& menu) {
    menu.add({tr("Groups"), {}, "👥"},
             [this](ScreenContext& later) { later.navigator.open<GroupsScreen>(m_classes, m_class); });
    menu.add({tr("Add pupils"), {}, "➕"},
             [this](ScreenContext& later) { later.navigator.open<RegisterScreen>(m_classes, m_class.name); });
    if (!m_classes.pupilsOf(m_class).empty())
        menu.add({tr("Remove a pupil"), {}, "➖"}, [this](ScreenContext& later) { askWhoLeaves(later); });
}

void ClassMenu::offerUpkeep(Menu& menu) {
    menu.add({tr("This computer"), {}, "💻"}, [this](ScreenContext& later) { askAboutComputer(later); });
    menu.add({tr("Rename the class"), {}, "✏️"}, [this](ScreenContext& later) {
        askForText(later, {.title = tr("Name the class"), .extraKeys = digitKeys, .initial = m_class.name},
                   [this](ScreenContext&, const std::string& typed) { m_classes.rename(m_class.id, typed); });
    });
    menu.add({tr("End of year"), {}, "🎓"}, [this](ScreenContext& later) { askAboutYearsEnd(later); });
    menu.add({tr("Delete the class"), {}, "🗑️"}, [this](ScreenContext& later) {
        askWhether(later, tr("Delete {name}?", {{"name", m_class.name}}),
                   tr("It goes to the bin. Its pupils stay as players, with their records."),
                   {{tr("Delete"), [this](ScreenContext&) { m_classes.remove(m_class.id); }}});
    });
}

void ClassMenu::askToCorrect(ScreenContext& context, const Assignment& assignment) {
    std::vector<Option> words;
    words.reserve(assignment.words.size());
    for (const Entry& entry : assignment.words)
        words.push_back({verbatim(entry.word)});
    askWhich(context, tr("Correct a word"), std::move(words), {},
             [this, assignment](ScreenContext& later, std::size_t place) {
                 askForText(later,
                            {.title = tr("Type the right spelling"),
                             .alphabet = listOf(assignment, later.library).alphabet,
                             .initial = assignment.words[place].word,
                             .lastKeys = U"-'",
                             .keys = TextEntry::Keys::WithCapital},
                            [this, assignment, place](ScreenContext& last, const std::string& typed) {
                                m_classes.correct(m_class.id, assignment, place, typed);
                                last.remark = tr("The word is corrected, and the answers are marked again.");
                            });
             });
}

void ClassMenu::askWhoLeaves(ScreenContext& context) {
    Menu menu;
    for (const Player& pupil : m_classes.pupilsOf(m_class))
        menu.add({pupil.shownName(), {}, pupil.picture()}, [this, pupil](ScreenContext& later) {
            m_classes.takeOut(m_class.id, pupil);
            later.remark = tr("{name} has left the class, and is still a player.", {{"name", pupil.name}});
        });
    menu.open(context, tr("Remove a pupil"));
}

void ClassMenu::giveComputerTo(ScreenContext& context, const std::string& classId) {
    m_computer.change([&](ComputerSetup& setup) {
        setup.classId = classId;
        setup.noPupils = false;
    });
    context.settingsFile.suitToClass();
}

void ClassMenu::askAboutComputer(ScreenContext& context) {
    askWhich(context, tr("What does the game start with here?"),
             {{tr("A normal round")}, {tr("The names in {class}", {{"class", m_class.name}})}},
             m_computer.get().classId == m_class.id ? 1 : 0, [this](ScreenContext& later, std::size_t index) {
                 if (index == 1)
                     giveComputerTo(later, m_class.id);
                 else
                     m_computer.change([](ComputerSetup& setup) { setup.classId.clear(); });
             });
}

void ClassMenu::askAboutYearsEnd(ScreenContext& context) {
    const auto moveOn = [this](ScreenContext& later) {
        askForText(later,
                   {.title = tr("What is the class called next year?"),
                    .extraKeys = digitKeys,
                    .initial = m_class.name},
                   [this](ScreenContext& last, const std::string& typed) {
                       m_classes.checkName(m_class.id, typed);
                       endYear(last, [&] { m_classes.moveOn(m_class.id, typed); });
                   });
    };
    const auto erase = [this](ScreenContext& later) {
        endYear(later, [this] {
            m_players.playAs(m_classes.roster.named(""));
            if (const auto latest = m_classes.find(m_class.id))
                m_bin.eraseClass(*latest);
        });
    };
    const auto askToErase = [this, erase](ScreenContext& later) {
        askWhether(later, tr("Erase {name}?", {{"name", m_class.name}}),
                   tr("The class, its pupils and their marks will be gone for good. A pupil who is in "
                      "another class stays."),
                   {{tr("Erase"), erase}});
    };
    askWhichWay(context, tr("End of year"),
                {{tr("Keep the class"), tr("Back up, then keep the pupils and clear their marks"), "🎓"},
                 {tr("Erase the class"), tr("Back up, then remove its pupils and marks"), "🧽"}},
                [moveOn, askToErase](ScreenContext& later, std::size_t index) {
                    if (index == 0)
                        moveOn(later);
                    else
                        askToErase(later);
                });
}

void ClassMenu::endYear(ScreenContext& context, const std::function<void()>& work) {
    const Path backup = saveBackup(context, m_backups);
    const Path marks =
        saveReport(context, verbatim(m_class.name),
                   termTable(MarkBook(m_classes, m_classes.find(m_class.id).value_or(m_class)).termReport()));
    work();
    tell(context, tr("End of year"),
         tr("The backup is {backup}, and the marks are in {marks}. Both hold pupils’ names.",
            {{"backup", pathText(backup)}, {"marks", pathText(marks.filename())}}));
}

} // namespace hangman::screens
