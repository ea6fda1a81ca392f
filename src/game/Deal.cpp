#include "game/Deal.hpp"

#include "core/Text.hpp"
#include "game/Mode.hpp"

namespace hangman {

bool Deal::earnsPoints() const {
    return mode->traits().counts == Counts::ForThePlayer;
}

bool Deal::counts() const {
    return earnsPoints() && round.counts();
}

Reward Deal::reward() const {
    // A rule set's own words have no language.
    return mode->reward(round,
                        performanceOf(round, source.builtIn() && !language.empty() ? WordOrigin::BuiltIn
                                                                                   : WordOrigin::Other));
}

Result resultOf(const Deal& deal, Moment now) {
    const Round& round = deal.round;
    std::u32string wrongLetters = round.position().missed;
    std::erase_if(wrongLetters, [&](char32_t key) { return !round.guessed(key); });
    Result result{.id = deal.id,
                  .ended = now,
                  .rules = round.rules().name,
                  .againstDodger = round.rules().kind == RuleKind::Dodger,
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
                  .hiddenPlaces = round.status() == Status::Won ? performanceOf(round).hiddenPlaces : 0};
    result.points = result.won ? deal.reward().points : 0;
    if (!deal.source.builtIn())
        result.assignment = "";
    deal.mode->addToResult(result);
    return result;
}

std::shared_ptr<const Lexicon> lexiconOf(const Deal& deal, WordLists& wordLists) {
    return wordLists.lexicon(deal.source, deal.language, deal.reading);
}

} // namespace hangman
