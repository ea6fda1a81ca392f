#include "game/LockedWords.hpp"

#include "core/Text.hpp"
#include "game/Mode.hpp"

#include <algorithm>

namespace hangman {

bool LockedWords::holdsAnyOf(std::span<const Entry> entries) const {
    return !m_words.empty() && std::ranges::any_of(entries, [this](const Entry& entry) {
        return m_words.contains(text::fold(entry.word));
    });
}

// A mode that has words of its own is judged by those, so that one group can practise during another's test.
bool LockedWords::locks(const Deal& deal) const {
    if (m_words.empty() || deal.source.builtIn())
        return false;
    const SharedList list = m_wordLists.list(deal.source, deal.reading);
    return holdsAnyOf({&deal.round.secret(), 1}) || holdsAnyOf(deal.mode->words()) ||
           (deal.mode->words().empty() && list && locks(*list));
}

std::shared_ptr<const Lexicon> LockedWords::safeLexiconOf(const Deal& deal) const {
    auto known = lexiconOf(deal, m_wordLists);
    return !known->list().source.builtIn() && locks(known->list()) ? m_wordLists.lexicon({}, deal.language)
                                                                   : known;
}

} // namespace hangman
