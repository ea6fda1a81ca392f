#pragma once

#include "school/Assignment.hpp"

namespace hangman {

// A class holds its pupils' ids, and never their names.
struct SchoolClass {
    struct Pupil {
        std::string playerId;
        std::string group;
        bool left = false; // The marks of a pupil who has left stay in the class's reports.
    };

    std::string id;
    std::string name;
    std::vector<std::string> groups;
    std::vector<Pupil> pupils;
    std::vector<Assignment> assignments; // The oldest is first.

    // These give null if there is none.
    const Pupil* pupil(const std::string& playerId) const;
    const Assignment* assignment(const std::string& assignmentId) const;
    // The latest assignment that is for this pupil.
    const Assignment* currentFor(const std::string& playerId) const;

    bool isFor(const Assignment& assignment, const std::string& playerId) const;
    // The same, but not if the pupil's group was given its own in its place, on the same day.
    bool isExpectedOf(const Assignment& assignment, const std::string& playerId) const;
    // Those that are the latest for anybody, oldest first.
    std::vector<const Assignment*> current() const;
    // The name as the class spells it. Throws Error if there is no such group.
    std::string groupNamed(std::string_view wanted) const;
    // The same, but it adds a group that is new. Throws Error for a bad name.
    std::string addGroup(std::string_view wanted);
    // Whether each of the words' categories is a group, as in a worksheet with a column for each.
    bool hasGroupForEach(const std::vector<Entry>& words) const;
    // Adds an assignment, or one for each group if its words are by group. Returns them. Throws Error.
    std::vector<Assignment> set(const Assignment& plan);
    // The plan's first words that have not been set in this way yet. Once all have been, it starts again.
    std::vector<Entry> nextWordsOf(const Assignment& plan, std::size_t count) const;
    // All the words of a plan that is a week's work, or else its next ten.
    std::vector<Entry> usualWordsOf(const Assignment& plan) const;
};

// Assignments that were set together: in one week, of one kind, and each for another group.
using Sitting = std::vector<const Assignment*>;
std::vector<Sitting> sittingsOf(const SchoolClass& schoolClass);

// Returns a class's or a group's name tidied. Throws Error if it is empty or too long.
std::string checkedClassName(std::string_view typed);

nlohmann::ordered_json classJson(const SchoolClass& schoolClass);
void readClass(const Fields& fields, SchoolClass& schoolClass);

} // namespace hangman
