#include "screens/PlayersScreen.hpp"

#include "core/Text.hpp"
#include "screens/Dialogs.hpp"
#include "screens/Page.hpp"

#include <utility>

namespace hangman::screens {
namespace {

void switchTo(Stage& stage, const Player& player) {
    if (player.id != stage.game.profile().player.id) {
        stage.game.switchPlayer(player);
        stage.game.start();
    }
    stage.remark(player.name.empty() ? "Hello!" : "Hello, " + player.name + "!");
    stage.close();
}

TextEntry::Setup namePrompt(const std::string& initial) {
    return {
        .title = "What is your name?", .placeholder = "Your name", .extraKeys = U"-'", .initial = initial};
}

} // namespace

void PlayersScreen::show(Stage& stage) {
    Ui& ui = stage.ui;
    if (std::exchange(m_stale, false))
        m_players = stage.data().roster.players();
    const Page page =
        showPage(stage, "Players", "Each player has records of their own. Nobody has to give a name.", 170);
    if (button(ui, {"new"}, "New player", page.headerSlot, Look::Primary, 19))
        ask(stage, namePrompt(""), [](Stage& later, const std::string& name) {
            switchTo(later, later.data().roster.named(text::capitalised(checkedName(name))));
        });
    // A class that has all taken names can still let a visitor play without one.
    std::vector<Player> players = m_players;
    if (players.empty() || !players.front().name.empty())
        players.insert(players.begin(), Player{});
    for (const Pager::Item& item :
         m_pager.show(ui, players.size(), page.body.limited(820, page.body.h), {64, 1, 10}))
        showPlayer(stage, players[item.index], item);
}

void PlayersScreen::showPlayer(Stage& stage, const Player& player, const Pager::Item& item) {
    Ui& ui = stage.ui;
    const bool current = player.id == stage.game.profile().player.id;
    const bool exists = !player.id.empty();
    card(ui, item.rect);
    Rect row = item.rect.inset(12, 11);
    const Rect badge = row.cutLeft(row.h, gap);
    ui.box(badge, badge.h, current ? Ink::Accent : Ink::Key);
    ui.label(text::encode(text::upper(text::decode(player.shownName()).front())), badge.inset(4),
             {22, current ? Ink::OnFill : Ink::Text, Weight::Bold});
    const Rect buttons = row.cutRight(std::min(380.0F, row.w * 0.66F), 8);
    ui.label(player.shownName(), row, {23, Ink::Text, Weight::Bold, Align::Left, Overflow::Elide});

    if (button(ui, {"switch", item.index}, current ? "Playing" : "Play", buttons.column(0, 3, 8),
               current ? Look::Selected : Look::Soft, 18))
        switchTo(stage, exists ? player : stage.data().roster.named(""));
    if (!exists)
        return;
    if (button(ui, {"rename", item.index}, player.name.empty() ? "Take a name" : "Rename",
               buttons.column(1, 3, 8), Look::Outline, 18))
        ask(stage, namePrompt(player.name), [this, player](Stage& later, const std::string& name) {
            later.game.renamePlayer(player, text::capitalised(text::tidy(name)));
            later.remark("Hello, " + text::capitalised(text::tidy(name)) + "! Your records are kept.");
            m_stale = true;
        });
    if (button(ui, {"delete", item.index}, "Delete", buttons.column(2, 3, 8), Look::Outline, 18))
        stage.open<Question>(Question::Setup{"Delete " + player.shownName() + "?",
                                             "All of this player’s records go too. That cannot be undone.",
                                             "Delete", [this, player](Stage& later) {
                                                 later.game.deletePlayer(player);
                                                 m_stale = true;
                                             }});
}

} // namespace hangman::screens
