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

// Each name gets hair of its own, so that a child who cannot read yet can find their card.
void drawFaceOf(Ui& ui, const Player& player, Rect area, Ink ink) {
    const Vec centre = area.centre() + Vec{0, 4};
    const float radius = std::min(area.w, area.h) * 0.38F;
    const std::uint64_t looks = stableHash(player.name) >> 8U;
    ui.outline(Rect::around(centre, 2 * radius, 2 * radius), radius, ink, 4);
    for (const float side : {-0.34F, 0.34F})
        ui.stroke({centre + Vec{side, -0.15F} * radius}, 6, ink);
    ui.stroke(
        bowedLine(centre + Vec{-0.38F, 0.3F} * radius, centre + Vec{0.38F, 0.3F} * radius, -0.2F * radius), 3,
        ink);
    const int hairs = player.name.empty() ? 0 : 2 + static_cast<int>(looks % 5);
    for (int hair = 0; hair < hairs; ++hair) {
        const Vec way = direction(-pi / 2 + (toFloat(hair) - toFloat(hairs - 1) / 2) * 0.36F);
        ui.stroke(bowedLine(centre + way * radius, centre + way * (radius * 1.35F),
                            2 * (toFloat(looks / 5 % 3) - 1)),
                  3, std::array{Ink::Good, Ink::Bad, Ink::Accent}.at(looks / 15 % 3));
    }
}

void showNewPlayerCard(Stage& stage, Rect rect) {
    Ui& ui = stage.ui;
    const Interaction interaction = ui.interact({"new"}, "New player", rect);
    drawFace(ui, rect, 18, Look::Outline, interaction);
    const Vec centre = rect.at(0.5F, 0.4F);
    ui.stroke({centre - Vec{22, 0}, centre + Vec{22, 0}}, 6, Ink::Accent);
    ui.stroke({centre - Vec{0, 22}, centre + Vec{0, 22}}, 6, Ink::Accent);
    ui.label("New player", rect.inset(12).row(3, 5), {23, Ink::Text, Weight::Bold});
    if (interaction.activated)
        ask(stage, namePrompt(""), [](Stage& later, const std::string& name) {
            switchTo(later, later.data().roster.named(text::capitalised(checkedName(name))));
        });
}

} // namespace

void PlayersScreen::load(Stage& stage) {
    GameData& data = stage.data();
    m_cards.clear();
    for (const Player& player : data.roster.players())
        m_cards.push_back(
            {player, Journal(data.store, data.roster.folderOf(player), player.name).records().overall});
    if (m_cards.empty() || !m_cards.front().player.name.empty())
        m_cards.insert(m_cards.begin(), Card{});
}

void PlayersScreen::show(Stage& stage) {
    constexpr Vec cardSize{250, 212};
    if (std::exchange(m_stale, false))
        load(stage);
    Rect body =
        showPage(stage, "Who is playing?", "Each player has records of their own. Nobody has to give a name.")
            .body;
    const std::size_t count = m_cards.size() + 1;
    const std::size_t columns = std::min(count, static_cast<std::size_t>(body.w / cardSize.x + 0.1F));
    const std::size_t rows = (count + columns - 1) / columns;
    body = body.limited(toFloat(columns) * (cardSize.x + 40), toFloat(rows) * (cardSize.y + gap));
    for (const Pager::Item& item : m_pager.show(stage.ui, count, body, {cardSize.y, columns, gap})) {
        if (item.index == 0)
            showNewPlayerCard(stage, item.rect);
        else
            showCard(stage, m_cards[item.index - 1], item);
    }
}

void PlayersScreen::showCard(Stage& stage, const Card& shown, const Pager::Item& item) {
    Ui& ui = stage.ui;
    const Player& player = shown.player;
    const bool current = player.id == stage.game.profile().player.id;
    const bool exists = !player.id.empty();
    card(ui, item.rect);
    if (current)
        ui.outline(item.rect, 18, Ink::Accent, 3);
    Rect inside = item.rect.inset(14);
    Rect small = inside.cutBottom(38, 8);
    const Rect play = inside.cutBottom(44, 8);
    drawFaceOf(ui, player, inside.cutLeft(72, 10), current ? Ink::Accent : Ink::Text);
    const Tally& tally = shown.tally;
    ui.label(tally.played() == 0 ? "No rounds yet"
                                 : "Won " + text::grouped(static_cast<std::size_t>(tally.wins)) + " of " +
                                       text::grouped(static_cast<std::size_t>(tally.played())),
             inside.cutBottom(inside.h * 0.34F), {17, Ink::Muted, Weight::Regular, Align::Left});
    ui.label(player.shownName(), inside, {26, Ink::Text, Weight::Bold, Align::Left});

    if (button(ui, {"switch", item.index}, current ? "Playing" : "Play", play,
               current ? Look::Selected : Look::Primary, 19))
        switchTo(stage, exists ? player : stage.data().roster.named(""));
    const Look look = exists ? Look::Soft : Look::Disabled;
    if (button(ui, {"rename", item.index}, player.name.empty() ? "Take a name" : "Rename",
               small.cutLeft(small.w * 0.56F, 8), look, 17))
        ask(stage, namePrompt(player.name), [this, player](Stage& later, const std::string& typed) {
            const std::string name = text::capitalised(checkedName(typed));
            later.game.renamePlayer(player, name);
            later.remark("Hello, " + name + "! Your records are kept.");
            m_stale = true;
        });
    if (button(ui, {"delete", item.index}, "Delete", small, look, 17))
        stage.open<Question>(Question::Setup{"Delete " + player.shownName() + "?",
                                             "All of this player’s records go too. That cannot be undone.",
                                             "Delete", [this, player](Stage& later) {
                                                 later.game.deletePlayer(player);
                                                 m_stale = true;
                                             }});
}

} // namespace hangman::screens
