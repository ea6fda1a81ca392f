#pragma once

#include "core/Names.hpp"

namespace hangman {

// What a list's text is known to be, from the file that it came in.
enum class TextKind {
    Unknown,
    Csv, // Its cells hold no markup, whatever separates them.
    Markdown,
    Program,
    Document, // Tabs separate the cells of its tables.
    Workbook, // Tabs separate its cells, and a heading names each sheet.
    Plain,    // This game wrote it, so nothing is guessed.
};
constexpr Names<TextKind, 7> textKindNames{
    {"unknown", "csv", "markdown", "program", "document", "workbook", "plain"}};

constexpr bool isOffice(TextKind kind) {
    return kind == TextKind::Document || kind == TextKind::Workbook;
}

} // namespace hangman
