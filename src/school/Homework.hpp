#pragma once

#include "school/Classes.hpp"
#include "words/Library.hpp"

namespace hangman {

// Homework and hand-ins share this extension. Each has a checksum, so a damaged one is never half read.

constexpr std::string_view homeworkExtension = ".hangman";

// The list that a teacher sends home.
struct Homework {
    WordList list;
    Clues clues = Clues::OnRequest;
};

// The results that a pupil sends back.
struct HandIn {
    std::string pupil;
    WordSource list;
    std::string listName;
    std::vector<Result> results;
};

using HomeworkFile = std::variant<Homework, HandIn>;

std::string textOfHomework(const WordList& list, Clues clues, Library& library);
// A hand-in needs a named pupil and some results.
std::optional<Phrase> whyNoHandIn(const Player& pupil, const WordList& list,
                                  const std::vector<Result>& history);
// Throws Error if whyNoHandIn() gives a reason.
std::string textOfHandIn(const Player& pupil, const WordList& list, const std::vector<Result>& history);

// Judges by the file's name or first bytes, so a damaged file is recognised too.
bool isHomeworkFile(const Path& file);
// Throws an Error whose text completes the caller's sentence.
HomeworkFile readHomework(std::string_view bytes, Library& library);
// Throws FileError that names the file.
HomeworkFile readHomeworkFile(const Path& file, Library& library);

} // namespace hangman
