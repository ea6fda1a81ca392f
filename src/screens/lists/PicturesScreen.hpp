#pragma once

#include "screens/lists/ListPreview.hpp"

namespace hangman::screens {

// Shows each word of the list being edited with its picture. A click changes or removes the picture.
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
