#pragma once

#include "screens/shell/ScreenContext.hpp"

namespace hangman::screens {

struct FileRequest {
    enum class Kind { File, Folder };

    Phrase title;
    // This must close the screen that asked, or throw FileError if it cannot use the path.
    std::function<void(ScreenContext&, const Path&)> take;
    Kind kind = Kind::File;
    Phrase hint; // It is the browser's footer.
};

// Uses the system's dialog if it can, and otherwise the game's own browser.
void askForFile(ScreenContext& context, const FileRequest& request);
// A list opens in the editor, and a homework file opens as if it were double-clicked.
void askForList(ScreenContext& context);

} // namespace hangman::screens
