#include "coach/Dodging.hpp"
#include "coach/Review.hpp"
#include "coach/SmallLexicons.hpp"
#include "core/Rng.hpp"
#include "core/Text.hpp"
#include "wording/Terms.hpp"

#include <algorithm>
#include <map>

// Each sentence of a review is checked against the round by simple counting that shares no code with the
// coach.
namespace hangman::test {
namespace {

// A turn, with the board and the words that fitted just before it.
struct PlayedTurn {
    std::string guess;
    Turn turn;
    Position before;
    std::vector<std::string> fitted;
    std::size_t fittedAfter = 0;

    bool isWord() const { return std::holds_alternative<GuessWord>(turn.move); }
    bool isLetter() const { return std::holds_alternative<GuessLetter>(turn.move); }
    bool hit() const { return turn.outcome == Outcome::Hit || turn.outcome == Outcome::RightWord; }
    double chanceOf(const std::string& shown) const {
        const std::string keys = text::fold(shown);
        const auto hits = std::ranges::count_if(fitted, [&](const std::string& word) {
            return keys.size() == 1 ? word.find(keys) != notFound : word == keys;
        });
        return static_cast<double>(hits) / static_cast<double>(fitted.size());
    }
};

class Judge {
public:
    Judge(const Round& round, const Lexicon& lexicon) : m_round(round) {
        for (const Entry& entry : lexicon.list().entries)
            m_words.insert(entry.word);
        m_known = !m_words.insert(round.secret().word).second;
        Round replay(round.rules(), round.alphabet(), round.secret());
        for (const Turn& turn : round.turns()) {
            const auto* letter = std::get_if<GuessLetter>(&turn.move);
            const auto* word = std::get_if<GuessWord>(&turn.move);
            PlayedTurn played{letter != nullptr                   ? text::encode(letter->letter)
                              : word != nullptr                   ? word->word
                              : turn.outcome == Outcome::TimedOut ? "time"
                                                                  : "hint",
                              turn, replay.position(), fitting(replay.position())};
            replay.play(turn.move);
            played.fittedAfter = turn.outcome == Outcome::RightWord ? 1 : fitting(replay.position()).size();
            if (turn.outcome != Outcome::ClueShown && turn.outcome != Outcome::GaveUp)
                m_turns.push_back(std::move(played));
        }
    }

    // An unknown sentence counts as false, so each new one needs a check here.
    bool isTrue(const Phrase& sentence, const Review& review) {
        m_sentence = &sentence;
        return sentence.empty() || isTrueOfRound(review) ||
               std::ranges::any_of(m_turns, [&](const PlayedTurn& turn) {
                   return (said("guess").empty() || text::fold(said("guess")) == turn.guess) &&
                          (isTrueTip(turn) || isTrueAccount(turn, review));
               });
    }

private:
    std::vector<std::string> fitting(const Position& position) const {
        std::vector<std::string> words;
        std::ranges::copy_if(m_words, std::back_inserter(words),
                             [&](const std::string& word) { return position.fits(text::decode(word)); });
        return words;
    }

    bool says(std::string_view part) const { return m_sentence->text.find(part) != notFound; }
    std::string said(std::string_view name) const {
        const auto found = std::ranges::find(m_sentence->arguments, name, &Argument::name);
        return found == m_sentence->arguments.end() ? "" : inEnglish(found->value);
    }
    bool saidChance(std::string_view name, double chance) const {
        return said(name) == inEnglish(percent(chance));
    }

    bool isTrueOfRound(const Review& review) const {
        const bool solved = m_round.status() == Status::Won || m_round.position().solved();
        const bool allSound = std::ranges::none_of(review.steps,
                                                   [](const ReviewStep& step) {
                                                       return step.verdict == Verdict::BadChoice ||
                                                              step.verdict == Verdict::Lucky;
                                                   }) &&
                              std::ranges::count(m_turns, "time", &PlayedTurn::guess) == 0;
        if (says("The coach would have")) {
            Round again(m_round.rules(), m_round.alphabet(), m_round.secret());
            for (const char32_t letter : text::decode(text::bareLetters(said("letters"))))
                again.play(GuessLetter{letter});
            // The Dodger would have moved to another word, so these letters cannot be replayed against this
            // one.
            return m_round.rules().kind == RuleKind::Dodger ||
                   (says("lost") ? again.over() && !again.position().solved()
                                 : again.position().solved() && again.missCount() == m_sentence->number);
        }
        return (says("The coach works from") && says("and this word") != m_known) ||
               ((says("no guesses to look at") || says("Start with a common vowel")) && m_turns.empty()) ||
               (says("no guess ruled out a word") && std::ranges::all_of(m_turns,
                                                                         [](const PlayedTurn& turn) {
                                                                             return turn.fitted.size() ==
                                                                                    turn.fittedAfter;
                                                                         })) ||
               (says("before you take a hint") && solved && allSound && m_round.helped()) ||
               (says("Every guess was a good one") && solved && allSound) ||
               (says("keep going") && allSound && m_round.turns().back().outcome == Outcome::GaveUp) ||
               (says("rule out as many words") && !solved && m_round.rules().kind == RuleKind::Dodger) ||
               (says("use a hint") && !solved && !m_round.clueShown() && !m_round.secret().clue.empty() &&
                m_round.rules().hints != Hints::None) ||
               (says("You chose well") && allSound && !solved && m_round.lives() == 0);
    }

    bool isTrueTip(const PlayedTurn& turn) const {
        const double own = turn.chanceOf(turn.guess);
        const bool farBetter = !said("better").empty() && own < 0.6 * turn.chanceOf(said("better"));
        const bool first = &turn == &m_turns.front();
        const auto vowel = [](const std::string& letter) {
            return letter.size() == 1 && std::string_view("aeiou").find(text::fold(letter)) != notFound;
        };
        return (says("could not have been right") && turn.isWord() &&
                !turn.before.fits(text::decode(turn.guess))) ||
               (says("not sure of the word") && turn.isWord() && !turn.hit() && farBetter) ||
               (says("Find a vowel first") && farBetter &&
                std::none_of(m_turns.data(), &turn + 1,
                             [&](const PlayedTurn& earlier) { return vowel(earlier.guess); }) &&
                vowel(said("better"))) ||
               (says("Start with common letters") && first && farBetter) ||
               (says("no possible word had it") && turn.isLetter() && own == 0) ||
               (says("More of them") && turn.isLetter() && farBetter && turn.fitted.size() > 1) ||
               (says("before the time runs out") && turn.guess == "time") ||
               (says("could only be one word") && turn.fitted.size() == 1 && &turn != &m_turns.back() &&
                text::fold(said("pattern")) == text::encode(turn.before.pattern)) ||
               (says("a risky guess, but it worked") && turn.hit() && farBetter);
    }

    bool isTrueAccount(const PlayedTurn& turn, const Review& review) const {
        const double own = turn.chanceOf(turn.guess);
        const auto named = [&](const Shortlist::Word& word) {
            return std::ranges::count(turn.fitted, word.text) == 1;
        };
        return (says("{better} had {betterChance}") && !turn.hit() && saidChance("chance", own) &&
                saidChance("betterChance", turn.chanceOf(said("better")))) ||
               (says("but unlucky") && !turn.hit() && saidChance("chance", own)) ||
               (says("hid in one without it") && turn.isLetter() && !turn.hit() &&
                saidChance("chance", own)) ||
               (says("down to {left}") && m_sentence->number == std::ssize(turn.fitted) &&
                said("left") == std::to_string(turn.fittedAfter)) ||
               (says("had a better chance") && own > turn.chanceOf(said("letter"))) ||
               (says("was possible") && m_sentence->number == std::ssize(turn.fitted) &&
                std::ranges::all_of(review.shortlist.words, named) &&
                review.shortlist.words.size() + review.shortlist.others == turn.fitted.size());
    }

    const Round& m_round;
    std::set<std::string> m_words;
    bool m_known = false;
    std::vector<PlayedTurn> m_turns;
    const Phrase* m_sentence = nullptr;
};

std::string randomWord(std::size_t length, Rng& rng) {
    std::string word;
    while (word.size() < length)
        word += "aabcdeefghio"[rng.below(12)];
    return word;
}

// Plays a round with a random level of skill, from perfect to careless.
Round playedAtRandom(const Lexicon& lexicon, Rng& rng) {
    const std::vector<Entry>& words = lexicon.list().entries;
    const RuleKind kind =
        std::array{RuleKind::Standard, RuleKind::Standard, RuleKind::Dodger, RuleKind::Drill}.at(
            rng.below(4));
    const std::size_t length = words[0].word.size();
    const bool stranger = kind != RuleKind::Dodger && rng.below(6) == 0;
    Round round({.kind = kind,
                 .lives = 1 + static_cast<int>(rng.below(7)),
                 .hints = kind == RuleKind::Dodger ? Hints::None : static_cast<Hints>(rng.below(3))},
                latin,
                {stranger ? randomWord(length, rng) : words[rng.below(words.size())].word,
                 rng.below(2) == 0 ? "A clue" : ""});
    const std::size_t care = rng.below(120);
    while (!round.over()) {
        const std::size_t roll = rng.below(24);
        Move move = GuessLetter{static_cast<char32_t>(U'a' + rng.below(16))};
        if (const auto best = advise(lexicon, round.position()).letter; best && rng.below(100) < care)
            move = GuessLetter{*best};
        else if (roll < 3)
            move = GuessWord{words[rng.below(words.size())].word};
        if (roll > 20)
            move = std::array<Move, 3>{TakeHint{}, TimeOut{}, GiveUp{}}.at(roll - 21);
        if (kind == RuleKind::Dodger)
            round = dodge(round, move, lexicon);
        round.play(move);
    }
    return round;
}

} // namespace

TEST_CASE("Every sentence of the coach is true of the round that was played", "[coach]") {
    Rng rng(21);
    std::set<std::string> heard;
    for (int played = 0; played < 5000; ++played) {
        const std::size_t length = 3 + rng.below(4);
        std::set<std::string> words;
        for (std::size_t count = 1 + rng.below(30); count > 0; --count)
            words.insert(randomWord(length, rng));
        const Lexicon lexicon = lexiconOf(words);
        const Round round = playedAtRandom(lexicon, rng);
        const Review review = reviewRound(round, lexicon);
        Judge judge(round, lexicon);
        for (const Phrase* sentence : {&review.tip, &review.turningPointText, &review.whyText,
                                       &review.coachText, &review.sourceText, &review.shortlist.heading}) {
            heard.insert(sentence->text);
            if (!judge.isTrue(*sentence, review))
                FAIL("Round " << played << ", on " << round.secret().word << ": " << inEnglish(*sentence));
        }
    }
    // The count is every sentence that isTrue() knows, plus the empty one.
    CHECK(heard.size() == 30);
}

} // namespace hangman::test
