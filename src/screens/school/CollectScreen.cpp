#include "screens/school/CollectScreen.hpp"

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
    if (outcome.kind == Kind::UnknownName)
        return {"🤔", {outcome.text, style.bold().in(Ink::Accent)}, file};
    if (outcome.kind == Kind::Refused)
        return {"⚠️", {outcome.text, role::note.left().wrapped()}};
    return {outcome.pupil.value().picture(),
            {outcome.text, outcome.kind == Kind::Added ? style.bold() : style.muted()},
            file};
}

} // namespace

CollectScreen::CollectScreen(Roster& roster, const HandInCollector& collector,
                             std::vector<HandInCollector::Outcome> outcomes)
    : m_roster(roster), m_collector(collector), m_outcomes(std::move(outcomes)) {
    // Files that need the teacher's attention come first.
    std::stable_partition(m_outcomes.begin(), m_outcomes.end(), [](const HandInCollector::Outcome& outcome) {
        return outcome.kind >= HandInCollector::Outcome::Kind::UnknownName;
    });
}

void CollectScreen::show(ScreenContext& context) {
    using Kind = HandInCollector::Outcome::Kind;
    Ui& ui = context.ui;
    const Rect page = showPage(
        context, {tr("Collect homework"), tr("Each result is added once, however often its file is opened")});
    if (m_outcomes.empty()) {
        showEmptyState(context, page, tr("Nothing to collect"), tr("This folder is empty."));
        return;
    }
    const Phrase heading =
        trn("New results came from {added} of {count} file", "New results came from {added} of {count} files",
            m_outcomes.size(),
            {{"added", std::ranges::count(m_outcomes, Kind::Added, &HandInCollector::Outcome::kind)}});
    const Rect cards = showItemsPanel(ui, page, "📬", {heading, role::lead.bold().wrapped()});
    for (const Pager::Item& item : m_pager.show(ui, m_outcomes.size(), cards, itemGrid)) {
        const HandInCollector::Outcome& outcome = m_outcomes[item.index];
        ItemCard shown = cardOfOutcome(outcome);
        shown.button = {{"who", item.index},
                        outcome.kind == Kind::UnknownName ? tr("Choose") : Phrase(),
                        [&] {
                            asTeacher(context, [this, index = item.index](ScreenContext& later) {
                                askWho(later, index);
                            });
                        },
                        Face::Primary};
        ui.spokenText(outcome.text);
        showItemCard(ui, shown, item.rect);
    }
}

void CollectScreen::askWho(ScreenContext& context, std::size_t index) {
    std::vector<Player> players = m_roster.players();
    std::erase_if(players, [](const Player& player) { return player.name.empty(); });
    std::vector<Option> options{{tr("New player"), {}, "➕"}};
    for (const Player& player : players)
        options.push_back({player.shownName(), {}, player.picture()});
    askWhich(context, m_outcomes[index].text, std::move(options), {},
             [this, index, players](ScreenContext&, std::size_t chosen) {
                 HandInCollector::Outcome& outcome = m_outcomes[index];
                 outcome = m_collector.fileUnder(chosen == 0 ? m_roster.addAll({outcome.handIn.pupil}).front()
                                                             : players[chosen - 1],
                                                 outcome);
             });
}

} // namespace hangman::screens
