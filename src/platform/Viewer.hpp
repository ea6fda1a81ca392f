#pragma once

#include "platform/Files.hpp"

namespace hangman {

// Opens a file in the system's default program for it, and does not wait.
void openInViewer(const Path& file);

} // namespace hangman
