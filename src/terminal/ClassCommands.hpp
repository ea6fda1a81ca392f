#pragma once

#include "print/Sheets.hpp"
#include "terminal/Commands.hpp"

namespace hangman {

// A teacher's commands. Each prints its result or writes its file, or throws Error.
struct ClassCommands : Commands {
    std::string className; // An empty name means all players.

    // `registerFile` may be empty.
    void printClass(const std::string& registerFile) const;
    void printReport(const std::string& listName) const;
    void writeSheet(const std::string& listName, print::SheetKind kind, Paper paper, const Catalog& say,
                    const Path& file) const;
    void writeHomework(const std::string& listName, Clues clues, const Path& file) const;
    void writeHandIn(const std::string& listName, const Path& file) const;
    // Imports a list, a homework file, a hand-in, or a folder of hand-ins.
    void importFile() const;

private:
    SharedList listNamed(const std::string& name) const;
    SchoolClass chosenClass() const;
    ListReport reportFor(const WordList& list) const;
    void keep(WordList list) const;
    void collect(const Path& path) const;
};

} // namespace hangman
