#include "coach/Dodging.hpp"

#include "core/Rng.hpp"

#include <algorithm>
#include <map>
#include <tuple>

namespace hangman {
namespace {

std::vector<const Lexicon::Word*> dodgerWords(const Lexicon& lexicon, const Position& position) {
    std::vector<const Lexicon::Word*> words = lexicon.fitting(position);
    std::erase_if(words, [](const Lexicon::Word* word) { return !word->suitsDodger; });
    return words;
}

bool isWellKnown(const Lexicon::Word* word) {
    return !word->entry->category.empty();
}

// All answers that leave one word cost the player the same, so this looks for a well-known word.
const Lexicon::Word* wellKnownLastWord(const std::vector<const Lexicon::Word*>& words, char32_t key,
                                       bool hit) {
    for (const Spellings& group : groupByAnswer(spellingsOf(words), key)) {
        if (group.size() > 1 || (placesOfKey(group.front(), key) != 0) != hit)
            continue;
        if (const Lexicon::Word* word = *std::ranges::find(words, group.front(), &Lexicon::Word::spelling);
            isWellKnown(word))
            return word;
    }
    return nullptr;
}

Spellings largestGroup(Spellings words, char32_t key) {
    const auto hasKey = [key](std::u32string_view word) {
        return word.find(key) != std::u32string_view::npos;
    };
    // The largest group is nearly always the words that lack the key, and then no grouping is needed.
    if (2 * std::ranges::count_if(words, hasKey) < std::ssize(words)) {
        std::erase_if(words, hasKey);
        return words;
    }
    std::vector<Spellings> groups = groupByAnswer(words, key);
    return std::move(
        *std::ranges::max_element(groups, {}, [](const Spellings& group) { return group.size(); }));
}

// Plays greedy guesses until at most `count` words remain. The opponent always keeps the largest group.
void playGreedilyDownTo(std::size_t count, Spellings& words, Position& position) {
    while (words.size() > count && !position.solved()) {
        const char32_t key = bestLetter(words, position, Effort::Greedy);
        words = largestGroup(std::move(words), key);
        position.answer(key, words.front());
    }
}

int livesItCosts(Spellings words, Position position) {
    position.lives = 0;
    playGreedilyDownTo(1, words, position);
    return -position.lives;
}

// Returns the group whose answer to `key` should cost most lives. Ties go to a miss, then to more words.
Spellings worstGroup(const Spellings& words, const Position& position, char32_t key) {
    // With more words than this, looking ahead is slow and seldom changes the answer.
    constexpr std::size_t mostWordsWeighed = 10'000;
    if (words.size() > mostWordsWeighed && position.lives > 1)
        return largestGroup(words, key);

    Spellings worst;
    std::tuple<int, bool, std::size_t> worstHarm{-1, false, 0};
    for (Spellings& group : groupByAnswer(words, key)) {
        Position next = position;
        next.answer(key, group.front());
        const bool miss = next.lives < position.lives;
        if (miss && next.lives == 0)
            return group;
        const std::tuple harm{livesItCosts(group, next) + (miss ? 1 : 0), miss, group.size()};
        if (harm > worstHarm) {
            worstHarm = harm;
            worst = std::move(group);
        }
    }
    return worst;
}

Position blankOf(int length, int lives) {
    return {std::u32string(static_cast<std::size_t>(length), Position::hidden), {}, {}, lives};
}

bool solverWins(Spellings words, Position position, Effort effort) {
    while (!words.empty() && !position.solved() && position.lives > 0) {
        const char32_t key = bestLetter(words, position, effort);
        words = worstGroup(words, position, key);
        position.answer(key, words.front());
    }
    return position.lives > 0;
}

int livesToWin(const Spellings& words, Position position, Effort effort) {
    for (position.lives = 1; position.lives < maxLives && !solverWins(words, position, effort);)
        ++position.lives;
    return position.lives;
}

// Tries every guess against the Dodger's own answers. It gives the player the benefit of any doubt, once it
// has looked at `effortLeft` words.
bool mayWin(const Spellings& words, const Position& position, std::ptrdiff_t& effortLeft) {
    if (position.lives == 0 || words.size() == 1)
        return position.lives > 0;
    std::map<char32_t, std::size_t> holders;
    for (const std::u32string_view word : words)
        for (std::size_t place = 0; place < word.size(); ++place)
            if (position.pattern[place] == Position::hidden && word.find(word[place]) == place)
                ++holders[word[place]];
    effortLeft -= std::ssize(words);
    for (const auto& [key, count] : holders) {
        // The Dodger takes the last life whenever it can.
        if (position.lives == 1 && count < words.size())
            continue;
        effortLeft -= 8 * std::ssize(words);
        if (effortLeft < 0)
            return true;
        const Spellings worst = worstGroup(words, position, key);
        Position next = position;
        next.answer(key, worst.front());
        if (mayWin(worst, next, effortLeft))
            return true;
    }
    for (std::size_t guessed = 0; guessed < words.size() && position.lives > 1; ++guessed) {
        Spellings rest = words;
        rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(guessed));
        Position next = position;
        --next.lives;
        if (effortLeft < 0 || mayWin(rest, next, effortLeft))
            return true;
    }
    return false;
}

} // namespace

bool cannotBeBeaten(const Round& round, const Lexicon& lexicon) {
    constexpr int mostLivesSearched = 4;
    std::ptrdiff_t effort = 150'000;
    const PerkEffects& perks = round.rules().perkEffects;
    const auto isSpent = [&](FreeMiss freeMiss) {
        return freeMiss == FreeMiss::Opening
                   ? round.guessCount() > 0
                   : freeMiss != FreeMiss::AfterRun &&
                         std::ranges::count(round.turns(), std::optional(freeMiss), &Turn::freeMiss) > 0;
    };
    if (round.over() || round.lives() > mostLivesSearched || perks.guessesDodged > 0 ||
        round.rules().wrongWordCost == 0 || !std::ranges::all_of(perks.freeMisses, isSpent))
        return false;
    const Spellings words = spellingsOf(hidingPlacesOf(round, lexicon));
    return !words.empty() && !mayWin(words, round.position(), effort);
}

bool mayDodge(const Round& round) {
    const int limit = round.rules().perkEffects.guessesDodged;
    return round.rules().kind == RuleKind::Dodger && (limit == 0 || round.guessCount() < limit);
}

std::vector<const Lexicon::Word*> hidingPlacesOf(const Round& round, const Lexicon& lexicon) {
    std::vector<const Lexicon::Word*> words = dodgerWords(lexicon, round.position());
    const PerkEffects& perkEffects = round.rules().perkEffects;
    // The list's alphabet or words may have been edited since the round was saved.
    const bool stuck = !mayDodge(round) || lexicon.list().alphabet != round.alphabet() ||
                       std::ranges::find(words, round.spelling(), &Lexicon::Word::spelling) == words.end();
    std::erase_if(words, [&](const Lexicon::Word* word) {
        return (stuck || (perkEffects.wellKnownOnly && !isWellKnown(word))) &&
               word->spelling != round.spelling();
    });
    return words;
}

Round dodge(const Round& round, const Move& move, const Lexicon& lexicon) {
    const Outcome outcome = round.judge(move);
    const auto* letter = std::get_if<GuessLetter>(&move);
    if (isRefusal(outcome) || (letter == nullptr && outcome != Outcome::RightWord))
        return round;

    std::vector<const Lexicon::Word*> words = hidingPlacesOf(round, lexicon);
    if (letter != nullptr && !words.empty()) {
        const char32_t key = round.alphabet().keyFor(letter->letter).value();
        const Spellings worst = worstGroup(spellingsOf(words), round.position(), key);
        const std::uint64_t places = placesOfKey(worst.front(), key);
        const auto answersAlike = [&](const Lexicon::Word* word) {
            return placesOfKey(word->spelling, key) == places;
        };
        if (const Lexicon::Word* last =
                worst.size() == 1 ? wellKnownLastWord(words, key, places != 0) : nullptr)
            words.assign(1, last);
        else
            std::erase_if(words, std::not_fn(answersAlike));
    } else {
        std::erase_if(words, [&](const Lexicon::Word* word) { return word->spelling == round.spelling(); });
    }
    if (words.empty() || std::ranges::find(words, round.spelling(), &Lexicon::Word::spelling) != words.end())
        return round;
    // A lexicon lists well-known words first, so only the first word needs checking.
    const Lexicon::Word* chosen =
        isWellKnown(words.front()) ? words.front() : words[stableHash(round.secret().word) % words.size()];
    return round.replayedWith({chosen->entry->word});
}

Round withWellKnownWord(const Round& round, const Lexicon& lexicon) {
    std::vector<const Lexicon::Word*> words = hidingPlacesOf(round, lexicon);
    std::erase_if(words, std::not_fn(isWellKnown));
    auto chosen = std::ranges::find(words, round.spelling(), &Lexicon::Word::spelling);
    if (chosen == words.end() && round.status() == Status::Lost)
        chosen = words.begin();
    return chosen == words.end()
               ? round
               : round.replayedWith({(*chosen)->entry->word, "", "", (*chosen)->entry->picture});
}

bool solverBeatsDodger(const Lexicon& lexicon, int length, int lives, Effort effort) {
    const Position start = blankOf(length, lives);
    return solverWins(spellingsOf(dodgerWords(lexicon, start)), start, effort);
}

int fairLives(const Lexicon& lexicon, int length, Effort effort) {
    const Position start = blankOf(length, 0);
    return livesToWin(spellingsOf(dodgerWords(lexicon, start)), start, effort);
}

int livesToDeal(const Lexicon& lexicon, int length) {
    constexpr std::size_t mostWordsSearched = 1000;
    constexpr std::size_t fewWords = 60;
    Position position = blankOf(length, 0);
    Spellings words = spellingsOf(dodgerWords(lexicon, position));
    if (words.size() > mostWordsSearched)
        playGreedilyDownTo(fewWords, words, position);
    return std::min(maxLives, livesToWin(words, position, Effort::Quick) - position.lives);
}

} // namespace hangman
