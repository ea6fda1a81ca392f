#pragma once

#include "school/Homework.hpp"
#include "words/OwnLists.hpp"

namespace hangman {

// Files the results of hand-ins under their pupils.
class HandInCollector {
public:
    struct Outcome {
        enum class Kind { Added, HadAlready, UnknownName, Refused };

        Kind kind;
        Path file;
        Phrase text;
        HandIn handIn; // It is kept while the pupil is unknown.
        std::optional<Player> pupil;
    };

    HandInCollector(Roster& roster, OwnLists& ownLists, Library& library)
        : m_roster(roster), m_ownLists(ownLists), m_library(library) {}

    // Collects one file, or each file of a folder.
    std::vector<Outcome> collect(const Path& path) const;
    // Files a hand-in whose name was unknown under the given pupil.
    Outcome fileUnder(const Player& pupil, const Outcome& unknown) const;

private:
    Outcome collectFile(const Path& file, const std::vector<Player>& players) const;

    Roster& m_roster;
    OwnLists& m_ownLists;
    Library& m_library;
};

} // namespace hangman
