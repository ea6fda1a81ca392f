#include "modes/lists/ListMode.hpp"

#include "modes/SpellingMode.hpp"
#include "storage/Json.hpp"

#include <algorithm>

namespace hangman {
namespace {

constexpr Names<ListPurpose::Kind, 3> purposeNames{{"nothing", "class", "homework"}};

} // namespace

ListSetup readListSetup(const Fields& file) {
    const Fields fields = file.object("series");
    bool cluesShown = false;
    bool dictated = false;
    fields.read("clues_shown", cluesShown);
    fields.read("dictated", dictated);
    ListSetup setup{dictated ? Clues::Dictated : cluesShown ? Clues::AlwaysShown : Clues::OnRequest};
    fields.read("errand", setup.purpose.kind, purposeNames);
    fields.read("class", setup.purpose.classId);
    fields.read("assignment", setup.purpose.assignmentId);
    fields.forEach("borrowed", [&](const Fields& item) {
        TrickyWord& word = setup.borrowed.emplace_back(TrickyWord{.source = readSource(item, "list")});
        item.read("word", word.word);
        item.read("list_name", word.listName);
    });
    return setup;
}

void ListMode::save(Json& file) const {
    saveSeries(m_series, file);
    Json& json = file["series"];
    json["clues_shown"] = m_setup.clues == Clues::AlwaysShown;
    json["dictated"] = m_setup.clues == Clues::Dictated;
    if (const ListPurpose& purpose = m_setup.purpose; purpose.kind != ListPurpose::Kind::Nothing)
        json.update(Json{{"errand", purposeNames.of(purpose.kind)},
                         {"class", purpose.classId},
                         {"assignment", purpose.assignmentId}});
    for (const TrickyWord& word : m_setup.borrowed)
        json["borrowed"].push_back(
            {{"word", word.word}, {"list", word.source.stored()}, {"list_name", word.listName}});
}

bool ListMode::halfPlayed(const Round& round) const {
    return !m_series.finished() && (!m_series.results.empty() || !round.untouched());
}

void ListMode::addToResult(Result& result) const {
    if (const auto word = std::ranges::find(m_setup.borrowed, result.word, &TrickyWord::word);
        word != m_setup.borrowed.end()) {
        result.source = word->source;
        result.listName = word->listName;
    } else if (!m_setup.purpose.assignmentId.empty()) {
        result.assignment = m_setup.purpose.assignmentId;
    } else if (m_setup.purpose.kind != ListPurpose::Kind::Nothing) {
        // The game was begun before there were assignments, so it belongs with the results from then.
        result.assignment.reset();
    }
}

Deal ListMode::dealFrom(const WordList& list, const Dealer& dealer) const {
    const Rules* test = m_setup.clues == Clues::Dictated ? dealer.ruleBook.find(spellingRules) : nullptr;
    Rules rules = test != nullptr ? *test : dealer.rulesForGivenWord();
    rules.clueShown = rules.clueShown || m_setup.clues == Clues::AlwaysShown;
    return dealer.deal(list, with(m_series), std::move(rules), m_series.words.at(m_series.results.size()));
}

NextStep ListMode::next(const Deal& deal, const Dealer& dealer) const {
    if (m_series.finished())
        return summary(deal);
    Series further = m_series;
    if (!deal.round.over()) {
        const auto skipped = further.words.begin() + std::ssize(further.results);
        std::rotate(skipped, skipped + 1, further.words.end());
    }
    return std::static_pointer_cast<const ListMode>(with(std::move(further)))->dealFrom(listOf(deal), dealer);
}

RoundLabels ListMode::listLabels(const Deal& deal, Phrase title) const {
    const bool borrowed =
        std::ranges::count(m_setup.borrowed, deal.round.secret().word, &TrickyWord::word) > 0;
    const RoundLabels labels{
        .topic = tr("{title} · word {number} of {total}",
                    {{"title", std::move(title)},
                     {"number", std::min(m_series.turnOf(deal.round) + 1, m_series.words.size())},
                     {"total", m_series.words.size()}}),
        .opening = borrowed ? tr("Here is a tricky word to try again.") : Phrase(),
        .nextButton = m_series.finished() ? tr("See the summary ({restartKey})") : tr("Go on ({restartKey})"),
        .nextHint = m_series.finished() ? tr("Press {restartKey} to see the summary")
                                        : tr("Press {restartKey} to go on")};
    return deal.round.rules().kind == RuleKind::Spelling ? asSpellingTest(labels) : labels;
}

Summary ListMode::listSummary(const Deal& deal) const {
    Summary summary{.title = listTitle(deal.source, deal.listName),
                    .missed = m_series.missedWords(),
                    .purpose = m_setup.purpose};
    for (const Entry& entry : m_series.words)
        if (std::ranges::count(summary.missed, entry) + std::ranges::count(summary.won, entry) == 0)
            summary.won.push_back(entry);
    return summary;
}

WordList listOf(const Deal& deal) {
    return {deal.source, deal.listName, deal.language, deal.round.alphabet()};
}

DealFilter gameOnList(const WordSource& list, Counts counts) {
    return [list, counts](const Deal& deal) {
        const auto* mode = dynamic_cast<const ListMode*>(deal.mode.get());
        return mode != nullptr && deal.source == list && mode->traits().counts == counts &&
               !mode->series().finished() && mode->setup().purpose.assignmentId.empty();
    };
}

} // namespace hangman
