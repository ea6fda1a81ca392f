#pragma once

#include "core/LastSeen.hpp"
#include "screens/lists/ListPreview.hpp"
#include "screens/lists/PickingView.hpp"
#include "screens/shell/Dialogs.hpp"
#include "screens/shell/Screen.hpp"

namespace hangman::screens {

// Asks whether a list was read right, and lets the user add and remove words by clicking on them.
class CheckScreen final : public Screen {
public:
    struct Editor {
        std::function<void()> reread;
        std::function<void(Menu&)> offerOptions;
        // It is given the entries only if the user changed them.
        std::function<void(std::optional<std::vector<Entry>>)> take;
        Callback goOn;
    };

    CheckScreen(const ListPreview& preview, Editor editor)
        : m_preview(preview), m_editor(std::move(editor)) {}
    void show(ScreenContext& context) override;

private:
    void followPicks();
    void finish(ScreenContext& context);
    void showOptions(ScreenContext& context);
    void showText(ScreenContext& context, ui::Rect area);
    void showWords(ui::Ui& ui, ui::Rect area);

    const ListPreview& m_preview;
    Editor m_editor;
    LastSeen<std::size_t> m_readings;
    std::optional<WordPicker> m_picker;
    std::vector<Entry> m_entries;
    PickingView m_view;
    ui::Pager m_pager{ui::Pager::Rank::Second};
};

} // namespace hangman::screens
