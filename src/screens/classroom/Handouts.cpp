#include "screens/classroom/Handouts.hpp"

#include "core/Task.hpp"
#include "print/Sheets.hpp"
#include "screens/lists/OpenFile.hpp"
#include "screens/shell/Prompts.hpp"

namespace hangman::screens {

void showReport(Stage& stage, const ReportOn& report) {
    asTeacher(stage, [report](Stage& later) { later.change(report); });
}

void printOnPaper(Stage& stage, const ListTools& tools, const Phrase& fileName,
                  const std::function<print::Printout(const print::Printer&)>& print) {
    const Documents& documents = tools.documents;
    const auto on = [&](Paper paper) {
        return Answer{
            paper == Paper::A4 ? trIn("paper", "A4") : trIn("paper", "US Letter"),
            [&documents, today = tools.game.today(), fileName, print, paper](Stage& later) {
                const Stoppable stoppable;
                const print::Printout printout = print({later.ui.fonts(), later.ui.catalog(), paper, today});
                const Path file = documents.save(later.ui.say(fileName), ".pdf", printout.pdf);
                documents.view(file);
                tellWhereSaved(later, file);
                if (!printout.warnings.empty())
                    tell(later, tr("Not everything could be printed"), joined(printout.warnings, "\n"));
            }};
    };
    askWhether(stage, tr("Which paper?"), tr("A PDF is saved, and opens for you to print."),
               {on(documents.paper), on(documents.paper == Paper::A4 ? Paper::Letter : Paper::A4)});
}

void askToPrint(Stage& stage, const ListTools& tools, const SharedList& list) {
    using print::SheetKind;
    const auto take = [tools, list](Stage& later, std::size_t index) {
        const auto kind = static_cast<SheetKind>(index);
        printOnPaper(later, tools, joined({listTitle(list->source, list->name), titleOf(kind)}, " - "),
                     [list, kind](const print::Printer& printer) { return printer.worksheet(kind, *list); });
    };
    asTeacher(stage, [take](Stage& later) {
        askWhichWay(later, tr("Print"),
                    {{titleOf(SheetKind::Puzzles), tr("With clues and pictures"), "🧩"},
                     {titleOf(SheetKind::Answers), tr("In the same order"), "🔑"},
                     {titleOf(SheetKind::Practice), tr("Three tries at each word"), "✏️"}},
                    take);
    });
}

void askAboutHomework(Stage& stage, const ListTools& tools, const SharedList& list, Clues clues) {
    const auto send = [tools, list, clues](Stage& later) {
        const Path file =
            tools.documents.save(later.ui.say(listTitle(list->source, list->name)), homeworkExtension,
                                 textOfHomework(*list, clues, tools.library));
        tell(later, tr("Saved"),
             tr("Send this file home, where a double click opens it: {file}", {{"file", pathText(file)}}));
    };
    const auto collect = [tools](Stage& later) {
        const auto take = [](Stage& last, const Path& path) {
            last.close();
            last.change(OpenedHomework{path});
        };
        askForFile(later, tools, {tr("Collect homework"), take, FileRequest::Wanted::Folder});
    };
    askWhichWay(stage, tr("Homework"),
                {{tr("Send it home"), tr("One file for every pupil"), "📤"},
                 {tr("Collect it"), tr("Open the folder of files that came back"), "📥"},
                 {tr("Hand it in"), tr("Save your results for your teacher"), "🎒"}},
                [send, collect, list, &game = tools.game](Stage& later, std::size_t index) {
                    if (index < 2)
                        asTeacher(later, index == 0 ? Reaction(send) : Reaction(collect));
                    else if (const auto reason = whyNoHandIn(game.player(), *list, game.history()))
                        tell(later, tr("Homework"), *reason);
                    else
                        later.change(HandInOf{list->source});
                });
}

} // namespace hangman::screens
