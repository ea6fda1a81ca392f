#include "modes/lists/Teams.hpp"

#include "modes/Sides.hpp"

#include <algorithm>

namespace hangman {
namespace {

Round replayed(const Round& round, std::size_t turns) {
    Round again(round.rules(), round.alphabet(), round.secret());
    for (std::size_t turn = 0; turn < turns; ++turn)
        again.play(round.turns()[turn].move);
    return again;
}

class TeamsMode final : public ListMode {
public:
    TeamsMode(Series series, ListSetup setup, Sides teams)
        : ListMode(std::move(series), std::move(setup)), m_teams(std::move(teams)) {}

    std::string_view name() const override { return "teams"; }
    Traits traits() const override {
        return {Counts::Never, Lasts::ManyRounds, OnSkip::KeepSecret, Follows::RulesOnly};
    }

    void save(nlohmann::ordered_json& file) const override {
        ListMode::save(file);
        saveSides(m_teams, file);
    }

    RoundLabels labels(const Deal& deal, const LabelContext& /*context*/) const override {
        const std::size_t side = m_teams.sideAt(series().turnOf(deal.round));
        const Phrase team = nameOfTeam(m_teams.names[side], side);
        RoundLabels labels = listLabels(deal, team);
        labels.opening = tr("{name}, it is your turn.", {{"name", team}});
        labels.winHeadline = tr("{name} got it!", {{"name", team}});
        labels.scores = scores();
        labels.sideInTurn = side;
        labels.buttons = {{"undo", tr("Undo"), undoLastMove, tr("That move is undone."),
                           !deal.round.untouched(), ModeButton::Shortcut::Undo},
                          {"finish", tr("Finish"),
                           ModeQuestion{tr("Finish now?"),
                                        tr("The scores so far will be final."),
                                        {{tr("Finish"), finishEarly}}}}};
        return labels;
    }

private:
    static const TeamsMode& modeOf(const Deal& deal) { return dynamic_cast<const TeamsMode&>(*deal.mode); }

    static NextStep undoLastMove(Deal deal, const Dealer& /*dealer*/) {
        Series series = modeOf(deal).series();
        if (deal.round.over() && !series.results.empty())
            series.results.pop_back();
        deal.mode = modeOf(deal).with(std::move(series));
        // A new id makes the screen start afresh.
        deal.id += '-';
        deal.recorded = false;
        deal.round = replayed(deal.round, std::max<std::size_t>(deal.round.turns().size(), 1) - 1);
        return deal;
    }

    // A word that is not over is left out.
    static NextStep finishEarly(Deal deal, const Dealer& /*dealer*/) {
        Series series = modeOf(deal).series();
        series.words.resize(std::min(series.words.size(), series.results.size()));
        deal.mode = modeOf(deal).with(std::move(series));
        if (!deal.round.over())
            deal.round = replayed(deal.round, 0);
        Summary ending = modeOf(deal).summary(deal);
        ending.finalDeal = std::move(deal);
        return ending;
    }

    static ModeAction correctScore(std::size_t side, int points) {
        return [side, points](Deal deal, const Dealer& /*dealer*/) {
            const TeamsMode& mode = modeOf(deal);
            Sides teams = mode.m_teams;
            teams.corrections.resize(teams.names.size());
            teams.corrections.at(side) += std::max(points, -teams.scoreOf(side, mode.series()));
            deal.mode = std::make_shared<TeamsMode>(mode.series(), mode.setup(), std::move(teams));
            return deal;
        };
    }

    SharedMode with(Series further) const override {
        return std::make_shared<TeamsMode>(std::move(further), setup(), m_teams);
    }

    std::vector<Score> scores() const {
        std::vector<Score> all;
        for (std::size_t side = 0; side < m_teams.names.size(); ++side) {
            Score& score = all.emplace_back(
                Score{nameOfTeam(m_teams.names[side], side), m_teams.scoreOf(side, series())});
            score.onClick = {
                describeScores({score}),
                tr("Correct the score?"),
                {{tr("One more"), correctScore(side, 1)}, {tr("One fewer"), correctScore(side, -1)}}};
        }
        return all;
    }

    Summary summary(const Deal& deal) const override {
        const std::vector<Score> all = scores();
        const int best = std::ranges::max(all, {}, &Score::points).points;
        std::vector<Phrase> winners;
        for (const Score& score : all)
            if (score.points == best)
                winners.push_back(score.side);
        const Phrase last = winners.back();
        winners.pop_back();

        Summary ending = listSummary(deal);
        ending.headline = winners.empty() ? tr("{name} wins!", {{"name", last}})
                                          : tr("{names} and {name} share the win!",
                                               {{"names", joined(std::move(winners), ", ")}, {"name", last}});
        ending.remark = describeScores(all);
        ending.footer = tr("A team game does not change anyone’s records");
        return ending;
    }

    Sides m_teams;
};

} // namespace

Phrase nameOfTeam(const std::string& name, std::size_t side) {
    return name.empty() ? tr("Team {number}", {{"number", side + 1}}) : verbatim(name);
}

DealFilter anyTeamGameOn(const WordSource& list) {
    return gameOnList(list, Counts::Never);
}

ModeEntry teamGame(SharedList list, const Teams& teams, Clues clues) {
    DealFilter resumes = anyTeamGameOn(list->source);
    return {std::move(resumes), [list = std::move(list), teams, clues](const Dealer& dealer) {
                Series series{dealer.decks.drawMany(*list, Series::maxWords, dealer.rng)};
                if (teams.turns == Teams::Turns::Equal && series.words.size() > teams.names.size())
                    series.words.resize(series.words.size() - series.words.size() % teams.names.size());
                return TeamsMode(std::move(series), {clues}, {teams.names}).dealFrom(*list, dealer);
            }};
}

SharedMode readTeams(const Fields& file) {
    return std::make_shared<TeamsMode>(readSeries(file), readListSetup(file), readSides(file));
}

} // namespace hangman
