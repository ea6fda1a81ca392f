#pragma once

#include "game/Game.hpp"
#include "modes/journey/JourneyMode.hpp"
#include "screens/shell/ScreenContext.hpp"
#include "ui/Widgets.hpp"

namespace hangman::screens {

// Returns the caption of the Journey's tile on Home.
Phrase newsOfJourney(Game& game);

// Shows the map, and under it the next step: the start, a choice, the current word or the summary.
class JourneyScreen final : public Screen {
public:
    JourneyScreen(Game& game, Library& library, JourneyRules rules);

    void show(ScreenContext& context) override;

private:
    enum class Step { SetOut, ChoosePerk, ChoosePath, CarryOn, Summary };

    Phrase footer() const;
    void setOut(ScreenContext& context);
    void goOnward(ScreenContext& context);
    // Returns the tile that was chosen, by a click or by its number.
    std::optional<std::size_t> showChoice(ui::Ui& ui, ui::Rect area, const Phrase& question,
                                          const std::vector<ui::Tile>& tiles) const;
    void showSetOut(ScreenContext& context, ui::Rect area);
    void showPerkChoice(ScreenContext& context, ui::Rect area);
    void showPathChoice(ScreenContext& context, ui::Rect area);
    void showCarryOn(ScreenContext& context, ui::Rect area);
    void showSummary(ScreenContext& context, ui::Rect area);

    Game& m_game;
    Library& m_library;
    JourneyRules m_rules;
    Journey m_journey;
    Step m_step = Step::SetOut;
    std::optional<double> m_openedAt;
};

} // namespace hangman::screens
