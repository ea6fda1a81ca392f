#pragma once

#include "core/Catalog.hpp"
#include "records/ListReport.hpp"
#include "storage/Region.hpp"
#include "ui/Fonts.hpp"

namespace hangman::print {

enum class SheetKind { Puzzles, Answers, Practice, Report };
constexpr Names<SheetKind, 4> sheetNames{{"puzzles", "answers", "practice", "report"}};
constexpr Names<Paper, 2> paperNames{{"a4", "letter"}};

Phrase titleOf(SheetKind kind);

struct Printout {
    std::string pdf;
    std::vector<Phrase> warnings; // about text that the pages do not show whole
};

// Each function gives a whole PDF, in black and greys but for the pictures. They throw Error.
struct Printer {
    ui::Fonts& fonts;
    const Catalog& catalog;
    Paper paper;
    Date today;

    // Any kind but the report.
    Printout worksheet(SheetKind kind, const WordList& list) const;
    Printout report(const Phrase& title, const ListReport& report) const;
    Printout report(const Phrase& title, const WeeksReport& report) const;
};

} // namespace hangman::print
