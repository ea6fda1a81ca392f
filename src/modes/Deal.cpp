#include "modes/Deal.hpp"

#include "core/Text.hpp"
#include "modes/Mode.hpp"

namespace hangman {

bool Deal::counts() const {
    return mode->traits().counts == Counts::ForThePlayer && round.counts();
}

Reward Deal::reward() const {
    // A rule set's own words have no language.
    return mode->reward(round, featOf(round, source.builtIn() && !language.empty() ? WordOrigin::BuiltIn
                                                                                   : WordOrigin::Other));
}

Result resultOf(const Deal& deal, Moment now) {
    const Round& round = deal.round;
    std::u32string wrongLetters = round.position().missed;
    std::erase_if(wrongLetters, [&](char32_t key) { return !round.guessed(key); });
    Result result{.id = deal.id,
                  .ended = now,
                  .rules = round.rules().name,
                  .evil = round.rules().kind == RuleKind::Evil,
                  .source = deal.source,
                  .listName = deal.listName,
                  .language = deal.language,
                  .category = round.secret().category,
                  .word = round.secret().word,
                  .won = round.status() == Status::Won,
                  .assisted = round.assisted(),
                  .guesses = round.guessCount(),
                  .livesLost = round.livesLost(),
                  .wrongLetters = text::encode(wrongLetters),
                  .marks = marksOf(round),
                  .spellingTest = round.rules().kind == RuleKind::Spelling,
                  .misspellings = round.misspellings(),
                  .hiddenPlaces = round.status() == Status::Won ? featOf(round).hiddenPlaces : 0};
    result.points = result.won ? deal.reward().points : 0;
    deal.mode->label(result);
    return result;
}

Message describeOpening(const Deal& deal, const std::string& givenUp) {
    const Rules& rules = deal.round.rules();
    if (!givenUp.empty())
        return {tr("The last word was “{word}”.", {{"word", givenUp}})};
    if (!deal.round.untouched())
        return {tr("Welcome back. Your round was waiting.")};
    if (const Phrase opening = deal.mode->billing(deal).opening; !opening.empty())
        return {opening};
    if (rules.kind == RuleKind::Evil)
        return {tr("Fair warning: I change my word to dodge you, but I never lie.")};
    if (rules.kind == RuleKind::Spelling)
        return {tr("Spell the whole word.")};
    return {rules.kind == RuleKind::Drill ? descriptionOf(rules) : tr("Pick a letter.")};
}

} // namespace hangman
