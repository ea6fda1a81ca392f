#include "bench/SimulatedPlayer.hpp"

#include "coach/Dodging.hpp"

#include <algorithm>

namespace hangman::bench {

double SimulatedPlayer::trait(const std::string& about) const {
    return static_cast<double>(stableHash(m_salt + about) % 997) / 997;
}

double SimulatedPlayer::liking(const std::string& category) const {
    return category.empty() ? -1 : 2 * trait(category) - 1;
}

std::vector<const Lexicon::Word*> SimulatedPlayer::inMind(const Round& round) const {
    const std::string& category = round.secret().category;
    const std::u32string& pattern = round.position().pattern;
    const double shown =
        1 - static_cast<double>(std::ranges::count(pattern, Position::hidden)) / round.letterCount();
    // A first letter calls a word to mind better than any other does, and a clue better still.
    const double prompt = shown + 0.1 * liking(category) + (pattern.front() != Position::hidden ? 0.05 : 0) +
                          (round.clueShown() ? 0.4 : 0);
    if (prompt < m_skill.showing)
        return {};
    std::vector<const Lexicon::Word*> fitting = m_library.fitting(round.position());
    std::erase_if(fitting, [&](const Lexicon::Word* word) {
        const Entry& entry = *word->entry;
        const bool suits = round.clueShown() ? entry.word == round.secret().word
                                             : category.empty() || entry.category == category;
        return !suits || trait(entry.word) >
                             m_skill.vocabulary + 0.2 * liking(category) + (round.clueShown() ? 0.2 : 0);
    });
    return fitting;
}

Move SimulatedPlayer::choose(const Round& round) {
    constexpr int missesBeforeClue = 4;
    const Position& position = round.position();
    const std::vector<const Lexicon::Word*> known = inMind(round);
    const auto unused = [&](FreeMiss freeMiss) {
        return round.rules().perkEffects.freeMisses.contains(freeMiss) &&
               std::ranges::count(round.turns(), std::optional(freeMiss), &Turn::freeMiss) == 0;
    };
    if (known.size() == 1 || (!known.empty() && unused(FreeMiss::WrongWord)))
        return GuessWord{known.front()->entry->word};
    if (!known.empty())
        return GuessLetter{bestLetter(spellingsOf(known), position, Effort::Greedy)};
    if (round.missCount() >= missesBeforeClue && round.judge(TakeHint{}) == Outcome::ClueShown)
        return TakeHint{};
    // The more of a word shows, the easier it is to see what could go with it.
    const double hidden =
        static_cast<double>(std::ranges::count(position.pattern, Position::hidden)) / round.letterCount();
    if (hidden < 1 && chance(m_skill.insight + 0.4 * (1 - hidden))) {
        std::erase_if(m_fitting, [&](const Lexicon::Word* word) { return !position.fits(word->spelling); });
        if (m_fitting.empty())
            m_fitting = m_dictionary.fitting(position);
        return GuessLetter{bestLetter(spellingsOf(m_fitting), position, Effort::Greedy)};
    }

    std::u32string habit = U"eaiotrnslucdpmhgbyfwkvxzjq";
    std::erase_if(habit, [&](char32_t key) { return position.tried(key); });
    std::size_t pick = 0;
    while (pick + 1 < habit.size() && chance(m_skill.carelessness))
        ++pick;
    return GuessLetter{habit.at(pick)};
}

Round SimulatedPlayer::play(Round round) {
    m_fitting.clear();
    while (!round.over()) {
        const Move move = choose(round);
        if (round.rules().kind == RuleKind::Dodger)
            round = dodge(round, move, m_library);
        if (isRefusal(round.play(move)))
            throw std::logic_error("The simulated player made a move that the round refused.");
    }
    return round;
}

} // namespace hangman::bench
