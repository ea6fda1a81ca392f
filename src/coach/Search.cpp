#include "coach/Search.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <span>
#include <unordered_map>
#include <utility>

namespace hangman {
namespace {

using WordId = std::uint32_t;
using Letter = std::size_t;
using WordIds = std::span<const WordId>;

class Search {
public:
    Search(const Spellings& words, std::int64_t budget) : m_all(words.size()), m_budget(budget) {
        std::iota(m_all.begin(), m_all.end(), 0);
        for (const std::u32string_view word : words)
            for (const char32_t key : word)
                if (key != Alphabet::gap && m_keys.find(key) == std::u32string::npos)
                    m_keys += key;
        std::ranges::sort(m_keys);

        m_places.resize(m_keys.size() * words.size());
        for (WordId id = 0; id < words.size(); ++id) {
            m_firstLetter.push_back(m_letters.size());
            std::uint64_t place = 1;
            for (const char32_t key : words[id]) {
                if (key == Alphabet::gap)
                    continue;
                const Letter letter = m_keys.find(key);
                std::uint64_t& places = m_places[letter * words.size() + id];
                if (places == 0)
                    m_letters.push_back(static_cast<std::uint16_t>(letter));
                places |= std::exchange(place, std::rotl(place, 1));
            }
        }
        m_firstLetter.push_back(m_letters.size());
    }

    char32_t run(int lives) {
        const std::vector<Letter> letters = usefulLetters(m_all);
        Letter best = letters.front();
        int fewestLosses = static_cast<int>(m_all.size());
        // A pass that tries more letters can only do better, so each keeps the last one's result as its
        // bound.
        for (m_width = 1; m_budget > 0 && fewestLosses > 0; m_width += 1 + m_width / 4) {
            m_known.clear();
            m_narrowed = letters.size() > m_width;
            for (const Letter letter : std::span(letters).first(std::min(m_width, letters.size()))) {
                const int losses = lossesAfter(m_all, letter, lives, fewestLosses);
                if (m_budget > 0 && losses < fewestLosses) {
                    fewestLosses = losses;
                    best = letter;
                }
            }
            if (!m_narrowed)
                break;
        }
        return m_keys[best];
    }

private:
    struct Bound {
        int losses;
        bool exact; // If false, `losses` is only a lower bound.
    };

    std::uint64_t places(Letter letter, WordId id) const { return m_places[letter * m_all.size() + id]; }

    // Returns the letters that tell some of the words apart, commonest first.
    std::vector<Letter> usefulLetters(WordIds words) {
        m_counts.assign(m_keys.size(), 0);
        for (const WordId id : words)
            for (std::size_t i = m_firstLetter[id]; i < m_firstLetter[id + 1]; ++i)
                ++m_counts[m_letters[i]];
        std::vector<Letter> letters;
        letters.reserve(m_keys.size());
        for (Letter letter = 0; letter < m_keys.size(); ++letter) {
            const auto differs = [&](WordId id) {
                return places(letter, id) != places(letter, words.front());
            };
            if (m_counts[letter] == words.size() && std::ranges::any_of(words, differs))
                return {letter}; // This letter cannot miss, so no other is better.
            if (m_counts[letter] > 0 && m_counts[letter] < words.size())
                letters.push_back(letter);
        }
        std::ranges::sort(letters, [this](Letter a, Letter b) {
            return std::pair(m_counts[b], a) < std::pair(m_counts[a], b);
        });
        return letters;
    }

    // Returns how many of `words` are lost with best play, capped at `limit`.
    int losses(WordIds words, int lives, int limit) {
        const int count = static_cast<int>(words.size());
        if (lives == 0)
            return std::min(count, limit);
        // Each miss rules out at least one word.
        if (count <= lives)
            return 0;
        if (m_budget <= 0)
            return limit;

        const std::uint64_t key = fingerprint(words, lives);
        if (const auto known = m_known.find(key);
            known != m_known.end() && (known->second.exact || known->second.losses >= limit))
            return std::min(known->second.losses, limit);

        const std::vector<Letter> letters = usefulLetters(words);
        m_narrowed = m_narrowed || letters.size() > m_width;
        int fewest = letters.empty() ? 0 : limit;
        for (std::size_t i = 0; i < std::min(m_width, letters.size()) && fewest > 0; ++i)
            fewest = lossesAfter(words, letters[i], lives, fewest);
        m_known[key] = {fewest, fewest < limit};
        return fewest;
    }

    int lossesAfter(WordIds words, Letter letter, int lives, int limit) {
        constexpr std::int64_t overhead = 8;
        m_budget -= std::ssize(words) + overhead;
        // The misses are searched first. They lose the most words, so they rule out a poor letter soonest.
        std::vector<WordId> sorted(words.begin(), words.end());
        const auto misses = [&](WordId id) { return places(letter, id) == 0; };
        const auto firstHit = std::partition(sorted.begin(), sorted.end(), misses);
        int total = losses({sorted.begin(), firstHit}, lives - 1, limit);
        if (total >= limit || sorted.end() - firstHit <= lives)
            return total;

        std::sort(firstHit, sorted.end(),
                  [&](WordId a, WordId b) { return places(letter, a) < places(letter, b); });
        for (auto first = firstHit; first != sorted.end() && total < limit;) {
            const auto last = std::find_if(
                first, sorted.end(), [&](WordId id) { return places(letter, id) != places(letter, *first); });
            total += losses({first, last}, lives, limit - total);
            first = last;
        }
        return total;
    }

    // The hashes are added, so that the order of the words does not matter.
    static std::uint64_t fingerprint(WordIds words, int lives) {
        auto sum = static_cast<std::uint64_t>(lives);
        for (const WordId id : words) {
            std::uint64_t mixed = (id + std::uint64_t{1}) * 0x9E3779B97F4A7C15U;
            mixed = (mixed ^ mixed >> 31U) * 0xD6E8FEB86659FD93U;
            sum += mixed ^ mixed >> 29U;
        }
        return sum;
    }

    std::u32string m_keys;
    std::vector<WordId> m_all;
    std::vector<std::uint64_t> m_places;    // It is indexed by letter, then by word.
    std::vector<std::uint16_t> m_letters;   // Holds each word's distinct letters, one word after another.
    std::vector<std::size_t> m_firstLetter; // Holds the index in m_letters at which each word starts.
    std::vector<std::size_t> m_counts;
    std::unordered_map<std::uint64_t, Bound> m_known;
    std::int64_t m_budget;
    std::size_t m_width = 1;
    bool m_narrowed = false; // It is true if this pass skipped any letter.
};

} // namespace

char32_t searchBestLetter(const Spellings& words, int lives, std::int64_t budget) {
    return Search(words, budget).run(std::max(lives, 1));
}

} // namespace hangman
