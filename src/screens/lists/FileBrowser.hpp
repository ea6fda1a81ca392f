#pragma once

#include "screens/lists/OpenFile.hpp"
#include "ui/Pager.hpp"

namespace hangman::screens {

// Lets the user browse for a file or a folder.
class FileBrowser final : public Screen {
public:
    FileBrowser(const Path& start, FileRequest request) : m_request(std::move(request)) { enter(start); }
    void show(ScreenContext& context) override;

private:
    struct Item {
        Path path;
        bool folder;
    };

    void enter(const Path& folder);

    FileRequest m_request;
    Path m_folder;
    std::vector<Item> m_items;
    ui::Pager m_pager;
};

} // namespace hangman::screens
