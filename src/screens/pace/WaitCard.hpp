#pragma once

#include "core/Task.hpp"
#include "players/Settings.hpp"
#include "ui/Ui.hpp"
#include "views/Artwork.hpp"

#include <string>

namespace hangman::screens {

// Shows a progress bar and Cancel. It shares nothing with the screens, because another thread is running them
// meanwhile.
class WaitCard {
public:
    // Holds what the card needs to look like the screens. It is copied before the work starts.
    struct Look {
        Look(Settings chosen, const Catalog& say);

        Settings settings;
        std::string title;
        std::string cancel;
    };

    explicit WaitCard(const Path& resources);

    ui::Frame show(const ui::Input& input, const Look& look, const ui::Picture& behind, TaskWatch& watch);
    ui::Fonts& fonts() { return m_fonts; }

private:
    void drawProgress(ui::Rect track, float share, bool mayMove);

    ui::Fonts m_fonts;
    views::Artwork m_artwork;
    Catalog m_english;
    ui::Ui m_ui;
};

} // namespace hangman::screens
