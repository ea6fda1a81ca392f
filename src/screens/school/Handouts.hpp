#pragma once

#include "print/Sheets.hpp"
#include "screens/shell/ScreenContext.hpp"

namespace hangman::screens {

// These make reports, printouts and homework from a list. Each asks for the PIN where it is needed.

void showReport(ScreenContext& context, const ReportOn& report);
void askToPrint(ScreenContext& context, const SharedList& list);
// Asks for the size of the paper, then saves the PDF and opens it in the system's viewer.
void printOnPaper(ScreenContext& context, const Phrase& fileName,
                  const std::function<print::Printout(const print::Printer&)>& print);
void askAboutHomework(ScreenContext& context, Profile& playing, const SharedList& list, Clues clues);

} // namespace hangman::screens
