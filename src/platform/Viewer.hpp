#pragma once

#include "platform/Files.hpp"

namespace hangman {

// Hands a file to whichever program the system opens its kind with, and does not wait.
void openInViewer(const Path& file);

} // namespace hangman
