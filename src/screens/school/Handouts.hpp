#pragma once

#include "print/Sheets.hpp"
#include "school/Assignment.hpp"
#include "screens/shell/ScreenContext.hpp"

namespace hangman::screens {

// These make printouts and homework from a list or an assignment.

// These two ask for the PIN. The callers of the others must have done so.
void askAboutHomework(ScreenContext& context, const SharedList& list, Clues clues);
void askToPrint(ScreenContext& context, const SharedList& list);

// Asks for the size of the paper, then saves the PDF and opens it in the system's viewer.
void printOnPaper(ScreenContext& context, const Phrase& fileName,
                  const std::function<print::Printout(const print::Printer&)>& print);
void sendHome(ScreenContext& context, const Assignment& assignment);
void askToCollect(ScreenContext& context);

// A short line, such as "This week: Animals".
Phrase describeWork(const Assignment& assignment);

} // namespace hangman::screens
