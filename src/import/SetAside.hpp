#pragma once

#include "import/ListReading.hpp"

namespace hangman {

struct SetAside {
    std::size_t line;
    std::string text;
    Phrase reason;
};

// Returns all the text that is in no entry, in the order of its lines.
std::vector<SetAside> textSetAside(const ListReading& reading);

} // namespace hangman
