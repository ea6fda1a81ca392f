#pragma once

#include "play/Deal.hpp"
#include "storage/Json.hpp"

namespace hangman {

Json dealJson(const Deal& deal);
// Replays the moves. Empty if too little of the deal can be read.
std::optional<Deal> readDeal(const Fields& fields, std::string id);
std::optional<Date> readDate(const Fields& fields, const std::string& key);

} // namespace hangman
