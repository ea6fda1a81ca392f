#include "screens/lists/ListsScreen.hpp"

#include "core/Task.hpp"
#include "import/ListWriter.hpp"
#include "modes/PlayThrough.hpp"
#include "modes/Teams.hpp"
#include "screens/classroom/Handouts.hpp"
#include "screens/classroom/TeamsScreen.hpp"
#include "screens/lists/ListEditor.hpp"
#include "screens/lists/OpenFile.hpp"
#include "screens/shell/Choosing.hpp"
#include "screens/shell/Page.hpp"
#include "screens/shell/Prompts.hpp"
#include "views/Charts.hpp"

#include <algorithm>

namespace hangman::screens {

using namespace ui;

namespace {

// Numbers and not words, since this screen is on the projector just before they are guessed.
void showListStats(Ui& ui, const WordList& list, const Tally& tally, Rect area) {
    const auto clues =
        std::ranges::count_if(list.entries, [](const Entry& entry) { return !entry.clue.empty(); });
    const auto stats = std::to_array<Stat>({{tr("Words"), number(list.entries.size())},
                                            {tr("With clues"), number(clues)},
                                            {trIn("words", "Won"), number(tally.wins)},
                                            {trIn("words", "Missed"), number(tally.losses)}});
    for (std::size_t i = 0; i < stats.size(); ++i) {
        const Rect tile =
            area.limited(area.w, tall::tile + space::normal).column(i, stats.size(), space::normal);
        ui.box(tile, corner::control, Ink::Bar);
        views::showStat(ui, tile, stats.at(i));
    }
}

} // namespace

void ListsScreen::arrive(Stage& stage) {
    m_tools.shelf.refresh();
    if (const WordSource& playing = m_tools.game.deal().source;
        playing.supplied() && !playing.builtIn() && !playing.forBeginners())
        m_tab = Tab::ReadyMade;
    if (!m_tools.classes.all().empty())
        m_tab = Tab::Classes;
    if (m_tools.drafts.anyWaiting())
        asTeacher(stage, [this](Stage& later) {
            if (auto draft = m_tools.drafts.claim()) {
                later.open<ListEditor>(m_tools, std::move(*draft), ListEditor::Origin::Recovered);
                later.remark = tr("This was still unsaved when the game last closed.");
            }
        });
}

void ListsScreen::show(Stage& stage) {
    Ui& ui = stage.ui;
    if (!std::exchange(m_opened, true))
        arrive(stage);
    const std::array footers{tr("Word and Excel files, text, CSV and flash cards all open as they are"),
                             tr("Each word has a model-written sentence"),
                             tr("A class needs no account. Only names are kept, and only on this computer.")};
    const auto open = [&] { asTeacher(stage, [this](Stage& later) { askForList(later, m_tools); }); };
    const auto startNew = [&] {
        asTeacher(stage, [this](Stage& later) {
            m_tab = Tab::Own;
            later.open<ListEditor>(m_tools, Draft{newPlaceOnShelf()});
        });
    };
    const Rect body = showPage(
        stage,
        {tr("Lists and classes"),
         footers.at(static_cast<std::size_t>(m_tab)),
         {{{"open"}, tr("Open a file"), open, Face::Soft},
          {{"new"}, trIn("list", "New"), startNew, m_tab == Tab::Classes ? Face::Soft : Face::Primary}}});
    const auto [tabs, area] =
        columnOf(body.limited(measure::page, body.h), space::normal, tall::control, fill());
    const std::vector<Phrase> titles{tr("Your own"), tr("Ready-made for schools"), tr("Classes")};
    if (const auto chosen = segmented(ui, "shelf", titles, static_cast<std::size_t>(m_tab),
                                      rowOf(tabs, 0, widthOfSegmented(ui, titles).padded(space::wide))[0])) {
        m_tab = static_cast<Tab>(*chosen);
        m_pager.turnTo(0);
    }
    if (m_tab == Tab::Classes)
        m_classes.show(stage, area);
    else
        showLists(stage, area);
}

void ListsScreen::showLists(Stage& stage, Rect area) {
    Ui& ui = stage.ui;
    const std::vector<SharedList> lists =
        m_tab == Tab::Own ? m_tools.shelf.lists() : m_tools.library.schoolLists();
    if (lists.empty()) {
        showEmptyState(stage, area, tr("No lists yet"),
                       tr("Press New and paste this week’s words, with clues or without. You will be playing "
                          "them in half a minute."));
        return;
    }
    const auto listed = [&](const WordSource& source) {
        return std::ranges::find(lists, source, &WordList::source);
    };
    if (listed(m_chosen) == lists.end())
        m_chosen = listed(m_tools.game.deal().source) != lists.end() ? m_tools.game.deal().source
                                                                     : lists.front()->source;

    const auto [names, chosen] = splitBody(ui, area, 0.36F, 0.34F);
    showNames(stage, lists, names);
    showChosen(stage, *listed(m_chosen), showCard(ui, chosen));
}

void ListsScreen::showNames(Stage& stage, const std::vector<SharedList>& lists, Rect area) {
    Ui& ui = stage.ui;
    const Rect inside = showPanel(ui, area, trn("{count} list", "{count} lists", lists.size()));
    for (const Pager::Item& item : m_pager.show(ui, lists.size(), inside, {tall::control, 1, space::snug})) {
        const WordList& list = *lists[item.index];
        const Phrase title = listTitle(list.source, list.name);
        const Pressable control = pressable(ui, {"list", item.index}, title, item.rect,
                                            list.source == m_chosen ? Face::Selected : Face::Soft);
        Rect text = item.rect.inset(space::normal, space::tight);
        if (!list.icons.empty())
            ui.picture(list.icons.begin()->second, text.cutLeft(tall::line - space::tight, space::snug));
        ui.label(title, text, role::body.bold().left().elided().in(control.ink));
        if (control.pressed)
            m_chosen = list.source;
    }
}

void ListsScreen::showChosen(Stage& stage, const SharedList& list, Rect area) {
    Ui& ui = stage.ui;
    Game& game = m_tools.game;
    const auto [name, stats, clues, main, more, manage] =
        columnOf(area, space::normal, ui.lineOf(role::title), fill().atLeast(2 * tall::control),
                 tall::control, tall::mainButton, tall::button, tall::control);
    const Phrase title = listTitle(list->source, list->name);
    showGist(ui, name, {{title, role::title.left()}});
    showListStats(ui, *list, tallyAt(game.records().byList, list->source.stored()), stats);
    if (const auto chosen =
            segmented(ui, "clues", {tr("Clue on request"), tr("Clue always shown"), tr("Spelling test")},
                      static_cast<std::size_t>(m_clues), clues))
        m_clues = static_cast<Clues>(*chosen);

    const Phrase playLabel = list->entries.size() > Series::maxWords
                                 ? trn("Play {count} of them", "Play {count} of them", Series::maxWords)
                                 : tr("Play it through");
    showButtons(ui, main,
                {{{"through"},
                  playLabel,
                  [&] { startOrCarryOn(stage, game, playThrough(list, m_clues)); },
                  Face::Primary}});
    const auto playInTeams = [&] {
        startOrCarryOn(stage, game, anyTeamGameOn(list->source),
                       [this, list](Stage& later) { later.open<TeamsScreen>(m_tools.game, list, m_clues); });
    };
    showButtons(ui, more,
                {{{"teams"}, tr("Play in teams"), playInTeams, Face::Soft},
                 {{"report"},
                  tr("Report"),
                  [&] {
                      showReport(stage, {list->source, list->name});
                  },
                  Face::Soft},
                 {{"print"}, tr("Print"), [&] { askToPrint(stage, m_tools, list); }, Face::Soft},
                 {{"homework"},
                  tr("Homework"),
                  [&] { askAboutHomework(stage, m_tools, list, m_clues); },
                  Face::Soft}});
    if (list->source.supplied())
        ui.label(titled(list->credit), manage, role::caption.wrapped());
    else
        showOwnActions(stage, list, manage);
}

void ListsScreen::showOwnActions(Stage& stage, const SharedList& list, Rect area) {
    const auto edit = [this, list](Stage& later) {
        const Stoppable stoppable;
        later.open<ListEditor>(m_tools, Draft{list->source, fingerprintOf(*list), list->name, list->language,
                                              listAsEditableText(*list, m_tools.library),
                                              pictureChoicesOf(*list, m_tools.library), list->accents});
    };
    const auto save = [this, list](Stage& later) {
        tellWhereSaved(later, m_tools.documents.saveCsv(list->name, listAsTable(*list, m_tools.library)));
    };
    showButtons(stage.ui, area,
                {{{"edit"}, tr("Edit"), [&] { asTeacher(stage, edit); }},
                 {{"export"}, tr("Export"), [&] { asTeacher(stage, save); }},
                 {{"delete"}, tr("Delete"), [&] {
                      asTeacher(stage, [this, list](Stage& later) { askToDelete(later, list); });
                  }}});
}

void ListsScreen::askToDelete(Stage& stage, const SharedList& list) {
    const auto remove = [this, list](Stage&) {
        m_tools.shelf.remove(list->source);
        m_tools.game.choose(m_tools.game.choice());
    };
    askWhether(
        stage, tr("Delete this list?"),
        tr("“{list}” goes to the bin, under Classes. The players’ records stay.", {{"list", list->name}}),
        {{tr("Delete"), remove}});
}

} // namespace hangman::screens
