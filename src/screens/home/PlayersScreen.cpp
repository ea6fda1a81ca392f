#include "screens/home/PlayersScreen.hpp"

#include "screens/shell/Page.hpp"
#include "screens/shell/PicturePicker.hpp"
#include "screens/shell/Prompts.hpp"
#include "views/Icons.hpp"

namespace hangman::screens {

using namespace ui;

void PlayersScreen::load() {
    m_cards.clear();
    for (const Player& player : m_roster.players())
        m_cards.push_back({player, player.isPupil()                  ? Tally()
                                   : player.id == m_game.player().id ? m_game.records().overall
                                                                     : m_roster.logOf(player).lastTally()});
    if (m_cards.empty() || !m_cards.front().player.name.empty())
        m_cards.insert(m_cards.begin(), Card{});
    if (m_then)
        m_cards.erase(m_cards.begin());
}

void PlayersScreen::switchTo(ScreenContext& context, const Player& player) {
    const auto change = [this, player](ScreenContext& later) {
        m_admin.playAs(player);
        later.remark = player.name.empty() ? tr("Hello!") : tr("Hello, {name}!", {{"name", player.name}});
        if (m_then)
            m_then(later);
        else
            later.navigator.close();
    };
    if (player.id == m_game.player().id)
        change(context);
    else
        confirmName(context, player, change);
}

void PlayersScreen::askForPicture(ScreenContext& context, const Player& player) {
    const auto ask = [this, player](ScreenContext& later) {
        askForPortrait(later, player.picture(), [this, player](const std::string& emoji) {
            m_admin.setPicture(player.id.empty() ? m_roster.named("") : player, emoji);
            load();
        });
    };
    if (player.id == m_game.player().id)
        ask(context);
    else
        asTeacher(context, ask);
}

void PlayersScreen::show(ScreenContext& context) {
    constexpr Vec cardSize{240, 212};
    const Rect body =
        showPage(context, {tr("Who is playing?"),
                           tr("Each player has their own records and look. Click a picture to change it.")});
    const std::size_t count = m_cards.size() + 1;
    const Pager::Grid grid = Pager::Grid{cardSize.y, 1, space::normal}.fitting(body, cardSize.x, count);
    for (const Pager::Item& item :
         m_pager.show(context.ui, count,
                      body.limited(toFloat(grid.columns) * measure::side, grid.heightFor(count)), grid)) {
        if (item.index == 0)
            showNewPlayer(context, item.rect);
        else
            showPlayer(context, m_cards[item.index - 1], item);
    }
}

void PlayersScreen::showNewPlayer(ScreenContext& context, Rect rect) {
    Ui& ui = context.ui;
    const Phrase label = tr("New player");
    const Interaction interaction = ui.interact({"new"}, label, rect);
    drawFace(ui, rect, corner::card, Face::Outline, interaction);
    const auto [icon, text] =
        columnOf(rect.inset(space::normal), 0, tall::header + space::wide, ui.lineOf(role::lead));
    views::drawIcon(ui, views::Icon::Plus, icon);
    ui.label(label, text, role::lead.bold());
    if (interaction.activated)
        askForName(
            context, tr("What is your name?"), "",
            [this](ScreenContext& later, const std::string& name) { switchTo(later, m_roster.named(name)); });
}

void PlayersScreen::showPlayer(ScreenContext& context, const Card& shown, const Pager::Item& item) {
    Ui& ui = context.ui;
    const Player& player = shown.player;
    const bool current = player.id == m_game.player().id && !m_then;
    const bool exists = !player.id.empty();
    card(ui, item.rect);
    if (current)
        ui.outline(item.rect, corner::card, Ink::Accent, pen::thick);
    const auto [top, main, small] = columnOf(item.rect.inset(space::normal), space::snug, fill(),
                                             tall::control, tall::control - space::tight);
    const auto [portrait, text] = rowOf(top, space::snug, tall::header, fill());
    const Rect frame = portrait.limited(tall::header, tall::header);
    if (pressable(ui, {"portrait", item.index}, tr("Change the picture"), frame, Face::Soft).pressed)
        askForPicture(context, player);
    ui.detail(player.shownName());
    ui.picture(player.picture(), frame.inset(space::snug));
    const Tally& tally = shown.tally;
    showParagraphs(ui, text,
                   {{player.shownName(), role::lead.bold().left().wrapped()},
                    {player.isPupil() ? Phrase()
                     : tally.played() == 0
                         ? tr("No rounds yet")
                         : tr("Won {won} of {played}", {{"won", tally.wins}, {"played", tally.played()}}),
                     role::note.muted().left()}},
                   0);

    showButtons(ui, main,
                {{{"switch", item.index},
                  current ? tr("Playing") : tr("Play"),
                  [&] { switchTo(context, exists ? player : m_roster.named("")); },
                  current ? Face::Selected : Face::Primary}});
    ui.detail(player.shownName());
    const Face face = exists ? Face::Soft : Face::Disabled;
    showButtons(
        ui, small,
        {{{"rename", item.index},
          player.name.empty() ? tr("Add a name") : tr("Rename"),
          [&] { askToRename(context, player); },
          face},
         {{"delete", item.index},
          tr("Delete"),
          [&] { asTeacher(context, [this, player](ScreenContext& later) { askToDelete(later, player); }); },
          face}});
}

void PlayersScreen::askToRename(ScreenContext& context, const Player& player) {
    const auto ask = [this, player](ScreenContext& now) {
        askForName(now, tr("What is your name?"), player.name,
                   [this, player](ScreenContext& later, const std::string& name) {
                       m_admin.rename(player, name);
                       later.remark = tr("Hello, {name}! Your records are kept.", {{"name", name}});
                       load();
                   });
    };
    // Changing an existing name needs the teacher, so that pupils cannot rename each other.
    if (player.name.empty())
        ask(context);
    else
        asTeacher(context, ask);
}

void PlayersScreen::askToDelete(ScreenContext& context, const Player& player) {
    const auto remove = [this, player](ScreenContext&) {
        m_admin.remove(player);
        load();
    };
    askWhether(context, tr("Delete {name}?", {{"name", player.shownName()}}),
               tr("The player and their records go to the bin, under Lists and classes."),
               {{tr("Delete"), remove}});
}

} // namespace hangman::screens
