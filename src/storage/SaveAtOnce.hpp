#pragma once

#include "storage/Store.hpp"

namespace hangman {

// Saves without the backlog, because a delayed write would miss a file that is about to move. Throws
// FileError.
void saveAtOnce(Store& store, FileKind kind, const Path& file, const nlohmann::ordered_json& document);

} // namespace hangman
