#pragma once

#include "game/Game.hpp"
#include "modes/journey/JourneyMode.hpp"
#include "screens/shell/ScreenContext.hpp"
#include "ui/Widgets.hpp"

namespace hangman::screens {

// Shows the map of the Journey that is being played, and under it a choice, the perks or the summary.
class JourneyScreen final : public Screen {
public:
    JourneyScreen(Game& game, JourneyRules rules);

    void show(ScreenContext& context) override;

private:
    enum class Step { ChoosePerk, ChoosePath, CarryOn, Summary };

    Phrase footer() const;
    void showPack(ScreenContext& context, ui::Rect rect) const;
    void goOnward(ScreenContext& context);
    // Returns the tile that was chosen, by a click or by its number.
    std::optional<std::size_t> showChoice(ScreenContext& context, ui::Rect area, const Phrase& question,
                                          const std::vector<ui::Tile>& tiles) const;

    void showPerkChoice(ScreenContext& context, ui::Rect area);
    void showPathChoice(ScreenContext& context, ui::Rect area);
    void showCarryOn(ScreenContext& context, ui::Rect area);
    void showSummary(ScreenContext& context, ui::Rect area);

    Game& m_game;
    JourneyRules m_rules;
    Journey m_journey;
    Step m_step;
    std::optional<double> m_openedAt;
};

} // namespace hangman::screens
