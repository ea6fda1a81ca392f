#pragma once

#include "core/Date.hpp"
#include "core/Reward.hpp"
#include "core/Round.hpp"
#include "players/Beginner.hpp"
#include "players/JourneyRecords.hpp"
#include "players/Tricky.hpp"
#include "words/WordList.hpp"
#include "words/WordSource.hpp"

#include <map>
#include <set>

namespace hangman {

// A finished round, as the log keeps it.
struct Result {
    std::string id;
    Moment ended;
    std::string rules;
    bool againstDodger = false;
    WordSource source;
    std::string listName;
    std::string language;
    std::string category;
    std::string word;
    bool won = false;
    bool assisted = false;
    int guesses = 0;
    int livesLost = 0;
    std::string wrongLetters;
    // Each turn has a letter: h is a hit, m a miss, f a miss that a perk made free, and ? a hint.
    std::string marks;
    std::optional<Date> daily;
    bool onTheDay = false;
    bool spellingTest = false;
    std::vector<std::string> misspellings;
    int hiddenPlaces = 0;
    bool rematch = false;
    std::optional<JourneyStep> journey;
    // It is the id of what was set, or empty for free play. A result from before assignments has none.
    std::optional<std::string> assignment;
    std::optional<int> points; // If none are stored, they are worked out from the marks.
    bool handedIn = false;     // It was played on another computer, so it may arrive out of order.

    // A word that was given or seen before can be won in one guess, so it sets no record.
    bool maySetRecord() const {
        return won && guesses > 0 && !assisted && !spellingTest && !rematch && !journey;
    }
    // Whether it counts among the wins and losses. The Dodger and the Journey have records of their own.
    bool ordinary() const { return !againstDodger && !journey; }
    Performance performance() const;
    // Whether it was won with no help and no misspelling.
    bool clean() const { return won && !performance().helped && misspellings.empty(); }
    Reward reward() const;
};

std::string marksOf(const Round& round);
// Writes a result as a line to share, which gives nothing of the word away.
std::string shareLine(std::string_view occasion, bool won, std::string_view marks);

struct Tally {
    int wins = 0;
    int losses = 0;
    std::optional<int> fewestGuesses;

    void add(const Result& result);
    int played() const { return wins + losses; }
    std::optional<double> ratio() const;
    Phrase ratioText() const;
    Phrase fewestText() const;
    bool operator==(const Tally&) const = default;
};

struct DailyResult {
    bool won = false;
    bool onTheDay = false;
    std::string marks;

    bool operator==(const DailyResult&) const = default;
};

// The best stars for each built-in word that has been played. One that was only ever missed has none.
using Cards = std::map<std::string, int>;

// The built-in words that were missed on the day of the latest miss.
struct LatestMisses {
    Date date;
    std::set<std::pair<std::string, std::string>> words; // Each pair is a language and a word.

    bool operator==(const LatestMisses&) const = default;
};

// All that winning earns.
struct Winnings {
    std::int64_t points = 0;
    std::int64_t stars = 0;
    std::map<std::string, Cards> cardsByLanguage;
    JourneyRecords journeys;
    LatestMisses latestMisses;
    std::string newestCard;
    Beginner beginner;

    void add(const Result& result);
    // A rematch opens the day after the miss, since the player has only just been shown the word.
    bool rematchIsOpen(const std::string& language, const std::string& word, Date today) const;
    // A card that was won under a word's other name counts for the word.
    Cards cardsIn(const WordList& words) const;
    bool operator==(const Winnings&) const = default;
};

// Whether a word from here can become a card.
bool fillsAlbum(const WordSource& source);

// The summary of a player's log. Rounds against the Dodger count only under their own rule set.
struct Records {
    int rounds = 0;
    Tally overall;
    Tally builtIn;
    std::map<std::string, Tally> byDifficulty;
    std::map<std::string, Tally> byRules;
    std::map<std::string, Tally> byList;
    int streak = 0;
    int bestStreak = 0;
    std::map<Date, DailyResult> dailies;
    Winnings winnings;
    std::vector<TrickyWord> tricky;

    void add(const Result& result);
    // Returns the overall wins and losses, but with the fewest guesses for this source only.
    Tally tallyFor(const WordSource& source) const;
    // Whether a result that has not been added yet has the fewest guesses so far.
    bool isBeatenBy(const Result& result) const;
    // Counts the daily words won in a row, each on its own day. An unplayed today does not break the streak.
    int dailyStreak(Date today) const;
    bool operator==(const Records&) const = default;
};

// The name and value of one of the four records, which are always shown in the same order.
struct Stat {
    Phrase name;
    Phrase value;
};
std::vector<Stat> statsOf(const Tally& tally);

Tally tallyAt(const std::map<std::string, Tally>& tallies, const std::string& key);

} // namespace hangman
