#include "modes/Match.hpp"

#include "modes/Series.hpp"
#include "modes/Sides.hpp"
#include "storage/Json.hpp"

#include <algorithm>

namespace hangman {
namespace {

class MatchMode final : public Mode {
public:
    MatchMode(Series match, Sides players, int target)
        : m_match(std::move(match)), m_players(std::move(players)), m_target(target) {}

    std::string_view name() const override { return "friends"; }
    Traits traits() const override {
        return {Counts::Never, Lasts::ManyRounds, OnSkip::KeepSecret, Follows::RulesOnly};
    }
    void save(Json& file) const override {
        saveSeries(m_match, file);
        saveSides(m_players, file);
        file["target"] = m_target;
    }

    SharedMode after(const Round& ended, const Records& /*records*/) const override {
        Series further = m_match.after(ended);
        if (further.words.size() + 1 == further.results.size())
            further.words.push_back(ended.secret());
        return std::make_shared<MatchMode>(std::move(further), m_players, m_target);
    }

    NextStep next(const Deal& /*deal*/, const Dealer& /*dealer*/) const override {
        if (const auto side = winner())
            return summary(*side);
        return askForWord();
    }

    // Even an untouched round holds a word that somebody thought up.
    bool halfPlayed(const Round& /*round*/) const override { return !winner(); }

    RoundLabels labels(const Deal& deal, const LabelContext& /*context*/) const override {
        const std::size_t turn = m_match.turnOf(deal.round);
        return {.topic = joined({tr("{name}’s word", {{"name", guesserAt(turn + 1)}}),
                                 m_target > 0 ? tr("first to {points}", {{"points", m_target}}) : Phrase()},
                                " · "),
                .opening = tr("{name}, it is your turn.", {{"name", guesserAt(turn)}}),
                .scores = scores(),
                .winHeadline = tr("{name} got it!", {{"name", guesserAt(turn)}}),
                .nextButton = winner() ? tr("See who won ({restartKey})") : tr("Swap over ({restartKey})"),
                .nextHint = winner() ? tr("Press {restartKey} to see who won")
                                     : tr("Press {restartKey} to swap over")};
    }

    SecretWanted askForWord() const {
        const std::size_t turn = m_match.results.size();
        const auto take = [mode = std::make_shared<MatchMode>(*this)](const Entry& secret) -> DealMaker {
            return [mode, secret](const Dealer& dealer) {
                // A point must be won by guessing, and a letter hint would give it away.
                Rules rules = dealer.rulesForGuessing();
                rules.hints = std::min(rules.hints, Hints::ClueOnly);
                return dealer.dealGivenWord(dealer.choice.language, mode, std::move(rules), secret);
            };
        };
        return {tr("{setter}, type a word for {guesser}",
                   {{"setter", guesserAt(turn + 1)}, {"guesser", guesserAt(turn)}}),
                take};
    }

private:
    Phrase guesserAt(std::size_t turn) const {
        return nameInMatch(m_players.names[m_players.sideAt(turn)], turn % 2 == 0 ? 2 : 1);
    }

    std::vector<Score> scores() const {
        return {{guesserAt(0), m_players.scoreOf(0, m_match)}, {guesserAt(1), m_players.scoreOf(1, m_match)}};
    }

    // A match is won only when both have had equal turns, so going first is no advantage. A tie plays on.
    std::optional<std::size_t> winner() const {
        const int first = m_players.scoreOf(0, m_match);
        const int second = m_players.scoreOf(1, m_match);
        if (m_target == 0 || m_match.results.size() % 2 != 0 || first == second ||
            std::max(first, second) < m_target)
            return std::nullopt;
        return first > second ? 0 : 1;
    }

    Summary summary(std::size_t side) const {
        Summary ending{.title = tr("Two players"),
                       .headline = tr("{name} wins!", {{"name", guesserAt(side)}}),
                       .remark = describeScores(scores()),
                       .footer = tr("A match does not change anyone’s records")};
        for (std::size_t turn = 0; turn < std::min(m_match.words.size(), m_match.results.size()); ++turn)
            (m_match.results[turn] == Status::Won ? ending.won : ending.missed)
                .push_back(m_match.words[turn]);
        return ending;
    }

    Series m_match;
    Sides m_players;
    int m_target; // It is 0 if the match was saved without a target, and the match then never ends.
};

} // namespace

Phrase nameInMatch(const std::string& name, int number) {
    return name.empty() ? tr("Player {number}", {{"number", number}}) : verbatim(name);
}

SecretWanted firstWordOfMatch(const MatchSetup& setup) {
    return MatchMode({}, {{setup.guessesFirst, setup.setsFirst}}, setup.target).askForWord();
}

DealFilter anyMatch() {
    return [](const Deal& deal) { return dynamic_cast<const MatchMode*>(deal.mode.get()) != nullptr; };
}

SharedMode readMatch(const Fields& file) {
    int target = 0;
    file.read("target", target, 0, static_cast<int>(Series::maxWords));
    return std::make_shared<MatchMode>(readSeries(file), readSides(file), target);
}

} // namespace hangman
