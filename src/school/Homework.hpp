#pragma once

#include "school/Attempts.hpp"

// The file that goes home, which holds one assignment, and the hand-in that comes back.
namespace hangman {

constexpr std::string_view homeworkExtension = ".hangman";

struct HandIn {
    std::string pupil;
    std::string sender; // It is the same in every hand-in from one player at one home.
    // It is empty if a list was played that nobody set, and missing if the home had a release with no
    // assignments.
    std::optional<std::string> assignmentId;
    WordSource list;
    std::string listName;
    std::vector<Result> results;
    std::optional<Attempt> attempt;
};

using HomeworkFile = std::variant<Assignment, HandIn>;

// Throws Error if the file would be too large to open.
std::string textOfHomework(const Assignment& assignment);
// Where the terminal keeps homework as a list too, so that it can be played by its name.
WordSource listSourceOfHomework(const std::string& assignmentId);
// The id of the assignment that such a list came from. It is empty for any other list.
std::string homeworkKeptAs(const WordSource& list);

// These throw Error if the player has no name, or has nothing to hand in.
std::string textOfHandIn(const Player& pupil, const WordList& list, const std::vector<Result>& history);
std::string textOfHandIn(const Player& pupil, const Assignment& assignment,
                         const std::vector<Result>& history, Attempts& attempts);

// Judges by the file's name or first bytes, so a damaged file is recognised too.
bool isHomeworkFile(const Path& file);
// Throws an Error whose text completes the caller's sentence.
HomeworkFile readHomework(std::string_view bytes, Library& library);
// Throws FileError that names the file.
HomeworkFile readHomeworkFile(const Path& file, Library& library);

} // namespace hangman
