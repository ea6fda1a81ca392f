#pragma once

#include "screens/shell/FileDialog.hpp"

namespace hangman::desktop {

// Opens Windows' own dialog, or else zenity's or KDialog's. If there is none, the dialog fails.
std::unique_ptr<screens::FileDialog> openSystemFileDialog(const std::string& title, const Path& folder);

} // namespace hangman::desktop
