#pragma once

#include "screens/Stage.hpp"

namespace hangman::screens {

// Finds a list among the user's files, and opens it in the editor.
class FileBrowser final : public Screen {
public:
    explicit FileBrowser(const Path& folder) { enter(folder); }
    void show(Stage& stage) override;

private:
    struct Item {
        Path path;
        bool folder;
    };

    void enter(const Path& folder);

    Path m_folder;
    std::vector<Item> m_items;
    Pager m_pager;
};

} // namespace hangman::screens
