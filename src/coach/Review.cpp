#include "coach/Review.hpp"

#include "coach/Dodging.hpp"
#include "coach/Tip.hpp"
#include "core/Text.hpp"
#include "wording/Terms.hpp"
#include "words/WordList.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <tuple>

namespace hangman {
namespace {

std::vector<const Lexicon::Word*> knownWordsLeft(const Round& round, const Lexicon& lexicon) {
    std::vector<const Lexicon::Word*> words = lexicon.fitting(round.position());
    const bool otherKeys = lexicon.list().alphabet != round.alphabet();
    std::erase_if(words, [&](const Lexicon::Word* word) {
        return (round.rules().perkEffects.wellKnownOnly && word->entry->category.empty()) ||
               (otherKeys && !round.alphabet().hasAll(withoutGaps(word->spelling)));
    });
    return words;
}

// The secret always fits, even if the lexicon lacks it.
Spellings wordsLeft(const Round& round, const Lexicon& lexicon) {
    Spellings words = spellingsOf(knownWordsLeft(round, lexicon));
    if (std::ranges::find(words, round.spelling()) == words.end())
        words.emplace_back(round.spelling());
    return words;
}

double chanceOf(char32_t key, const Spellings& words) {
    const auto hits =
        std::ranges::count_if(words, [key](std::u32string_view word) { return placesOfKey(word, key) != 0; });
    return static_cast<double>(hits) / static_cast<double>(words.size());
}

double chanceOf(const Move& guess, const Spellings& words) {
    if (const auto* letter = std::get_if<GuessLetter>(&guess))
        return chanceOf(letter->letter, words);
    return static_cast<double>(
               std::ranges::count(words, text::decode(std::get<GuessWord>(guess).word), withoutGaps)) /
           static_cast<double>(words.size());
}

Verdict judgeGuess(const SeenStep& seen, const Round& before) {
    // A guess is sound if its chance is at least this share of the chance of the coach's letter.
    constexpr double soundShare = 0.6;
    const ReviewStep& step = seen.step;
    const Verdict soundMiss = mayDodge(before) ? Verdict::Dodged : Verdict::BadLuck;
    if (step.chance >= soundShare * step.coachChance)
        return step.hit ? Verdict::GoodChoice : soundMiss;
    // The player may have used the clue or the category, which the coach ignores.
    if ((step.hit && before.clueShown()) ||
        (!seen.inCategory.empty() && chanceOf(seen.move, seen.inCategory) >= 0.5))
        return step.hit ? Verdict::Deduced : soundMiss;
    return step.hit ? Verdict::Lucky : Verdict::BadChoice;
}

SeenStep reviewTurn(Round& replay, const Turn& turn, const Lexicon& lexicon, LetterCase letters) {
    const Spellings words = wordsLeft(replay, lexicon);
    const char32_t coachKey = bestLetter(words, replay.position());
    SeenStep seen{
        {turn.outcome == Outcome::TimedOut ? trIn("a guess that ran out of time", "Time") : tr("Hint")},
        turn.move,
        replay.position(),
        knownWordsLeft(replay, lexicon)};
    for (const Lexicon::Word* word : seen.fitting)
        if (!replay.secret().category.empty() && word->entry->category == replay.secret().category)
            seen.inCategory.emplace_back(word->spelling);

    ReviewStep& step = seen.step;
    step.hit = turn.outcome == Outcome::Hit || turn.outcome == Outcome::RightWord;
    step.wordsBefore = words.size();
    step.coachLetter = replay.alphabet().shown({&coachKey, 1}, letters);
    step.coachChance = chanceOf(coachKey, words);
    const auto* letter = std::get_if<GuessLetter>(&turn.move);
    if (const auto* word = std::get_if<GuessWord>(&turn.move); word != nullptr || letter != nullptr) {
        const std::u32string keys =
            word != nullptr ? text::decode(word->word) : std::u32string{letter->letter};
        step.guess = verbatim(text::shortened(replay.alphabet().shown(keys, letters), 20));
        step.wholeWord = word != nullptr;
        step.chance = chanceOf(turn.move, words);
        step.verdict = judgeGuess(seen, replay);
    }
    replay.play(turn.move);
    step.wordsAfter = turn.outcome == Outcome::RightWord ? 1 : wordsLeft(replay, lexicon).size();
    return seen;
}

// Lists words from the last step at which more than one word fitted.
Shortlist shortlistOf(const std::vector<SeenStep>& steps, const Round& round, const Lexicon& lexicon) {
    constexpr std::size_t mostNamed = 6;
    const auto moment = std::find_if(steps.rbegin(), steps.rend(),
                                     [](const SeenStep& seen) { return seen.step.wordsBefore > 1; });
    if (moment == steps.rend())
        return {};
    const std::string& category = round.secret().category;
    const auto inCategory = [&](const Lexicon::Word* word) {
        return !category.empty() && word->entry->category == category;
    };
    const auto rank = [&](const Lexicon::Word* word) {
        return std::tuple{word->spelling != round.spelling(), !inCategory(word),
                          word->entry->category.empty()};
    };
    std::vector<const Lexicon::Word*> words = moment->fitting;
    const Lexicon::Word secret{round.spelling(), &round.secret(), false};
    if (words.size() < moment->step.wordsBefore)
        words.push_back(&secret);
    std::ranges::stable_sort(words, {}, rank);
    Shortlist list{trn("Before {guess}, {count} word was possible:",
                       "Before {guess}, {count} words were possible:", words.size(),
                       {{"guess", moment->step.guess}})};
    for (const Lexicon::Word* word : std::span(words).first(std::min(mostNamed, words.size())))
        list.words.push_back({word->entry->word, inCategory(word)});
    list.others = words.size() - list.words.size();
    if (std::ranges::any_of(list.words, &Shortlist::Word::inCategory))
        list.legend = tr("★ is in {category}", {{"category", listTitle(lexicon.list().source, category)}});
    return list;
}

Phrase explainLessLikelyLetter(const std::vector<SeenStep>& steps) {
    constexpr double noticeable = 0.02;
    const auto lead = [](const SeenStep& seen) {
        return std::holds_alternative<GuessLetter>(seen.move) ? seen.step.chance - seen.step.coachChance : 0;
    };
    const auto most = std::ranges::max_element(steps, {}, lead);
    if (most == steps.end() || lead(*most) < noticeable)
        return {};
    return tr("Your {guess} had a better chance than the coach’s {letter}. But the coach plans ahead, and "
              "picks the letter that wins most often in the end.",
              {{"guess", most->step.guess}, {"letter", most->step.coachLetter}});
}

template <typename Score>
std::optional<std::size_t> highestStep(const std::vector<ReviewStep>& steps, Score score) {
    const auto best = std::ranges::max_element(steps, {}, score);
    if (best == steps.end() || score(*best) <= 0)
        return std::nullopt;
    return static_cast<std::size_t>(best - steps.begin());
}

void findTurningPoint(Review& review, Status status) {
    const auto worstChoice = highestStep(review.steps, [](const ReviewStep& step) {
        return step.verdict == Verdict::BadChoice ? step.coachChance - step.chance : 0;
    });
    const auto worstLuck = highestStep(review.steps, [](const ReviewStep& step) {
        return step.verdict == Verdict::BadLuck ? step.chance : 0;
    });
    const auto worstDodge = highestStep(review.steps, [](const ReviewStep& step) {
        return step.verdict == Verdict::Dodged && !step.wholeWord ? step.chance : 0;
    });
    const auto bestFind = highestStep(review.steps, [](const ReviewStep& step) {
        return std::log(static_cast<double>(step.wordsBefore) / static_cast<double>(step.wordsAfter));
    });
    const auto turnAt = [&](std::size_t index) -> const ReviewStep& {
        review.turningPoint = index;
        return review.steps[index];
    };
    if (status == Status::Lost && worstChoice) {
        const ReviewStep& step = turnAt(*worstChoice);
        review.turningPointText =
            tr("{guess} was the turning point: it had a {chance} chance, and {better} had {betterChance}.",
               {{"guess", step.guess},
                {"chance", percent(step.chance)},
                {"better", step.coachLetter},
                {"betterChance", percent(step.coachChance)}});
    } else if (status == Status::Lost && worstLuck) {
        const ReviewStep& step = turnAt(*worstLuck);
        review.turningPointText =
            tr("{guess} was a good try, but unlucky: it had a {chance} chance, and missed.",
               {{"guess", step.guess}, {"chance", percent(step.chance)}});
    } else if (status == Status::Lost && worstDodge) {
        const ReviewStep& step = turnAt(*worstDodge);
        review.turningPointText =
            tr("{guess} was in {chance} of the possible words. {villain} hid in one without it.",
               {{"guess", step.guess}, {"chance", percent(step.chance)}, {"villain", dodgerName()}});
    } else if (bestFind) {
        const ReviewStep& step = turnAt(*bestFind);
        review.turningPointText = trn("{guess} was the turning point: it cut {count} word down to {left}.",
                                      "{guess} was the turning point: it cut {count} words down to {left}.",
                                      step.wordsBefore, {{"guess", step.guess}, {"left", step.wordsAfter}});
    } else {
        review.turningPointText = review.steps.empty()
                                      ? tr("There were no guesses to look at.")
                                      : tr("There was no turning point: no guess ruled out a word.");
    }
}

Round playedByCoach(const Round& played, const Lexicon& lexicon) {
    Round round(played.rules(), played.alphabet(), played.secret());
    // A drill does not end when the word is found, so over() is not enough.
    while (!round.over() && !round.position().solved()) {
        const GuessLetter guess{bestLetter(wordsLeft(round, lexicon), round.position())};
        if (round.rules().kind == RuleKind::Dodger)
            round = dodge(round, guess, lexicon);
        if (isRefusal(round.play(guess)))
            break;
    }
    return round;
}

Phrase describeCoachsTry(const Round& round, LetterCase letterCase) {
    std::vector<std::string> letters;
    for (const Turn& turn : round.turns())
        letters.push_back(round.alphabet().shown({&std::get<GuessLetter>(turn.move).letter, 1}, letterCase));
    const Arguments tried{{"letters", text::join(letters, " ")}};
    if (!round.position().solved())
        return tr("The coach would have lost this one, trying {letters}.", tried);
    const int misses = round.missCount();
    if (misses == 0)
        return tr("The coach would have won with no misses, trying {letters}.", tried);
    return trn("The coach would have won with {count} miss, trying {letters}.",
               "The coach would have won with {count} misses, trying {letters}.", misses, tried);
}

// A chance among the game's own few words would mislead, but common letters help in any word.
Review reviewWithoutDictionary(const Round& round, const Lexicon& lexicon, LetterCase letterCase) {
    constexpr std::size_t lettersNamed = 8;
    std::vector<std::string> letters;
    for (const char32_t key : lexicon.keysByFrequency().substr(0, lettersNamed))
        letters.push_back(round.alphabet().shown({&key, 1}, letterCase));
    return {.tip = tr("Start with the letters that most words have: {letters}.",
                      {{"letters", text::join(letters, " ")}}),
            .turningPointText =
                tr("The coach has no dictionary of this language, so it cannot judge each guess.")};
}

} // namespace

Phrase describe(Verdict verdict) {
    return std::array{tr("Good choice"), tr("Lucky"), tr("Well spotted"), tr("Bad luck"), tr("Dodged"),
                      tr("Poor choice"), Phrase()}
        .at(static_cast<std::size_t>(verdict));
}

Phrase describeSource(const Lexicon& lexicon) {
    const WordList& list = lexicon.list();
    const std::size_t words = list.entries.size();
    if (!list.source.builtIn())
        return trn("the {count} word of the list “{list}”", "the {count} words of the list “{list}”", words,
                   {{"list", listTitle(list.source, list.name)}});
    if (hasDictionary(list.language))
        return trn("a dictionary of {count} word", "a dictionary of {count} words", words);
    return trn("the game's {count} word in this language", "the game's {count} words in this language",
               words);
}

int parOf(const Round& round, const Lexicon& lexicon) {
    return playedByCoach(round, lexicon).missCount();
}

Phrase describeAgainstPar(const Round& ended, int par) {
    // The coach has no hints, so a win with one cannot beat it.
    const int over = std::max(ended.missCount(), ended.helped() ? par : 0) - par;
    if (ended.status() != Status::Won)
        return trn("Coach: {count} miss", "Coach: {count} misses", par);
    return over == 0  ? tr("Tied with the coach")
           : over < 0 ? trn("{count} miss fewer than the coach", "{count} misses fewer than the coach", -over)
                      : trn("{count} miss more than the coach", "{count} misses more than the coach", over);
}

Review reviewRound(const Round& round, const Lexicon& lexicon, LetterCase letters) {
    Review review;
    if (std::ranges::none_of(round.spelling(),
                             [&](char32_t key) { return lexicon.list().alphabet.has(key); })) {
        review.turningPointText =
            tr("The coach knows no words in this alphabet, so it cannot judge your guesses.");
        return review;
    }
    if (lexicon.list().source.builtIn() && !hasDictionary(lexicon.list().language))
        return reviewWithoutDictionary(round, lexicon, letters);
    Round replay(round.rules(), round.alphabet(), round.secret());
    std::vector<SeenStep> steps;
    for (const Turn& turn : round.turns()) {
        if (turn.outcome == Outcome::ClueShown || turn.outcome == Outcome::GaveUp ||
            replay.position().solved())
            replay.play(turn.move);
        else
            review.steps.push_back(steps.emplace_back(reviewTurn(replay, turn, lexicon, letters)).step);
    }
    findTurningPoint(review, round.status());
    review.tip = tipFor(round, steps, letters);
    review.shortlist = shortlistOf(steps, round, lexicon);
    review.whyText = explainLessLikelyLetter(steps);
    review.coachText = describeCoachsTry(playedByCoach(round, lexicon), letters);
    const Spellings known = spellingsOf(knownWordsLeft(round, lexicon));
    const Arguments source{{"words", describeSource(lexicon)}};
    review.sourceText =
        std::ranges::count(known, round.spelling()) > 0
            ? tr("The coach works from {words}, and sees no category or clue.", source)
            : tr("The coach works from {words} and this word, and sees no category or clue.", source);
    return review;
}

} // namespace hangman
