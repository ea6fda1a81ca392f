#include "screens/round/Restart.hpp"

#include "core/Text.hpp"
#include "screens/shell/Page.hpp"

#include <vector>

namespace hangman::screens {

using namespace ui;

bool isRestartKey(const Typed& typed) {
    return text::lower(typed.character) == U'z' || typed.atZPlace;
}

Phrase describeRestartCost(Game& game) {
    if (Phrase own = game.labels().restartCost; !own.empty())
        return own;
    if (!game.round().restartIsLoss())
        return tr("This round will not count.");
    return game.traits().counts == Counts::ForThePlayer ? tr("This round will count as a loss.")
                                                        : tr("You will give up on this word.");
}

void showRestartRing(ScreenContext& context, Game& game, Rect rect, char32_t letter, float share) {
    Ui& ui = context.ui;
    constexpr int segments = 60;
    const std::vector<Paragraph> words{
        {tr("Keep holding to restart"), role::title},
        {describeRestartCost(game), role::body.in(game.round().restartIsLoss() ? Ink::Bad : Ink::Muted)}};
    const auto [dial, text] =
        columnOf(showCard(ui, rect), space::normal, tall::tile, heightOf(ui, words, rect.w, 0));
    showSpokenText(ui, text, words, 0);
    const float radius = (dial.h - tall::bar) / 2;
    std::vector<Vec> ring;
    for (int step = 0; step <= segments; ++step)
        ring.push_back(dial.centre() + direction(2 * pi * toFloat(step) / segments - pi / 2) * radius);
    ui.stroke(ring, tall::bar, Ink::Key);
    ui.stroke(leadingPart(ring, share), tall::bar, Ink::Accent);
    ui.label(verbatim(game.round().alphabet().shown({&letter, 1}, context.settings.letters)),
             Rect::around(dial.centre(), radius, radius), role::display);
}

void showRestartQuestion(Ui& ui, Game& game, Rect rect, const std::function<void()>& keepPlaying,
                         const std::function<void()>& restart) {
    const auto [text, buttons] = columnOf(showCard(ui, rect), space::normal, fill(), tall::mainButton);
    showSpokenText(ui, text,
                   {{tr("Restart?"), role::display}, {describeRestartCost(game), role::lead.muted()}});
    showButtons(ui, buttons,
                {{{"keep"}, tr("Keep playing"), keepPlaying},
                 {{"restart"}, tr("Restart ({restartKey})"), restart, Face::Primary, Key::Enter}});
}

} // namespace hangman::screens
