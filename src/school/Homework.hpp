#pragma once

#include "school/Classes.hpp"
#include "words/Library.hpp"

namespace hangman {

// The two files of homework. Each carries a check, so that a damaged one is never half read.

constexpr std::string_view homeworkExtension = ".hangman";

// What goes home.
struct Homework {
    WordList list;
    Clues clues = Clues::OnRequest;
};

// What comes back.
struct HandIn {
    std::string pupil;
    WordSource list;
    std::string listName;
    std::vector<Result> results;
};

using HomeworkFile = std::variant<Homework, HandIn>;

std::string textOfHomework(const WordList& list, Clues clues, Library& library);
// It needs a name, and some results.
std::optional<Phrase> whyNoHandIn(const Player& pupil, const WordList& list,
                                  const std::vector<Result>& history);
// Throws Error for such a reason.
std::string textOfHandIn(const Player& pupil, const WordList& list, const std::vector<Result>& history);

// By its name or its first bytes, so also if it is damaged.
bool isHomeworkFile(const Path& file);
// Throws Error with the end of a sentence.
HomeworkFile readHomework(std::string_view bytes, Library& library);
// Throws FileError that names the file.
HomeworkFile readHomeworkFile(const Path& file, Library& library);

} // namespace hangman
