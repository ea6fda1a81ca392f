#include "screens/shell/Playing.hpp"

#include "modes/Sides.hpp"

namespace hangman::screens {

void play(ScreenContext& context, Game& game, const ModeEntry& modeEntry, Game::IfHalfPlayed earlier) {
    game.enter(modeEntry, earlier);
    context.navigator.backToRound();
}

void playOrdinaryRound(ScreenContext& context, Game& game) {
    game.playOrdinaryRound();
    context.navigator.backToRound();
}

void carryOn(ScreenContext& context, Game& game, const DealFilter& earlier) {
    game.carryOn(earlier);
    context.navigator.backToRound();
}

void startOrCarryOn(ScreenContext& context, Game& game, const DealFilter& earlier, const Callback& start) {
    const std::optional<Deal> begun = game.halfPlayed(earlier);
    if (!begun) {
        start(context);
        return;
    }
    const RoundLabels labels = game.labelsOf(*begun);
    const bool costsALoss =
        begun->mode->traits().counts == Counts::ForThePlayer && begun->round.restartIsLoss();
    askWhether(context, tr("Carry on where you stopped?"),
               joined({labels.scores.empty() ? labels.topic : describeScores(labels.scores),
                       costsALoss ? tr("If you start again, this word counts as a loss.") : Phrase()},
                      "\n"),
               {{tr("Carry on"), [&game, earlier](ScreenContext& later) { carryOn(later, game, earlier); }},
                {tr("Start again"), start}});
}

void startOrCarryOn(ScreenContext& context, Game& game, const ModeEntry& modeEntry) {
    startOrCarryOn(context, game, modeEntry.resumes, [&game, modeEntry](ScreenContext& later) {
        play(later, game, modeEntry, Game::IfHalfPlayed::StartAgain);
    });
}

void copyResult(ScreenContext& context, const std::string& shareLine) {
    context.ui.clipboard().write(shareLine);
    context.remark = tr("Copied. It does not give the word away.");
}

} // namespace hangman::screens
