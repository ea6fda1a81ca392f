#include "screens/school/Handouts.hpp"

#include "core/Task.hpp"
#include "core/Text.hpp"
#include "print/Sheets.hpp"
#include "school/Homework.hpp"
#include "screens/lists/OpenFile.hpp"
#include "screens/shell/Prompts.hpp"

namespace hangman::screens {

void printOnPaper(ScreenContext& context, const Phrase& fileName,
                  const std::function<print::Printout(const print::Printer&)>& print) {
    const Documents& documents = context.documents;
    const auto on = [&](Paper paper) {
        return Answer{
            paper == Paper::A4 ? trIn("paper", "A4") : trIn("paper", "US Letter"),
            [&documents, fileName, print, paper](ScreenContext& later) {
                const Stoppable stoppable;
                const print::Printout printout = print({later.ui.fonts(), later.ui.catalog(), paper,
                                                        later.today, print::gallowsFor(later.settings)});
                const Path file = documents.save(later.ui.say(fileName), ".pdf", printout.pdf);
                documents.view(file);
                tellWhereSaved(later, file);
                if (!printout.warnings.empty())
                    tell(later, tr("Not everything could be printed"), joined(printout.warnings, "\n"));
            }};
    };
    askWhether(context, tr("Which paper?"), tr("A PDF is saved, and opens for you to print."),
               {on(documents.paper), on(documents.paper == Paper::A4 ? Paper::Letter : Paper::A4)});
}

void askToPrint(ScreenContext& context, const SharedList& list) {
    using print::SheetKind;
    Menu menu;
    const auto offer = [&](SheetKind kind, Phrase detail, const char* icon) {
        menu.add({titleOf(kind), std::move(detail), icon}, [list, kind](ScreenContext& later) {
            printOnPaper(
                later, joined({listTitle(list->source, list->name), titleOf(kind)}, " - "),
                [list, kind](const print::Printer& printer) { return printer.worksheet(kind, *list); });
        });
    };
    offer(SheetKind::Puzzles, tr("With clues and pictures"), "🧩");
    offer(SheetKind::Answers, tr("In the same order"), "🔑");
    offer(SheetKind::Practice, tr("Three tries at each word"), "✏️");
    offer(SheetKind::Home, tr("For a home with no computer"), "🏠");
    offer(SheetKind::Script, tr("For reading a test aloud"), "🗣️");
    asTeacher(context, [menu](ScreenContext& later) { menu.open(later, tr("Print")); });
}

void sendHome(ScreenContext& context, const Assignment& assignment) {
    const Phrase name = joined({assignment.title(), verbatim(assignment.group)}, " - ");
    const Path file =
        context.documents.save(context.ui.say(name), homeworkExtension, textOfHomework(assignment));
    tell(context, tr("Saved"),
         tr("Send this file home. Pupils double-click it to open it: {file}", {{"file", pathText(file)}}));
}

void askToCollect(ScreenContext& context) {
    const auto take = [](ScreenContext& later, const Path& path) {
        later.navigator.close();
        later.navigator.goTo(OpenedHomework{path});
    };
    askForFile(context, {tr("Collect homework"), take, FileRequest::Kind::Folder,
                         tr("Open the folder with the homework files, or choose one file")});
}

void askAboutHomework(ScreenContext& context, const SharedList& list, Clues clues) {
    const auto send = [list, clues](ScreenContext& later) {
        Assignment homework = assignmentOn(*list, later.today);
        homework.clues = clues;
        sendHome(later, homework);
    };
    const auto handIn = [list](ScreenContext& later) { later.navigator.goTo(HandInOf{list->source}); };
    askWhichWay(context, tr("Homework"),
                {{tr("Send it home"), tr("One file for all pupils"), "📤"},
                 {tr("Collect it"), tr("Open the folder of files that came back"), "📥"},
                 {tr("Hand it in"), tr("Save your results for your teacher"), "🎒"}},
                [callbacks = std::array<Callback, 3>{send, askToCollect, handIn}](
                    ScreenContext& later, std::size_t index) { asTeacher(later, callbacks.at(index)); });
}

Phrase describeWork(const Assignment& assignment) {
    const Arguments list{{"list", listTitle(assignment.list, text::shortened(assignment.listName, 30))}};
    return assignment.isTest() ? tr("Test: {list}", list) : tr("This week: {list}", list);
}

} // namespace hangman::screens
