#include "screens/pace/WaitCard.hpp"

#include "ui/Widgets.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace hangman::screens {

using namespace ui;

WaitCard::Look::Look(Settings chosen, const Catalog& say)
    : settings(std::move(chosen)), title(say(tr("Working on it…"))), cancel(say(tr("Cancel"))) {}

WaitCard::WaitCard(const Path& resources)
    : m_fonts(resources / "fonts"),
      m_artwork(resources, [](const Phrase& /*toldByTheScreens*/) {}, {Settings{}.theme, Settings{}.figure}),
      m_ui(m_fonts, m_english, {}) {}

// If the work reports no progress, a short bar moves back and forth.
void WaitCard::drawProgress(Rect track, float share, bool mayMove) {
    m_ui.box(track, track.h, Ink::Key);
    const float width = share > 0 ? std::max(track.h, track.w * share) : track.w / 4;
    const float swing = mayMove ? toFloat(1 - std::cos(3 * m_ui.time())) / 2 : 0.5F;
    m_ui.box({track.x + (share > 0 ? 0 : (track.w - width) * swing), track.y, width, track.h}, track.h,
             Ink::Accent);
}

Frame WaitCard::show(const Input& input, const Look& look, const Picture& behind, TaskWatch& watch) {
    const Settings& settings = look.settings;
    m_ui.begin(input, m_artwork.theme(settings.theme),
               {toFloat(settings.textSize) / 100, settings.reducedMotion});
    m_ui.draw(Box{m_ui.canvas(), 0, Colour{0, 0, 0, 150}});
    const Extent line = m_ui.lineOf(role::title);
    const Rect area =
        m_ui.canvas()
            .inset(space::roomy)
            .limited(measure::narrow,
                     sumOf(space::wide, {line, tall::bar, tall::button}).full() + 2 * space::wide);
    card(m_ui, area);

    const auto [title, bar, button] =
        columnOf(area.inset(space::wide), space::wide, line, tall::bar, tall::button);
    m_ui.label(verbatim(look.title), title, role::title);
    drawProgress(bar, watch.share, !settings.reducedMotion);
    showButtons(m_ui, button.limited(measure::side, button.h),
                {{{"stop"},
                  verbatim(look.cancel),
                  [&] { watch.stopAsked = true; },
                  watch.stoppable && !watch.stopAsked ? Face::Outline : Face::Disabled,
                  Key::Escape}});

    Frame frame = m_ui.end();
    if (Picture& own = frame.picture; behind.windowSize == own.windowSize && behind.scale == own.scale)
        own.layers.insert(own.layers.begin(), behind.layers.begin(), behind.layers.end());
    return frame;
}

} // namespace hangman::screens
