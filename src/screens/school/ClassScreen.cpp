#include "screens/school/ClassScreen.hpp"

#include "modes/lists/PlayThrough.hpp"
#include "school/MarkBook.hpp"
#include "screens/school/Handouts.hpp"
#include "screens/school/SetScreen.hpp"
#include "screens/shell/Page.hpp"
#include "screens/shell/Playing.hpp"
#include "screens/shell/Prompts.hpp"
#include "ui/Marks.hpp"

namespace hangman::screens {

using namespace ui;

bool ClassScreen::load(ScreenContext& context) {
    const std::optional<SchoolClass> found = m_classes.find(m_class.id);
    if (!found)
        return false;
    m_class = *found;
    m_unguarded = !context.teacher.pin.isSet() && !m_computer.get().noPupils;
    // Whoever comes next must not find the last pupil's name in use.
    if (m_game.player().isPupil())
        m_players.playAs(m_classes.roster.named(""));
    MarkBook book(m_classes, m_class);
    m_cards.clear();
    for (const Player& pupil : m_classes.pupilsOf(m_class)) {
        Card& shown = m_cards.emplace_back(Card{pupil});
        if (const Assignment* work = workFor(pupil, m_class, m_classes.attempts)) {
            shown.progress = book.markOf(pupil, *work);
            shown.work = work->isTest() && !nextWordOf(m_classes.attempts.of(pupil, *work), *work)
                             ? Work::Closed
                             : Work::Waiting;
        }
    }
    return true;
}

void ClassScreen::show(ScreenContext& context) {
    Ui& ui = context.ui;
    if (m_watch.isStale(context, m_classes, m_class) && !load(context))
        context.navigator.close();
    if (m_unguarded) {
        showPrivacyQuestion(context);
        return;
    }
    const bool anySet = !m_class.assignments.empty();
    // Pupils use this screen, so the teacher's PIN must be asked for again.
    if (ui.live() && anySet)
        context.teacher.trustedUntil = 0;
    const Rect body = showPage(
        context,
        {verbatim(m_class.name),
         anySet ? tr("Who is playing? Click your name to start.")
                : tr("Set a list, and each pupil can start it with one click"),
         {{{"report"},
           anySet ? tr("Report") : Phrase(),
           [&] { goAsTeacher(context, ReportOnClass{m_class.id}); },
           Face::Soft},
          {{"more"},
           tr("More"),
           [&] { asTeacher(context, [this](ScreenContext& later) { m_menu.open(later, m_class); }); },
           Face::Soft}}});
    const auto [work, grid] = columnOf(body, space::normal, ui.upright() ? tall::tile : tall::header, fill());
    showWork(context, work);
    showPupils(context, grid);
}

void ClassScreen::showPrivacyQuestion(ScreenContext& context) {
    Ui& ui = context.ui;
    const Rect body = showPage(
        context, {verbatim(m_class.name), tr("A PIN keeps pupils out of marks, lists and settings")});
    const auto [question, answers] = columnOf(body.limited(measure::reading, measure::side + tall::header),
                                              space::wide, ui.lineOf(role::title), fill());
    showSpokenText(ui, question, {{tr("Will pupils use this computer?"), role::title}});
    if (showTile(ui, {{"set-pin"}, "🔒", tr("Yes"), tr("Choose a PIN"), Ink::Accent},
                 answers.column(0, 2, space::wide)))
        askForNewPin(context, [this](ScreenContext& later) { m_menu.giveComputerTo(later, m_class.id); });
    if (showTile(ui, {{"no-pupils"}, "🍎", tr("No"), tr("Only teachers use it")},
                 answers.column(1, 2, space::wide))) {
        m_computer.change([](ComputerSetup& setup) { setup.noPupils = true; });
        m_unguarded = false;
    }
}

std::vector<Button> ClassScreen::settingButtons(ScreenContext& context) {
    const auto guarded = [&](void (ClassScreen::*action)(ScreenContext&)) {
        return [this, &context, action] {
            asTeacher(context, [this, action](ScreenContext& later) { (this->*action)(later); });
        };
    };
    const std::vector<const Assignment*> current = m_class.current();
    if (current.empty())
        return {{{"set-list"}, tr("Choose a list"), guarded(&ClassScreen::askForList)},
                {{"paste-list"}, tr("Paste a new list"), guarded(&ClassScreen::pasteList), Face::Primary}};
    return {{{"set-test"},
             std::ranges::all_of(current, &Assignment::isTest) ? Phrase() : tr("Set the test"),
             guarded(&ClassScreen::setTest)},
            {{"set-list"}, tr("Set a new list"), guarded(&ClassScreen::askForList)}};
}

void ClassScreen::showWork(ScreenContext& context, Rect rect) {
    Ui& ui = context.ui;
    card(ui, rect);
    const std::vector<Button> buttons = settingButtons(context);
    rect = rect.inset(space::roomy, space::tight);
    const auto [text, corner] =
        ui.upright()
            ? columnOf(rect.inset(0, space::tight), 0, fill(), tall::control)
            : rowOf(rect, space::normal, fill(), widthOf(ui, buttons, tall::control).atMost(rect.w * 0.6F));
    const std::vector<const Assignment*> current = m_class.current();
    std::vector<Phrase> titles;
    titles.reserve(current.size());
    for (const Assignment* one : current)
        titles.push_back(
            joined({verbatim(one->group), current.size() == 1 ? describeWork(*one) : one->title(),
                    one->closed ? trIn("test", "closed") : Phrase()},
                   " · "));
    const auto done =
        std::ranges::count_if(m_cards, [](const Card& shown) { return shown.progress.finished(); });
    showSpokenText(
        ui, text,
        {{current.empty() ? tr("No list is set yet") : joined(titles, "    "),
          role::lead.bold().left().elided()},
         {current.empty() ? trn("{count} pupil", "{count} pupils", m_cards.size())
                          : tr("Finished: {done} of {pupils}", {{"done", done}, {"pupils", m_cards.size()}}),
          role::caption.left()}},
        0);
    showButtons(ui, corner.limited(corner.w, tall::control), buttons);
}

void ClassScreen::showPupils(ScreenContext& context, Rect area) {
    Ui& ui = context.ui;
    const std::size_t count = m_cards.size();
    Pager::Grid grid = Pager::Grid{0, 1, space::snug}.fitting(area, 2 * tall::tile - space::roomy,
                                                              std::max<std::size_t>(3, count));
    const std::size_t rows = std::max<std::size_t>(1, (count + grid.columns - 1) / grid.columns);
    grid.rowHeight = std::clamp((area.h + grid.spacing) / toFloat(rows) - grid.spacing, tall::control,
                                tall::header + space::normal);
    for (const Pager::Item& item : m_pager.show(ui, count, area, grid)) {
        const Card& shown = m_cards[item.index];
        const Progress& progress = shown.progress;
        const Pressable control = pressable(ui, {"pupil", item.index}, shown.pupil.shownName(), item.rect,
                                            shown.work == Work::None ? Face::Disabled : Face::Soft);
        ui.detail(progress.finished() ? trIn("a pupil's list", "finished") : Phrase());
        const auto [picture, name, tick] =
            rowOf(item.rect.inset(space::snug, space::tight), space::snug,
                  std::min(tall::control, item.rect.h - space::normal), fill(),
                  Extent(space::wide + space::tight).onlyIf(progress.finished()));
        ui.picture(shown.pupil.picture(), picture);
        ui.label(shown.pupil.shownName(), name, role::body.bold().left().elided().in(control.ink));
        if (progress.finished()) {
            ui.box(tick.limited(tick.w, tick.w), tick.w, Ink::Hit);
            drawTick(ui, tick.centre(), tall::mark, Ink::OnFill);
        } else if (progress.played > 0) {
            ui.box({name.x, item.rect.bottom() - space::snug,
                    name.w * toFloat(progress.played) / toFloat(progress.words), space::tight},
                   pen::thin, Ink::Accent);
        }
        if (control.pressed && shown.work == Work::Closed)
            context.remark = progress.finished()
                                 ? tr("{name} has finished the test.", {{"name", shown.pupil.name}})
                                 : tr("The test is closed.");
        else if (control.pressed)
            confirmName(context, shown.pupil,
                        [this, pupil = shown.pupil](ScreenContext& later) { start(later, pupil); });
    }
}

// The class is read again, since another computer may have changed it after it was drawn.
void ClassScreen::start(ScreenContext& context, const Player& pupil) {
    const std::optional<Player> player = load(context) ? m_classes.roster.withId(pupil.id) : std::nullopt;
    const Assignment* work = player ? workFor(*player, m_class, m_classes.attempts) : nullptr;
    if (work == nullptr) {
        context.remark = tr("Nothing is set for {name} now.", {{"name", pupil.name}});
        return;
    }
    m_players.playAs(*player);
    if (work->isTest()) {
        context.navigator.goTo(TakeTest{work->id});
        return;
    }
    play(context, m_game, practiceOf(*work, m_class.id));
    context.remark = tr("Hello, {name}!", {{"name", pupil.name}});
}

void ClassScreen::setList(ScreenContext& context, const WordList& list) {
    context.navigator.open<SetScreen>(m_classes, m_class, std::vector{assignmentOn(list, context.today)});
}

void ClassScreen::pasteList(ScreenContext& context) {
    const auto set = [this](ScreenContext& later, const SharedList& list) { setList(later, *list); };
    context.navigator.goTo(
        EditList{.draft = {newOwnListSource()}, .saveLabel = tr("Save and set it"), .afterSaving = set});
}

void ClassScreen::askForList(ScreenContext& context) {
    m_classes.ownLists.refresh();
    std::vector<SharedList> lists = m_classes.ownLists.lists();
    std::ranges::copy(context.library.schoolLists(), std::back_inserter(lists));
    Menu menu;
    menu.add({tr("Paste a new list"), {}, "📋"}, [this](ScreenContext& later) { pasteList(later); });
    for (const SharedList& list : lists)
        menu.add({listTitle(list->source, list->name),
                  {},
                  list->icons.empty() ? "📝" : list->icons.begin()->second},
                 [this, list](ScreenContext& later) {
                     // Another window may have edited the list while the menu was open.
                     m_classes.ownLists.refresh();
                     const SharedList saved = m_classes.ownLists.find(list->source);
                     setList(later, saved ? *saved : *list);
                 });
    menu.open(context, tr("Choose a list"));
}

void ClassScreen::setTest(ScreenContext& context) {
    std::vector<Assignment> tests;
    for (const Assignment* practice : m_class.current())
        if (!practice->isTest())
            tests.push_back(testOn(*practice, context.today));
    context.navigator.open<SetScreen>(m_classes, m_class, std::move(tests), SetScreen::Ticks::All);
}

} // namespace hangman::screens
