#pragma once

#include "print/Sheets.hpp"
#include "screens/lists/ListTools.hpp"
#include "screens/shell/Stage.hpp"

namespace hangman::screens {

// What a teacher makes of a list. Each asks for the PIN where it is needed.

void showReport(Stage& stage, const ReportOn& report);
void askToPrint(Stage& stage, const ListTools& tools, const SharedList& list);
// Asks for the size of the paper, then saves the PDF and opens it in the system's viewer.
void printOnPaper(Stage& stage, const ListTools& tools, const Phrase& fileName,
                  const std::function<print::Printout(const print::Printer&)>& print);
void askAboutHomework(Stage& stage, const ListTools& tools, const SharedList& list, Clues clues);

} // namespace hangman::screens
