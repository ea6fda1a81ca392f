#include "screens/school/CollectScreen.hpp"

#include "school/Enrolment.hpp"
#include "screens/school/ItemCards.hpp"
#include "screens/shell/Page.hpp"
#include "screens/shell/Prompts.hpp"

#include <algorithm>

namespace hangman::screens {

using namespace ui;

namespace {

ItemCard cardOfOutcome(const HandInCollector::Outcome& outcome) {
    using Kind = HandInCollector::Outcome::Kind;
    const TextStyle style = role::body.left().wrapped();
    const Phrase file = verbatim(pathText(outcome.file.filename()));
    if (outcome.kind == Kind::UnknownName || outcome.kind == Kind::UnsureName)
        return {"🤔", {outcome.text, style.bold().in(Ink::Accent)}, file};
    if (outcome.kind == Kind::Refused)
        return {"⚠️", {outcome.text, role::note.left().wrapped()}};
    return {outcome.pupil.value().picture(),
            {outcome.text, outcome.kind == Kind::Added ? style.bold() : style.muted()},
            file};
}

} // namespace

void CollectScreen::collect() {
    m_outcomes = m_collector.collect(m_path);
    // Files that need the teacher's attention come first.
    std::stable_partition(m_outcomes->begin(), m_outcomes->end(),
                          [](const HandInCollector::Outcome& outcome) {
                              return outcome.kind >= HandInCollector::Outcome::Kind::UnknownName;
                          });
}

void CollectScreen::show(ScreenContext& context) {
    const auto collectAsTeacher = [&] { asTeacher(context, [this](ScreenContext&) { collect(); }); };
    if (!std::exchange(m_askedForPin, true))
        collectAsTeacher();
    const Rect page = showPage(
        context,
        {tr("Collect homework"),
         tr("Opening a file twice does not add its results twice"),
         {{{"collect"}, m_outcomes ? Phrase() : tr("Collect it"), collectAsTeacher, Face::Primary}}});
    if (!m_outcomes)
        showEmptyState(context, page, tr("This is for your teacher"), {});
    else if (m_outcomes->empty())
        showEmptyState(context, page, tr("Nothing to collect"), tr("This folder is empty."));
    else
        showOutcomes(context, page);
}

void CollectScreen::showOutcomes(ScreenContext& context, Rect area) {
    using Kind = HandInCollector::Outcome::Kind;
    Ui& ui = context.ui;
    const Phrase heading =
        trn("New results came from {added} of {count} file", "New results came from {added} of {count} files",
            m_outcomes->size(),
            {{"added", std::ranges::count(*m_outcomes, Kind::Added, &HandInCollector::Outcome::kind)}});
    const Rect cards = showItemsPanel(ui, area, "📬", {heading, role::lead.bold().wrapped()});
    for (const Pager::Item& item : m_pager.show(ui, m_outcomes->size(), cards, itemGrid)) {
        const HandInCollector::Outcome& outcome = (*m_outcomes)[item.index];
        const bool filed = outcome.kind <= Kind::HadAlready;
        ItemCard shown = cardOfOutcome(outcome);
        shown.button = {{"who", item.index},
                        outcome.kind == Kind::Refused ? Phrase()
                        : filed                       ? trIn("a hand-in", "Move")
                                                      : tr("Choose"),
                        [&] { askWho(context, item.index); },
                        filed ? Face::Soft : Face::Primary};
        ui.spokenText(outcome.text);
        showItemCard(ui, shown, item.rect);
    }
}

void CollectScreen::askWho(ScreenContext& context, std::size_t index) {
    HandInCollector::Outcome& outcome = (*m_outcomes)[index];
    Menu menu;
    for (const Player& player : outcome.choices)
        menu.add({player.shownName(), {}, player.picture()}, [this, &outcome, player](ScreenContext&) {
            outcome = m_collector.fileUnder(player, outcome);
        });
    if (outcome.classIds.size() <= 1)
        menu.add({tr("New player"), {}, "➕"}, [this, &outcome](ScreenContext&) {
            outcome = m_collector.fileUnder(addPupilFor(outcome), outcome);
        });
    menu.open(context, tr("Who is {name}?", {{"name", outcome.handIn.pupil}}));
}

Player CollectScreen::addPupilFor(const HandInCollector::Outcome& outcome) {
    Player player = m_classes.roster.addAll({{.name = outcome.handIn.pupil}}).front();
    if (const auto schoolClass = m_classes.find(outcome.classIds.empty() ? "" : outcome.classIds.front()))
        enrol(m_classes, schoolClass->name, {player.name}, {{0, player}});
    return player;
}

} // namespace hangman::screens
