#pragma once

#include "import/ListReading.hpp"

namespace hangman {

// Returns the first sign that a reading may be wrong.
std::optional<Doubt> doubtAbout(const ListReading& reading);

} // namespace hangman
