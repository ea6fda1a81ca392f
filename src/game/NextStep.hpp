#pragma once

#include "game/Dealer.hpp"

namespace hangman {

using DealMaker = std::function<Deal(const Dealer&)>;

// Why a list is being played, which decides where its summary leads.
struct ListPurpose {
    enum class Kind { Nothing, Class, Homework };
    Kind kind = Kind::Nothing;
    std::string classId;
    // It is empty in free play, and in a game that was saved before there were assignments.
    std::string assignmentId;
};

// Leaves the mode, for a round of the player's own choice.
struct ToOrdinaryRound {};

// Opens a screen that belongs to a mode, such as the Journey's map.
struct ToModeScreen {
    std::string_view mode;
};

// The page at the end of a game of several rounds.
struct Summary {
    Phrase title;
    Phrase headline;
    Phrase remark;
    Phrase footer;
    std::vector<Entry> missed;
    std::vector<Entry> won;
    std::optional<WordSource> report;
    DealMaker practice; // It is empty if there is nothing to practise.
    ListPurpose purpose;
    std::optional<Deal> finalDeal; // A game that ends early is saved as this deal, so that it is not resumed.
};

// Asks a player to type the next word.
struct SecretWanted {
    Phrase request;
    std::function<DealMaker(const Entry&)> take;
};

// What follows a round, or the press of a mode's button.
using NextStep = std::variant<Deal, ToOrdinaryRound, ToModeScreen, Summary, SecretWanted>;
using ModeAction = std::function<NextStep(const Deal&, const Dealer&)>;

} // namespace hangman
