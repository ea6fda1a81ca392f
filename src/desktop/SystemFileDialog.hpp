#pragma once

#include "screens/shell/FileDialog.hpp"

namespace hangman::desktop {

// Opens Windows' own dialog, or else zenity's or KDialog's. Returns null if there is none.
std::unique_ptr<screens::FileDialog> openSystemFileDialog(const std::string& title, const Path& folder);

} // namespace hangman::desktop
