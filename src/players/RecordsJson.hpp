#pragma once

#include "players/Records.hpp"
#include "storage/Json.hpp"

namespace hangman {

Json resultJson(const Result& result);
Result readResult(const Fields& fields);
Json recordsJson(const Records& records);
Records readRecords(const Fields& fields);

} // namespace hangman
