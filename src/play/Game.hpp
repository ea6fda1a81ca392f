#pragma once

#include "core/Countdown.hpp"
#include "play/Dealer.hpp"
#include "play/Options.hpp"

namespace hangman {

// What both front ends drive: one player's current round, what follows it, and its records.
class Game {
public:
    // A front end that cannot show a series leaves any waiting one alone.
    enum class Scope { Everything, SingleRounds };
    enum class Next { Dealt, SeriesOver, NeedsSecret };

    // Throws as Request does. Nothing is dealt until start().
    Game(GameData& data, const Options& options, Scope scope = Scope::Everything);

    // Resumes the latest waiting round that the flags allow, or deals one.
    void start();
    const Deal& deal() const { return m_deal.value(); }
    const Round& round() const { return deal().round; }
    // A result is stored before this returns.
    Outcome play(const Move& move);
    // Gives up the round if it is not over, and moves on.
    Next next();
    bool newRecord() const { return m_newRecord; }
    // The word given up for this round's sake; empty if none was.
    const std::string& givenUp() const { return m_givenUp; }

    // Null unless the round is running against the clock.
    Countdown* countdown() { return m_countdown ? &*m_countdown : nullptr; }
    // Returns whether time ran out, which has then cost a life.
    bool elapse(double seconds);

    // Applies a new time limit from the settings to the round in hand.
    void retime();

    const Choice& choice();
    // Other words or rules apply at once, and a round in progress waits. Another difficulty or
    // category applies at once only to an untouched round.
    void choose(const Choice& wanted);

    void playAlone();
    void playDaily(Date date);
    void playChallenge(const Entry& secret);
    // Carries on with the list if it was left half-way, unless it is the one being played.
    void playThrough(const WordList& list, Series series);
    void practiseMissedWords();
    void playFriendsTurn(Series match, Entry secret);

    Profile& profile();
    const Records& records() { return profile().journal.records(); }
    // The new player's round is then started with start().
    void switchPlayer(const Player& player);
    void renamePlayer(const Player& player, std::string_view name);
    void deletePlayer(const Player& player);

    GameData& data() { return m_data; }
    Dealer& dealer() { return m_dealer; }
    Date today() const { return m_data.environment.clock().date; }
    std::shared_ptr<const Lexicon> lexicon() { return m_data.lexicon(deal().listId, deal().language); }

private:
    void open(const Player& player);
    bool suitsChoice(const Deal& waiting) const;
    Next nextInSeries();
    void leave();
    void replaceWith(Deal deal);
    void begin(Deal deal);
    bool resume(const std::function<bool(const Deal&)>& wanted);
    void save();
    void restartClock();
    void finish();
    void putAway(bool resultStored);

    GameData& m_data;
    Request m_request;
    Scope m_scope;
    std::string m_playerFlag;
    Dealer m_dealer;
    std::unique_ptr<Profile> m_profile;
    Choice m_choice;
    std::optional<Deal> m_deal;
    std::optional<Countdown> m_countdown;
    bool m_newRecord = false;
    std::string m_givenUp;
};

} // namespace hangman
