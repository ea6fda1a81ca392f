#pragma once

#include "print/Sheets.hpp"
#include "terminal/ClassCommands.hpp"

namespace hangman {

// The commands that write a file or take one in. An empty list name stands for --assignment. Each throws
// Error.
struct FileCommands : ClassCommands {
    void writeSheet(const std::string& listName, print::SheetKind kind, Paper paper, const Catalog& say,
                    const Path& file) const;
    void writeHomework(const std::string& listName, std::optional<Clues> clues, const Path& file) const;
    void writeHandIn(const std::string& listName, const Path& file) const;
    // Imports a list, a homework file, a hand-in, or a folder of hand-ins.
    void importFile() const;
    void backUp(const Path& file) const;
    void restore(const Path& file) const;

private:
    // Throws unless there is either a list name or --assignment.
    std::optional<Assignments::Found> assignmentInPlaceOf(const std::string& listName) const;
    void keep(WordList list) const;
    void receive(const Assignment& homework) const;
    void collect(const Path& path) const;
};

} // namespace hangman
