#pragma once

#include "school/Classes.hpp"

// Adding the names of a register to a class.
namespace hangman {

// A name of the register that another player has already.
struct Namesake {
    std::size_t line; // It counts the register's names from 0.
    std::string name;
    // They may be the same child. There is nobody here if the other one is in this class, and so cannot be.
    std::optional<Player> candidate;
};

// By line. A player with an id is the same child, and one with only a name is a new pupil of that name.
using NameAnswers = std::map<std::size_t, Player>;

struct Enrolment {
    SchoolClass schoolClass;
    std::size_t added = 0;
    std::vector<Phrase> notes;
};

std::vector<Namesake> namesakesIn(Classes& classes, std::string_view className,
                                  const std::vector<std::string>& names);

// Makes the class and the group if they are new, and adds nobody twice. A namesake with no answer is a new
// pupil, with a number after their name. Throws Error.
Enrolment enrol(Classes& classes, std::string_view className, const std::vector<std::string>& names,
                const NameAnswers& answers = {}, std::string_view group = {});

} // namespace hangman
