#pragma once

#include "ui/Input.hpp"

namespace hangman::desktop {

ui::Clipboard systemClipboard();

} // namespace hangman::desktop
