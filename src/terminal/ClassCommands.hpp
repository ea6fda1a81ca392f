#pragma once

#include "school/ListReport.hpp"
#include "terminal/Commands.hpp"

namespace hangman {

// Whether a name that another class has is the same child.
enum class Namesakes { Same, New };
constexpr Names<Namesakes, 2> namesakesNames{{"same", "new"}};

struct EnrolFlags {
    std::string registerFile;
    std::optional<Namesakes> namesakes;
};

struct AssignFlags {
    bool test = false;
    std::optional<Clues> clues;
    bool all = false;
    std::size_t next = 0;
    std::string only;
    bool ignoreAccents = false;
    bool ignoreCapitals = false;
    bool readByTeacher = false;
};

// A teacher's commands for classes and marks. Each prints its result, or throws Error.
struct ClassCommands : Commands {
    std::string className; // An empty name means all players.
    std::string group;

    void printClass(const EnrolFlags& flags) const;
    void assign(const std::string& listName, const AssignFlags& flags) const;
    void printMarks() const;
    void mark(const std::string& assignmentId, const std::string& wrongWords) const;
    void printReport(const std::string& listName) const;
    void erasePlayer() const;

protected:
    SharedList listNamed(const std::string& name) const;
    SchoolClass chosenClass() const;
    Player chosenPlayer() const;
    ListReport reportFor(const WordList& list) const;

private:
    void addPupils(const EnrolFlags& flags) const;
};

} // namespace hangman
