#pragma once

#include "game/Mode.hpp"
#include "storage/Json.hpp"

namespace hangman {

Json dealJson(const Deal& deal);
// Replays the moves. Empty if too little of the deal can be read, or if its mode is not in the book.
std::optional<Deal> readDeal(const Fields& fields, std::string idIfNone, const ModeBook& modes);

} // namespace hangman
