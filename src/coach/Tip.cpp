#include "coach/Tip.hpp"

#include "core/Reward.hpp"
#include "core/Text.hpp"

#include <algorithm>

namespace hangman {
namespace {

using Steps = std::vector<SeenStep>;

Phrase onImpossibleWord(const Steps& steps) {
    for (const SeenStep& seen : steps)
        if (const auto* word = std::get_if<GuessWord>(&seen.move);
            word != nullptr &&
            !seen.position.fits(spacedLike(text::decode(word->word), seen.position.pattern)))
            return tr("Check your word against the letters you know: {guess} could not have been right.",
                      {{"guess", seen.step.guess}});
    return {};
}

// Finds the guess with this verdict whose chance was furthest below that of the coach's letter.
Steps::const_iterator worstWith(Verdict verdict, const Steps& steps) {
    const auto shortfall = [verdict](const SeenStep& seen) {
        return seen.step.verdict == verdict ? seen.step.coachChance - seen.step.chance : 0;
    };
    const auto worst = std::ranges::max_element(steps, {}, shortfall);
    return shortfall(*worst) > 0 ? worst : steps.end();
}

Phrase onLongShot(const Steps& steps) {
    const auto worst = worstWith(Verdict::BadChoice, steps);
    if (worst == steps.end())
        return {};
    const ReviewStep& step = worst->step;
    const Arguments guesses{{"guess", step.guess}, {"better", step.coachLetter}};
    if (step.wholeWord)
        return tr("When you are not sure of the word, try a letter. {better} was safer than {guess}.",
                  guesses);
    const Position& board = worst->position;
    const bool noVowelTried = board.pattern == blankPattern(board.pattern) &&
                              std::ranges::none_of(board.missed, text::isVowel) &&
                              !text::isVowel(std::get<GuessLetter>(worst->move).letter);
    if (noVowelTried && text::isVowel(text::decode(step.coachLetter).front()))
        return tr("Find a vowel first. {better} was a much better try than {guess}.", guesses);
    if (worst == steps.begin())
        return tr("Start with common letters. {better} was a much better try than {guess}.", guesses);
    if (step.chance == 0)
        return tr("Think of a word that fits before you pick a letter. When you tried {guess}, no possible "
                  "word had it.",
                  guesses);
    return tr("Think of a word that fits before you pick a letter. More of them had {better} than {guess}.",
              guesses);
}

Phrase onTimeOut(const Round& round) {
    if (std::ranges::count(round.turns(), Outcome::TimedOut, &Turn::outcome) == 0)
        return {};
    return tr("Guess before the time runs out. Any letter has a chance, and waiting has none.");
}

Phrase onLateSolve(const Round& round, const Steps& steps, LetterCase letters) {
    const int hiddenAtEnd = performanceOf(round).hiddenPlaces;
    for (const SeenStep& seen : steps) {
        const auto hidden = static_cast<int>(std::ranges::count(seen.position.pattern, Position::hidden));
        // Nobody can be expected to see the word while less than half of it shows.
        if (round.status() == Status::Won && &seen != &steps.back() && seen.step.wordsBefore == 1 &&
            hidden >= hiddenAtEnd + 2 && 2 * hidden <= round.letterCount())
            return tr("Be brave! {pattern} could only be one word, so Guess Word would have won sooner.",
                      {{"pattern", round.alphabet().shown(seen.position.pattern, letters)}});
    }
    return {};
}

Phrase onLuck(const Steps& steps) {
    const auto luckiest = worstWith(Verdict::Lucky, steps);
    if (luckiest == steps.end())
        return {};
    return tr("{guess} was a risky guess, but it worked. {better} was the safer try.",
              {{"guess", luckiest->step.guess}, {"better", luckiest->step.coachLetter}});
}

} // namespace

Phrase tipFor(const Round& round, const Steps& steps, LetterCase letters) {
    if (steps.empty())
        return tr("Start with a common vowel, and see what it shows.");
    for (const Phrase& tip : {onImpossibleWord(steps), onLongShot(steps), onTimeOut(round),
                              onLateSolve(round, steps, letters), onLuck(steps)})
        if (!tip.empty())
            return tip;
    if (round.status() == Status::Won || round.position().solved())
        return round.helped() ? tr("Well played. Next time, try a little longer before you take a hint.")
                              : tr("Every guess was a good one. Play the next word just like that.");
    if (round.turns().back().outcome == Outcome::GaveUp)
        return tr("Your guesses were good, so keep going next time.");
    if (round.rules().kind == RuleKind::Dodger)
        return tr("Pick letters that rule out as many words as you can.");
    if (Round(round.rules(), round.alphabet(), round.secret()).judge(TakeHint{}) == Outcome::ClueShown &&
        !round.clueShown())
        return tr("When you are stuck, use a hint.");
    return tr("You chose well. Some words are just hard to find.");
}

} // namespace hangman
