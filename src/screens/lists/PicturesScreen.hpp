#pragma once

#include "screens/lists/ListPreview.hpp"

namespace hangman::screens {

// Each word of the list in the editor, with its picture. A click changes or removes that.
class PicturesScreen final : public Screen {
public:
    PicturesScreen(ListPreview& preview, Library& library) : m_preview(preview), m_library(library) {}
    void show(ScreenContext& context) override;

private:
    ListPreview& m_preview;
    Library& m_library;
    ui::Pager m_pager;
};

} // namespace hangman::screens
