#pragma once

#include "school/Classes.hpp"
#include "school/Homework.hpp"

namespace hangman {

// Files hand-ins under their assignments and their pupils.
class HandInCollector {
public:
    struct Outcome {
        enum class Kind {
            Added,
            HadAlready,
            UnknownName, // No pupil has a name like it.
            UnsureName,  // It could be one of several pupils.
            Refused,
        };
        Kind kind;
        Path file;
        Phrase text;
        HandIn handIn;
        std::vector<std::string> classIds; // These classes were set its words. With none, it is for a list.
        std::vector<Player> choices; // It could be filed under any of these, and the likeliest is first.
        std::optional<Player> pupil;
    };

    explicit HandInCollector(Classes& classes) : m_classes(classes) {}

    // Collects a file, or each file in a folder and its subfolders. A file whose pupil is in doubt changes
    // nothing.
    std::vector<Outcome> collect(const Path& path) const;
    // Reads one file, and changes nothing.
    Outcome inspect(const Path& file) const;
    // Answers who a hand-in is from, and remembers that. If it was filed under another pupil, it moves.
    // Throws Error.
    Outcome fileUnder(const Player& pupil, Outcome outcome) const;

private:
    Outcome inspect(const Path& file, const std::vector<SchoolClass>& classes) const;
    void findList(HandIn& handIn, const Path& file) const;
    void takeBack(const Outcome& outcome) const;

    Classes& m_classes;
};

// The files in a folder and its subfolders, less the hidden ones.
std::vector<Path> filesUnder(const Path& folder);

} // namespace hangman
