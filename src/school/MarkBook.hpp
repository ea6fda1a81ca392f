#pragma once

#include "school/Classes.hpp"
#include "school/ListReport.hpp"

namespace hangman {

// One class's marks, as they stood when each pupil was first asked about. It reads no other pupil's files.
// Its functions throw FileError for what cannot be read.
class MarkBook {
public:
    MarkBook(Classes& classes, SchoolClass which);

    const SchoolClass& schoolClass() const { return m_class; }
    // Those whom it is for, and any others of the class who have worked on it.
    std::vector<Player> pupilsOn(const Assignment& assignment);
    // For practice, a word is right if its first try was won.
    Progress markOf(const Player& pupil, const Assignment& assignment);

    ListReport testReport(const Assignment& test);
    ListReport practiceReport(const Assignment& assignment);
    TermReport termReport();

private:
    // Each has its word as the assignment spells it now.
    std::vector<Result> practiceOf(const Player& pupil, const Assignment& assignment);
    const Attempt& attemptOf(const Player& pupil, const Assignment& test);

    Classes* m_classes;
    SchoolClass m_class;
    std::vector<Player> m_pupils;
    std::map<std::string, std::vector<Result>> m_results;
    std::map<std::pair<std::string, std::string>, Attempt> m_attempts;
};

// What a click on a pupil's name starts: a test that they may take again, or else the latest that was set.
const Assignment* workFor(const Player& pupil, const SchoolClass& schoolClass, Attempts& attempts);

// The folded words of each test that somebody has yet to finish. A pupil of another class is not kept from
// them.
std::set<std::string> wordsUnderTest(const Player& player, Classes& classes);

} // namespace hangman
