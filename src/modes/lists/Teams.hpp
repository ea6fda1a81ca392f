#pragma once

#include "modes/lists/ListMode.hpp"

namespace hangman {

struct Teams {
    static constexpr std::size_t most = 6;
    enum class Turns { Equal, EveryWord };

    std::vector<std::string> names; // An empty name is shown as a number.
    Turns turns = Turns::Equal;
};

Phrase nameOfTeam(const std::string& name, std::size_t side);

// Plays a list with teams taking turns.
ModeEntry teamGame(SharedList list, const Teams& teams, Clues clues);
DealFilter anyTeamGameOn(const WordSource& list);
SharedMode readTeams(const Fields& file);

} // namespace hangman
