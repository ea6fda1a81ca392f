#pragma once

#include "players/Roster.hpp"
#include "school/Assignment.hpp"

namespace hangman {

// One pupil's go at a test.
struct Attempt {
    struct Answer {
        std::string typed;          // It is empty for a test on paper.
        std::optional<bool> ruling; // A teacher's ruling overrides the spelling.

        bool operator==(const Answer&) const = default;
    };

    std::string id;
    std::vector<std::optional<Answer>> answers; // There is one place for each word.
    std::vector<std::string> earlier; // These are the ids of attempts that the teacher has set aside.
    bool fromLog = false;             // It was worked out from results of format 1.

    std::size_t answered() const;
    bool isRetry() const { return !earlier.empty(); }
};

bool isFinished(const Attempt& attempt, const Assignment& test);
// The word to ask next. There is none if the attempt is finished, or the test is closed to this pupil.
std::optional<std::size_t> nextWordOf(const Attempt& attempt, const Assignment& test);
// Whether each answer is right. They are marked when asked, so that correcting a typo marks them again.
std::vector<bool> verdictsOn(const Attempt& attempt, const Assignment& test, const Library& library);

nlohmann::ordered_json attemptJson(const Attempt& attempt);
Attempt readAttempt(const Fields& fields);

// The attempts in players' folders. Each change starts from what is on disk, and throws Error if the player
// has been deleted.
class Attempts {
public:
    Attempts(Store& store, Roster& roster) : m_store(store), m_roster(roster) {}

    Attempt of(const Player& player, const Assignment& test) { return in(m_roster.folderOf(player), test); }
    // The player's folder may be in the bin.
    Attempt in(const Path& playerFolder, const Assignment& test);

    // An answer to any word but the next is ignored, so a second window cannot replace one.
    Attempt answer(const Player& player, const Assignment& test, std::size_t place, const std::string& typed);
    // For the teacher. A word with no verdict keeps its answer as it is.
    void rule(const Player& player, const Assignment& test, const std::vector<std::optional<bool>>& verdicts);
    void allowAnother(const Player& player, const Assignment& test);

    // Returns whether an attempt from home was taken. It is not if the pupil has one already.
    bool takeIn(const Player& player, const Assignment& test, const Attempt& fromHome);
    void takeBack(const Player& player, const Assignment& test, const Attempt& fromHome);

private:
    Attempt change(const Player& player, const Assignment& test, const std::function<bool(Attempt&)>& edit);

    Store& m_store;
    Roster& m_roster;
};

} // namespace hangman
