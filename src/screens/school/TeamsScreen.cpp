#include "screens/school/TeamsScreen.hpp"

#include "screens/round/Scoreboard.hpp"
#include "screens/shell/Page.hpp"
#include "screens/shell/Playing.hpp"
#include "screens/shell/Prompts.hpp"

namespace hangman::screens {

using namespace ui;

void TeamsScreen::show(ScreenContext& context) {
    Ui& ui = context.ui;
    const Rect body = showPage(context, {tr("Play in teams"), tr("Click a team to give it a name")});
    const auto [question, counts, tiles, turns, start] =
        columnOf(showCard(ui, body.limited(measure::dialog + tall::control, measure::narrow)), space::normal,
                 ui.lineOf(role::title), tall::control, fill(), tall::control, tall::mainButton);
    showSpokenText(ui, question, {{tr("How many teams?"), role::title}});
    std::vector<Phrase> numbers;
    for (std::size_t count = 2; count <= Teams::most; ++count)
        numbers.push_back(number(count));
    if (const auto chosen = segmented(ui, "count", numbers, m_teams.names.size() - 2,
                                      counts.limited(measure::side + tall::header, counts.h)))
        m_teams.names.resize(*chosen + 2);

    const std::size_t teamCount = m_teams.names.size();
    const std::size_t rows = teamCount > 3 ? 2 : 1;
    const std::size_t columns = (teamCount + rows - 1) / rows;
    for (std::size_t side = 0; side < teamCount; ++side) {
        const Phrase name = nameOfTeam(m_teams.names[side], side);
        const Rect tile = tiles.cell(side, columns, rows, space::normal).limited(tiles.w, tall::tile);
        const Interaction interaction = ui.interact({"team", side}, name, tile);
        ui.draw(Box{tile, corner::card, colourOfTeam(side),
                    ui.theme()[interaction.hovered ? Ink::Text : Ink::Edge], pen::thin});
        ui.label(name, tile.inset(space::snug), role::lead.bold().wrapped(), inkOnPale);
        if (interaction.activated)
            askForName(
                context, tr("Name the team"), m_teams.names[side],
                [this, side](ScreenContext&, const std::string& typed) { m_teams.names[side] = typed; });
    }
    if (const auto chosen = segmented(ui, "turns", {tr("Equal turns"), tr("Every word")},
                                      static_cast<std::size_t>(m_teams.turns), turns))
        m_teams.turns = static_cast<Teams::Turns>(*chosen);
    showButtons(
        ui, start,
        {{{"start"},
          tr("Start the game"),
          [&] { play(context, m_game, teamGame(m_list, m_teams, m_clues), Game::IfHalfPlayed::StartAgain); },
          Face::Primary,
          Key::Enter}});
}

} // namespace hangman::screens
