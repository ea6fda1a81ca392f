#pragma once

#include "core/Catalog.hpp"
#include "platform/Region.hpp"
#include "players/Settings.hpp"
#include "school/ListReport.hpp"
#include "ui/Fonts.hpp"
#include "views/MarkGrid.hpp"

namespace hangman::print {

enum class SheetKind { Puzzles, Answers, Practice, Home, Script, Report };
constexpr Names<SheetKind, 6> sheetNames{{"puzzles", "answers", "practice", "home", "script", "report"}};
constexpr Names<Paper, 2> paperNames{{"a4", "letter"}};

Phrase titleOf(SheetKind kind);

struct Printout {
    std::string pdf;
    std::vector<Phrase> warnings; // These report text that the pages do not show in full.
};

// Printed puzzles have a gallows only if the gallows is the chosen figure.
enum class Gallows { Drawn, LeftOut };
inline Gallows gallowsFor(const Settings& settings) {
    return settings.figure == Settings{}.figure ? Gallows::Drawn : Gallows::LeftOut;
}

// Each function returns a whole PDF, in black and grey except for the pictures. They throw Error.
struct Printer {
    ui::Fonts& fonts;
    const Catalog& catalog;
    Paper paper;
    Date today;
    Gallows gallows;

    // `kind` must not be the report.
    Printout worksheet(SheetKind kind, const WordList& list) const;
    // Each grid starts a page.
    Printout report(const Phrase& title, const std::vector<views::MarkGrid>& grids) const;
};

} // namespace hangman::print
