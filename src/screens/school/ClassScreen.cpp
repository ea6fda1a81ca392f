#include "screens/school/ClassScreen.hpp"

#include "modes/lists/PlayThrough.hpp"
#include "screens/school/Handouts.hpp"
#include "screens/school/RegisterScreen.hpp"
#include "screens/shell/Choosing.hpp"
#include "screens/shell/Page.hpp"
#include "screens/shell/Prompts.hpp"

namespace hangman::screens {

using namespace ui;

bool ClassScreen::load() {
    const std::optional<SchoolClass> found = m_classes.find(m_class.id);
    if (!found)
        return false;
    m_class = *found;
    m_wordLists.ownLists.refresh();
    m_list = m_class.weeks.empty() ? nullptr : m_wordLists.list(m_class.weeks.back().list);
    m_week = reportOnWeeks({}, m_list ? std::vector{*m_list} : std::vector<WordList>(),
                           m_classes.pupilsOf(m_class), m_roster);
    return true;
}

void ClassScreen::show(ScreenContext& context) {
    Ui& ui = context.ui;
    if (ui.live() && m_readAt.changedTo(context.navigator.changeCount()) && !load())
        context.navigator.close();
    // Pupils use this screen, so the teacher's PIN must be asked for again.
    if (ui.live() && m_list)
        context.teacher.trustedUntil = 0;
    const auto report = [&] {
        showReport(context, {m_class.weeks.back().list, m_class.weeks.back().listName, m_class.id});
    };
    const Rect body =
        showPage(context, {verbatim(m_class.name),
                           m_list ? tr("Who is playing? Click your name to start.")
                                  : tr("Set a list, and each pupil can start it with one click"),
                           {{{"report"}, m_class.weeks.empty() ? Phrase() : tr("Report"), report, Face::Soft},
                            {{"more"},
                             tr("More"),
                             [&] { asTeacher(context, [this](ScreenContext& later) { askForMore(later); }); },
                             Face::Soft}}});
    const auto [week, grid] = columnOf(body, space::normal, tall::header, fill());
    showWeek(context, week);
    showPupils(context, grid);
}

void ClassScreen::showWeek(ScreenContext& context, Rect rect) {
    Ui& ui = context.ui;
    card(ui, rect);
    const std::vector<Button> change{
        {{"set-list"},
         m_list ? tr("Set another") : tr("Set this week’s list"),
         [&] { asTeacher(context, [this](ScreenContext& later) { askForList(later); }); },
         m_list ? Face::Outline : Face::Primary}};
    const auto [text, button] = rowOf(rect.inset(space::roomy, space::tight), space::normal, fill(),
                                      widthOf(ui, change, tall::control));
    const auto done = std::ranges::count_if(m_week.pupils, [](const WeeksReport::Pupil& pupil) {
        return !pupil.weeks.empty() && pupil.weeks.front().finished();
    });
    showSpokenText(
        ui, text,
        {{m_list ? tr("This week: {list}", {{"list", listTitle(m_list->source, m_list->name)}})
                 : tr("No list is set yet"),
          role::lead.bold().left().elided()},
         {m_list ? tr("Finished: {done} of {pupils}", {{"done", done}, {"pupils", m_week.pupils.size()}})
                 : trn("{count} pupil", "{count} pupils", m_week.pupils.size()),
          role::caption.left()}},
        0);
    showButtons(ui, button.limited(button.w, tall::control), change);
}

void ClassScreen::showPupils(ScreenContext& context, Rect area) {
    Ui& ui = context.ui;
    const std::size_t count = m_week.pupils.size();
    Pager::Grid grid = Pager::Grid{0, 1, space::snug}.fitting(area, 2 * tall::tile - space::roomy,
                                                              std::max<std::size_t>(3, count));
    const std::size_t rows = std::max<std::size_t>(1, (count + grid.columns - 1) / grid.columns);
    grid.rowHeight = std::clamp((area.h + grid.spacing) / toFloat(rows) - grid.spacing, tall::control,
                                tall::header + space::normal);
    for (const Pager::Item& item : m_pager.show(ui, count, area, grid)) {
        const WeeksReport::Pupil& pupil = m_week.pupils[item.index];
        const Progress progress = pupil.weeks.empty() ? Progress() : pupil.weeks.front();
        const Pressable control = pressable(ui, {"pupil", item.index}, pupil.player.shownName(), item.rect,
                                            m_list ? Face::Soft : Face::Disabled);
        ui.detail(progress.finished() ? trIn("a pupil's list", "finished") : Phrase());
        const auto [picture, name, tick] =
            rowOf(item.rect.inset(space::snug, space::tight), space::snug,
                  std::min(tall::control, item.rect.h - space::normal), fill(),
                  Extent(space::wide + space::tight).onlyIf(progress.finished()));
        ui.picture(pupil.player.picture(), picture);
        ui.label(pupil.player.shownName(), name, role::body.bold().left().elided().in(control.ink));
        if (progress.finished()) {
            ui.box(tick.limited(tick.w, tick.w), tick.w, Ink::Hit);
            drawTick(ui, tick.centre(), tall::mark, Ink::OnFill);
        } else if (progress.played > 0) {
            ui.box({name.x, item.rect.bottom() - space::snug,
                    name.w * toFloat(progress.played) / toFloat(progress.words), space::tight},
                   pen::thin, Ink::Accent);
        }
        if (control.pressed)
            start(context, pupil.player);
    }
}

void ClassScreen::start(ScreenContext& context, const Player& pupil) {
    m_players.playAs(pupil);
    play(context, m_game,
         playThrough(m_list, m_class.weeks.back().clues, {Assignment::Kind::Class, m_class.id}));
    context.remark = tr("Hello, {name}!", {{"name", pupil.name}});
}

void ClassScreen::setWeek(const WordList& list, Clues clues) {
    m_classes.setWeek(m_class.id, {list.source, list.name, m_game.today(), clues});
}

void ClassScreen::askForList(ScreenContext& context) {
    const Clues clues = m_class.weeks.empty() ? Clues::OnRequest : m_class.weeks.back().clues;
    std::vector<SharedList> lists = m_wordLists.ownLists.lists();
    std::ranges::copy(context.library.schoolLists(), std::back_inserter(lists));
    std::vector<Option> options{{tr("Paste a new list"), {}, "📋"}};
    for (const SharedList& list : lists)
        options.push_back({listTitle(list->source, list->name),
                           {},
                           list->icons.empty() ? "📝" : list->icons.begin()->second});
    askWhich(context, tr("Set this week’s list"), std::move(options), {},
             [this, lists, clues](ScreenContext& later, std::size_t index) {
                 if (index > 0) {
                     setWeek(*lists[index - 1], clues);
                     return;
                 }
                 later.navigator.goTo(
                     EditList{.draft = {newOwnListSource()},
                              .saveLabel = tr("Save and set it"),
                              .afterSaving = [this, clues](ScreenContext&, const SharedList& list) {
                                  setWeek(*list, clues);
                              }});
             });
}

void ClassScreen::askForClues(ScreenContext& context) {
    askWhich(context, tr("How it is played"),
             {{tr("Clue on request")}, {tr("Clue always shown")}, {tr("Spelling test")}},
             static_cast<std::size_t>(m_class.weeks.back().clues), [this](ScreenContext&, std::size_t index) {
                 Week week = m_class.weeks.back();
                 week.clues = static_cast<Clues>(index);
                 m_classes.setWeek(m_class.id, week);
             });
}

void ClassScreen::askWhoLeaves(ScreenContext& context) {
    std::vector<Option> options;
    options.reserve(m_week.pupils.size());
    for (const WeeksReport::Pupil& pupil : m_week.pupils)
        options.push_back({pupil.player.shownName(), {}, pupil.player.picture()});
    askWhich(context, tr("Take a pupil out"), std::move(options), {},
             [this](ScreenContext& later, std::size_t index) {
                 m_classes.takeOut(m_class.id, m_week.pupils[index].player);
                 later.remark = tr("{name} has left the class, and is still a player.",
                                   {{"name", m_week.pupils[index].player.name}});
             });
}

void ClassScreen::askForMore(ScreenContext& context) {
    std::vector<Option> options;
    std::vector<Callback> callbacks;
    const auto offer = [&](Phrase label, const char* icon, Callback callback) {
        options.push_back({std::move(label), {}, icon});
        callbacks.push_back(std::move(callback));
    };
    if (m_list) {
        offer(tr("How it is played"), "🗣️", [this](ScreenContext& later) { askForClues(later); });
        offer(tr("Print"), "🖨️", [this](ScreenContext& later) { askToPrint(later, m_list); });
        offer(tr("Homework"), "🎒", [this](ScreenContext& later) {
            askAboutHomework(later, m_game.profile(), m_list, m_class.weeks.back().clues);
        });
    }
    offer(tr("Add pupils"), "➕",
          [this](ScreenContext& later) { later.navigator.open<RegisterScreen>(m_classes, m_class.name); });
    if (!m_week.pupils.empty())
        offer(tr("Take a pupil out"), "➖", [this](ScreenContext& later) { askWhoLeaves(later); });
    offer(tr("Rename the class"), "✏️", [this](ScreenContext& later) {
        askForText(later, {.title = tr("Name the class"), .extraKeys = digitKeys, .initial = m_class.name},
                   [this](ScreenContext&, const std::string& typed) { m_classes.rename(m_class.id, typed); });
    });
    offer(tr("Delete the class"), "🗑️", [this](ScreenContext& later) {
        askWhether(later, tr("Delete {name}?", {{"name", m_class.name}}),
                   tr("It goes to the bin. Its pupils stay as players, with their records."),
                   {{tr("Delete"), [this](ScreenContext&) { m_classes.remove(m_class.id); }}});
    });
    askWhich(context, verbatim(m_class.name), std::move(options), {},
             [callbacks](ScreenContext& later, std::size_t index) { callbacks[index](later); });
}

} // namespace hangman::screens
