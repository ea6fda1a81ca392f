#include "screens/school/Handouts.hpp"

#include "core/Task.hpp"
#include "print/Sheets.hpp"
#include "school/Homework.hpp"
#include "screens/lists/OpenFile.hpp"
#include "screens/shell/Prompts.hpp"

namespace hangman::screens {

void showReport(ScreenContext& context, const ReportOn& report) {
    asTeacher(context, [report](ScreenContext& later) { later.navigator.goTo(report); });
}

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
    const auto take = [list](ScreenContext& later, std::size_t index) {
        const auto kind = static_cast<SheetKind>(index);
        printOnPaper(later, joined({listTitle(list->source, list->name), titleOf(kind)}, " - "),
                     [list, kind](const print::Printer& printer) { return printer.worksheet(kind, *list); });
    };
    asTeacher(context, [take](ScreenContext& later) {
        askWhichWay(later, tr("Print"),
                    {{titleOf(SheetKind::Puzzles), tr("With clues and pictures"), "🧩"},
                     {titleOf(SheetKind::Answers), tr("In the same order"), "🔑"},
                     {titleOf(SheetKind::Practice), tr("Three tries at each word"), "✏️"}},
                    take);
    });
}

void askAboutHomework(ScreenContext& context, Profile& playing, const SharedList& list, Clues clues) {
    const auto send = [list, clues](ScreenContext& later) {
        const Path file =
            later.documents.save(later.ui.say(listTitle(list->source, list->name)), homeworkExtension,
                                 textOfHomework(*list, clues, later.library));
        tell(later, tr("Saved"),
             tr("Send this file home, where a double click opens it: {file}", {{"file", pathText(file)}}));
    };
    const auto collect = [](ScreenContext& later) {
        const auto take = [](ScreenContext& last, const Path& path) {
            last.navigator.close();
            last.navigator.goTo(OpenedHomework{path});
        };
        askForFile(later, {tr("Collect homework"), take, FileRequest::Kind::Folder});
    };
    askWhichWay(context, tr("Homework"),
                {{tr("Send it home"), tr("One file for every pupil"), "📤"},
                 {tr("Collect it"), tr("Open the folder of files that came back"), "📥"},
                 {tr("Hand it in"), tr("Save your results for your teacher"), "🎒"}},
                [send, collect, list, &playing](ScreenContext& later, std::size_t index) {
                    if (index < 2)
                        asTeacher(later, index == 0 ? Callback(send) : Callback(collect));
                    else if (const auto reason = whyNoHandIn(playing.player, *list, playing.history()))
                        tell(later, tr("Homework"), *reason);
                    else
                        later.navigator.goTo(HandInOf{list->source});
                });
}

} // namespace hangman::screens
