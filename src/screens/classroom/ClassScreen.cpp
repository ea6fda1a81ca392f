#include "screens/classroom/ClassScreen.hpp"

#include "modes/PlayThrough.hpp"
#include "screens/classroom/Handouts.hpp"
#include "screens/classroom/RegisterScreen.hpp"
#include "screens/lists/ListEditor.hpp"
#include "screens/shell/Choosing.hpp"
#include "screens/shell/Page.hpp"
#include "screens/shell/Prompts.hpp"

namespace hangman::screens {

using namespace ui;

bool ClassScreen::load() {
    const std::optional<SchoolClass> found = m_tools.classes.find(m_class.id);
    if (!found)
        return false;
    m_class = *found;
    m_tools.shelf.refresh();
    m_list = m_class.weeks.empty() ? nullptr : m_tools.stock.list(m_class.weeks.back().list);
    m_week = reportOnWeeks({}, m_list ? std::vector{*m_list} : std::vector<WordList>(),
                           m_tools.classes.pupilsOf(m_class), m_tools.roster);
    return true;
}

void ClassScreen::show(Stage& stage) {
    Ui& ui = stage.ui;
    if (ui.live() && std::exchange(m_readAt, stage.changesSoFar()) != stage.changesSoFar() && !load())
        stage.close();
    // This screen is left up for the pupils.
    if (ui.live() && m_list)
        stage.teacherUntil = 0;
    const auto report = [&] {
        showReport(stage, {m_class.weeks.back().list, m_class.weeks.back().listName, m_class.id});
    };
    const Rect body =
        showPage(stage, {verbatim(m_class.name),
                         m_list ? tr("Who is playing? Click your name to start.")
                                : tr("Set a list, and each pupil can start it with one click"),
                         {{{"report"}, m_class.weeks.empty() ? Phrase() : tr("Report"), report, Face::Soft},
                          {{"more"},
                           tr("More"),
                           [&] { asTeacher(stage, [this](Stage& later) { askForMore(later); }); },
                           Face::Soft}}});
    const auto [week, grid] = columnOf(body, space::normal, tall::header, fill());
    showWeek(stage, week);
    showPupils(stage, grid);
}

void ClassScreen::showWeek(Stage& stage, Rect rect) {
    Ui& ui = stage.ui;
    card(ui, rect);
    const std::vector<Button> change{{{"set-list"},
                                      m_list ? tr("Set another") : tr("Set this week’s list"),
                                      [&] { asTeacher(stage, [this](Stage& later) { askForList(later); }); },
                                      m_list ? Face::Outline : Face::Primary}};
    const auto [text, button] = rowOf(rect.inset(space::roomy, space::tight), space::normal, fill(),
                                      widthOf(ui, change, tall::control));
    const auto done = std::ranges::count_if(m_week.pupils, [](const WeeksReport::Pupil& pupil) {
        return !pupil.weeks.empty() && pupil.weeks.front().finished();
    });
    showGist(ui, text,
             {{m_list ? tr("This week: {list}", {{"list", listTitle(m_list->source, m_list->name)}})
                      : tr("No list is set yet"),
               role::lead.bold().left().elided()},
              {m_list ? tr("Finished: {done} of {pupils}", {{"done", done}, {"pupils", m_week.pupils.size()}})
                      : trn("{count} pupil", "{count} pupils", m_week.pupils.size()),
               role::caption.left()}},
             0);
    showButtons(ui, button.limited(button.w, tall::control), change);
}

void ClassScreen::showPupils(Stage& stage, Rect area) {
    Ui& ui = stage.ui;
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
            start(stage, pupil.player);
    }
}

void ClassScreen::start(Stage& stage, const Player& pupil) {
    playAs(m_tools.game, pupil);
    play(stage, m_tools.game,
         playThrough(m_list, m_class.weeks.back().clues, {Errand::Kind::Class, m_class.id}));
    stage.remark = tr("Hello, {name}!", {{"name", pupil.name}});
}

void ClassScreen::setWeek(const WordList& list, Clues clues) {
    m_tools.classes.setWeek(m_class.id, {list.source, list.name, m_tools.game.today(), clues});
}

void ClassScreen::askForList(Stage& stage) {
    const Clues clues = m_class.weeks.empty() ? Clues::OnRequest : m_class.weeks.back().clues;
    std::vector<SharedList> lists = m_tools.shelf.lists();
    std::ranges::copy(m_tools.library.schoolLists(), std::back_inserter(lists));
    std::vector<Option> options{{tr("Paste a new list"), {}, "📋"}};
    for (const SharedList& list : lists)
        options.push_back({listTitle(list->source, list->name),
                           {},
                           list->icons.empty() ? "📝" : list->icons.begin()->second});
    askWhich(stage, tr("Set this week’s list"), std::move(options), {},
             [this, lists, clues](Stage& later, std::size_t index) {
                 if (index > 0) {
                     setWeek(*lists[index - 1], clues);
                     return;
                 }
                 auto editor = std::make_unique<ListEditor>(m_tools, Draft{newPlaceOnShelf()});
                 editor->saveFor(tr("Save and set it"),
                                 [this, clues](Stage&, const SharedList& list) { setWeek(*list, clues); });
                 later.change(std::move(editor));
             });
}

void ClassScreen::askForClues(Stage& stage) {
    askWhich(stage, tr("How it is played"),
             {{tr("Clue on request")}, {tr("Clue always shown")}, {tr("Spelling test")}},
             static_cast<std::size_t>(m_class.weeks.back().clues), [this](Stage&, std::size_t index) {
                 Week week = m_class.weeks.back();
                 week.clues = static_cast<Clues>(index);
                 m_tools.classes.setWeek(m_class.id, week);
             });
}

void ClassScreen::askWhoLeaves(Stage& stage) {
    std::vector<Option> options;
    options.reserve(m_week.pupils.size());
    for (const WeeksReport::Pupil& pupil : m_week.pupils)
        options.push_back({pupil.player.shownName(), {}, pupil.player.picture()});
    askWhich(stage, tr("Take a pupil out"), std::move(options), {}, [this](Stage& later, std::size_t index) {
        m_tools.classes.takeOut(m_class.id, m_week.pupils[index].player);
        later.remark = tr("{name} has left the class, and is still a player.",
                          {{"name", m_week.pupils[index].player.name}});
    });
}

void ClassScreen::askForMore(Stage& stage) {
    std::vector<Option> options;
    std::vector<Reaction> reactions;
    const auto offer = [&](Phrase label, const char* icon, Reaction reaction) {
        options.push_back({std::move(label), {}, icon});
        reactions.push_back(std::move(reaction));
    };
    if (m_list) {
        offer(tr("How it is played"), "🗣️", [this](Stage& later) { askForClues(later); });
        offer(tr("Print"), "🖨️", [this](Stage& later) { askToPrint(later, m_tools, m_list); });
        offer(tr("Homework"), "🎒",
              [this](Stage& later) { askAboutHomework(later, m_tools, m_list, m_class.weeks.back().clues); });
    }
    offer(tr("Add pupils"), "➕", [this](Stage& later) { later.open<RegisterScreen>(m_tools, m_class.name); });
    if (!m_week.pupils.empty())
        offer(tr("Take a pupil out"), "➖", [this](Stage& later) { askWhoLeaves(later); });
    offer(tr("Rename the class"), "✏️", [this](Stage& later) {
        askForText(later, {.title = tr("Name the class"), .extraKeys = digitKeys, .initial = m_class.name},
                   [this](Stage&, const std::string& typed) { m_tools.classes.rename(m_class.id, typed); });
    });
    offer(tr("Delete the class"), "🗑️", [this](Stage& later) {
        askWhether(later, tr("Delete {name}?", {{"name", m_class.name}}),
                   tr("It goes to the bin. Its pupils stay as players, with their records."),
                   {{tr("Delete"), [this](Stage&) { m_tools.classes.remove(m_class.id); }}});
    });
    askWhich(stage, verbatim(m_class.name), std::move(options), {},
             [reactions](Stage& later, std::size_t index) { reactions[index](later); });
}

} // namespace hangman::screens
