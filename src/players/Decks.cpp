#include "players/Decks.hpp"

#include "core/LanguageTag.hpp"
#include "storage/Json.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hangman {
namespace {

using Pool = std::vector<const Entry*>;

std::string sourceOf(const WordList& list) {
    return list.source.builtIn() ? baseLanguage(list.language) : list.source.stored();
}

template <typename Test>
Pool narrowed(const Pool& pool, Test test) {
    Pool kept;
    std::ranges::copy_if(pool, std::back_inserter(kept), test);
    return kept;
}

template <typename Test>
void prefer(Pool& pool, Test test) {
    if (Pool kept = narrowed(pool, test); !kept.empty())
        pool = std::move(kept);
}

// Picks a category first, so that a large one comes up no more often than a small one.
void keepOneCategory(Pool& pool, Rng& rng) {
    std::set<std::string_view> categories;
    for (const Entry* entry : pool)
        categories.insert(entry->category);
    const auto chosen =
        *std::next(categories.begin(), static_cast<std::ptrdiff_t>(rng.below(categories.size())));
    prefer(pool, [&](const Entry* entry) { return entry->category == chosen; });
}

} // namespace

Path Decks::fileOf(const std::string& source) const {
    return m_folder / fmt::format("{:016x}.json", stableHash(source));
}

Decks::Deck& Decks::load(const std::string& source) {
    // The deck is reloaded each time, since another copy of the game may have drawn from it.
    Deck& deck = m_decks[source];
    m_store.load(FileKind::Deck, fileOf(source), [&](const Fields& fields) {
        std::vector<std::string> seen;
        std::vector<std::string> missed;
        fields.read("last", deck.last);
        fields.read("missed", missed);
        fields.read("seen", seen);
        deck.seen = {seen.begin(), seen.end()};
        deck.missed = {missed.begin(), missed.end()};
    });
    return deck;
}

void Decks::save(const std::string& source) {
    const Deck& deck = m_decks[source];
    m_store.save(FileKind::Deck, fileOf(source),
                 {{"source", source}, {"last", deck.last}, {"missed", deck.missed}, {"seen", deck.seen}},
                 Durability::SurvivesKill);
}

Entry Decks::draw(const WordList& list, const Pool& pool, Rng& rng) {
    Deck& deck = load(sourceOf(list));
    Pool fresh = narrowed(pool, [&](const Entry* entry) { return !deck.seen.contains(entry->word); });
    if (fresh.empty()) {
        for (const Entry* entry : pool)
            deck.seen.erase(entry->word);
        fresh = pool;
    }
    prefer(fresh, [&](const Entry* entry) { return entry->word != deck.last; });
    prefer(fresh, [&](const Entry* entry) { return deck.missed.contains(entry->word); });
    // Easy is for young children. A familiar word can be in another level, if its American form is shorter.
    prefer(fresh, [](const Entry* entry) {
        return entry->familiar && difficultyOf(entry->word) == Difficulty::Easy;
    });
    if (list.source.builtIn())
        keepOneCategory(fresh, rng);

    Entry entry = *fresh[rng.below(fresh.size())];
    deck.seen.insert(deck.last = entry.word);
    save(sourceOf(list));
    return entry;
}

std::vector<Entry> Decks::drawMany(const WordList& list, std::size_t count, Rng& rng) {
    const Deck& deck = load(sourceOf(list));
    Pool pool;
    for (const Entry& entry : list.entries)
        pool.push_back(&entry);
    rng.shuffle(pool);
    std::stable_partition(pool.begin(), pool.end(),
                          [&](const Entry* entry) { return !deck.seen.contains(entry->word); });
    std::stable_partition(pool.begin(), pool.end(),
                          [&](const Entry* entry) { return deck.missed.contains(entry->word); });
    std::vector<Entry> entries;
    for (std::size_t i = 0; i < std::min(count, pool.size()); ++i)
        entries.push_back(*pool[i]);
    return entries;
}

void Decks::noteResult(const WordSource& list, const std::string& word, bool won) {
    Deck& deck = load(list.stored());
    deck.seen.insert(word);
    if (won)
        deck.missed.erase(word);
    else
        deck.missed.insert(word);
    save(list.stored());
}

} // namespace hangman
