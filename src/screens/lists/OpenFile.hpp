#pragma once

#include "screens/shell/ScreenContext.hpp"

namespace hangman::screens {

struct FileRequest {
    enum class Kind { File, Folder };

    Phrase title;
    // It closes the screen that asked, unless it throws FileError for what it cannot use.
    std::function<void(ScreenContext&, const Path&)> take;
    Kind kind = Kind::File;
};

// With the system's dialog, or else with the game's own browser.
void askForFile(ScreenContext& context, const FileRequest& request);
// A list opens in the editor, and homework as it would by a double click.
void askForList(ScreenContext& context);

} // namespace hangman::screens
