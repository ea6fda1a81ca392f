#pragma once

#include "core/Task.hpp"
#include "players/Settings.hpp"
#include "ui/Ui.hpp"
#include "views/Artwork.hpp"

#include <string>

namespace hangman::screens {

// A progress bar and Cancel. It is shown while another thread has the screens, so it shares nothing with
// them.
class WaitCard {
public:
    // All that it needs to match them, copied before the work starts.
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
