#include "screens/lists/ListsScreen.hpp"

#include "core/Task.hpp"
#include "import/ListWriter.hpp"
#include "modes/lists/PlayThrough.hpp"
#include "modes/lists/Teams.hpp"
#include "screens/lists/OpenFile.hpp"
#include "screens/school/Handouts.hpp"
#include "screens/school/TeamsScreen.hpp"
#include "screens/shell/Page.hpp"
#include "screens/shell/Playing.hpp"
#include "screens/shell/Prompts.hpp"
#include "views/Charts.hpp"
#include "words/Pictures.hpp"

#include <algorithm>

namespace hangman::screens {

using namespace ui;

namespace {

// Shows counts instead of words, since a class may see this screen just before guessing them.
void showListStats(Ui& ui, const WordList& list, const std::optional<Tally>& tally, Rect area) {
    const auto clues =
        std::ranges::count_if(list.entries, [](const Entry& entry) { return !entry.clue.empty(); });
    std::vector<Stat> stats{{tr("Words"), number(list.entries.size())}, {tr("With clues"), number(clues)}};
    if (tally)
        stats.insert(stats.end(), {{trIn("words", "Won"), number(tally->wins)},
                                   {trIn("words", "Missed"), number(tally->losses)}});
    for (std::size_t i = 0; i < stats.size(); ++i) {
        const Rect tile =
            area.limited(area.w, tall::tile + space::normal).column(i, stats.size(), space::normal);
        ui.box(tile, corner::control, Ink::Bar);
        views::showStat(ui, tile, stats.at(i));
    }
}

} // namespace

void ListsScreen::arrive(ScreenContext& context) {
    m_ownLists.refresh();
    if (const WordSource& playing = m_game.deal().source;
        playing.supplied() && !playing.builtIn() && !playing.forBeginners())
        m_tab = Tab::ReadyMade;
    if (!m_classes.all().empty())
        m_tab = Tab::Classes;
    if (m_drafts.anyWaiting())
        asTeacher(context, [this](ScreenContext& later) {
            if (auto draft = m_drafts.claim()) {
                later.navigator.goTo(EditList{std::move(*draft), EditList::Origin::Recovered});
                later.remark = tr("This was still unsaved when the game last closed.");
            }
        });
}

void ListsScreen::show(ScreenContext& context) {
    Ui& ui = context.ui;
    if (!m_opened) {
        m_opened = true;
        arrive(context);
    }
    const std::array footers{tr("You can open Word, Excel, text, CSV and flash card files"),
                             tr("Each word has a model-written sentence"),
                             tr("A class needs no account. Only names are kept, and nothing goes online.")};
    const auto open = [&] { asTeacher(context, askForList); };
    const auto startNew = [&] {
        if (m_tab == Tab::Classes) {
            goAsTeacher(context, Place::NewClass);
            return;
        }
        asTeacher(context, [this](ScreenContext& later) {
            m_tab = Tab::Own;
            later.navigator.goTo(EditList{{newOwnListSource()}});
        });
    };
    const Rect body = showPage(
        context,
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
        m_classesPanel.show(context, area);
    else
        showLists(context, area);
}

void ListsScreen::showLists(ScreenContext& context, Rect area) {
    Ui& ui = context.ui;
    const std::vector<SharedList> lists =
        m_tab == Tab::Own ? m_ownLists.lists() : context.library.schoolLists();
    if (lists.empty()) {
        showEmptyState(context, area, tr("No lists yet"),
                       tr("Press New and paste this week’s words, with clues or without. You will be playing "
                          "them in half a minute."));
        return;
    }
    const auto listed = [&](const WordSource& source) {
        return std::ranges::find(lists, source, &WordList::source);
    };
    if (listed(m_chosen) == lists.end())
        m_chosen = listed(m_game.deal().source) != lists.end() ? m_game.deal().source : lists.front()->source;

    const auto [names, chosen] = splitBody(ui, area, 0.36F, 0.34F);
    showNames(context, lists, names);
    showChosen(context, *listed(m_chosen), showCard(ui, chosen));
}

void ListsScreen::showNames(ScreenContext& context, const std::vector<SharedList>& lists, Rect area) {
    Ui& ui = context.ui;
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

void ListsScreen::showChosen(ScreenContext& context, const SharedList& list, Rect area) {
    Ui& ui = context.ui;
    Game& game = m_game;
    const auto [name, stats, clues, main, more, manage] =
        columnOf(area, space::normal, ui.lineOf(role::title), fill().atLeast(2 * tall::control),
                 tall::control, tall::mainButton, tall::button, tall::control);
    const Phrase title = listTitle(list->source, list->name);
    const Phrase language = context.library.languages().nameIfForeign(list->language, ui.catalog().language);
    showSpokenText(ui, name, {{joined({title, language}, " · "), role::title.left()}});
    // Anybody can click a pupil's name, so what they got on a list is not shown.
    showListStats(ui, *list,
                  game.player().isPupil()
                      ? std::nullopt
                      : std::optional(tallyAt(game.records().byList, list->source.stored())),
                  stats);
    if (const auto chosen =
            segmented(ui, "clues", {tr("Clue as a hint"), tr("Clue always shown"), tr("Listen and spell")},
                      static_cast<std::size_t>(m_clues), clues))
        m_clues = static_cast<Clues>(*chosen);

    const Phrase playLabel = list->entries.size() > Series::maxWords
                                 ? trn("Play {count} of them", "Play {count} of them", Series::maxWords)
                                 : tr("Play all words");
    showButtons(ui, main,
                {{{"through"},
                  playLabel,
                  [&] { startOrCarryOn(context, game, playThrough(list, m_clues)); },
                  Face::Primary}});
    const auto playInTeams = [&] {
        startOrCarryOn(context, game, anyTeamGameOn(list->source), [this, list](ScreenContext& later) {
            later.navigator.open<TeamsScreen>(m_game, list, m_clues);
        });
    };
    showButtons(
        ui, more,
        {{{"teams"}, tr("Play in teams"), playInTeams, Face::Soft},
         {{"report"},
          tr("Report"),
          [&] {
              goAsTeacher(context, ReportOn{list->source, list->name});
          },
          Face::Soft},
         {{"print"}, tr("Print"), [&] { askToPrint(context, list); }, Face::Soft},
         {{"homework"}, tr("Homework"), [&] { askAboutHomework(context, list, m_clues); }, Face::Soft}});
    if (list->source.supplied())
        ui.label(titled(list->credit), manage, role::caption.wrapped());
    else
        showOwnActions(context, list, manage);
}

void ListsScreen::showOwnActions(ScreenContext& context, const SharedList& list, Rect area) {
    const auto edit = [list](ScreenContext& later) {
        const Stoppable stoppable;
        ListText editable = listAsEditableText(*list, later.library);
        later.navigator.goTo(EditList{{list->source, fingerprintOf(*list), list->name, list->language,
                                       std::move(editable.text), pictureChoicesOf(*list, later.library),
                                       list->accents, editable.kind}});
    };
    const auto save = [list](ScreenContext& later) {
        tellWhereSaved(later, later.documents.saveCsv(list->name, listAsTable(*list, later.library)));
    };
    showButtons(context.ui, area,
                {{{"edit"}, tr("Edit"), [&] { asTeacher(context, edit); }},
                 {{"export"}, tr("Export"), [&] { asTeacher(context, save); }},
                 {{"delete"}, tr("Delete"), [&] {
                      asTeacher(context, [this, list](ScreenContext& later) { askToDelete(later, list); });
                  }}});
}

void ListsScreen::askToDelete(ScreenContext& context, const SharedList& list) {
    const auto remove = [this, list](ScreenContext&) {
        m_ownLists.remove(list->source);
        m_game.choose(m_game.choice());
    };
    askWhether(
        context, tr("Delete this list?"),
        tr("“{list}” goes to the bin, under Classes. The players’ records stay.", {{"list", list->name}}),
        {{tr("Delete"), remove}});
}

} // namespace hangman::screens
