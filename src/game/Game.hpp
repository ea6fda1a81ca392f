#pragma once

#include "core/Countdown.hpp"
#include "game/LockedWords.hpp"
#include "game/WaitingRounds.hpp"
#include "players/Album.hpp"
#include "players/Settings.hpp"
#include "wording/Messages.hpp"

namespace hangman {

// What the flags ask of a game.
struct StartOptions {
    std::string player; // If it is empty, whoever played last plays.
    std::optional<std::uint64_t> seed;
    int secondsPerGuess = 0;
    std::function<Choice(Choice)> adjustChoice;
    std::optional<ModeEntry> mode;
    DealFilter resumes; // If it is empty, the latest round is resumed.
    Scope scope = Scope::Everything;
};

// News about the current round, which is shown but not saved.
struct RoundNews {
    bool newRecord = false;
    std::optional<AlbumNews> album;
    std::string wordGivenUp; // It is the last round's word, if that was given up for this one.
};

// Holds the current round and saves every move. The window and the terminal both play through it.
class Game {
public:
    struct Sources {
        Store& store;
        WordLists& wordLists;
        const RuleBook& ruleBook;
        const ModeBook& modes;
        Roster& roster;
        SettingsFile& settings;
        Clock clock;
        std::string firstLanguage; // This is the language of a new player's words.
        std::function<std::set<std::string>(const Player&)> wordsUnderTest;
    };
    enum class PlayerStatus { Present, Deleted };
    enum class IfHalfPlayed { CarryOn, StartAgain };
    struct Dealt {};
    using Next = std::variant<Dealt, ToModeScreen, Summary, SecretWanted>;

    Game(Sources sources, StartOptions options);

    // Closes one player's files and opens another's. There is no round until start().
    void open(Player player);
    void close();
    // Resumes the latest waiting round that the flags allow, or deals one.
    void start();
    // Call this before acting on input. It retries what could not be saved, and changes to the guest if
    // another copy of the game has deleted the player.
    PlayerStatus catchUp();

    Profile& profile();
    const Player& player() { return profile().player; }
    const Records& records() { return profile().recordKeeper.records(); }
    // Returns the language of a new player's words.
    const std::string& systemLanguage() const { return m_sources.firstLanguage; }
    Date today() const { return m_sources.clock().date; }

    const Deal& deal() const { return m_deal.value(); }
    const Round& round() const { return deal().round; }
    Traits traits() const { return deal().mode->traits(); }
    RoundLabels labels(LetterCase letters = LetterCase::Capitals) { return labelsOf(deal(), letters); }
    RoundLabels labelsOf(const Deal& deal, LetterCase letters = LetterCase::Capitals);
    const RoundNews& news() const { return m_news; }
    // Returns the picture's name in the language of the menus, for a player who is learning the word's.
    std::string nameOfPicture(const std::string& menus) const;
    // Returns the message to show when the round appears.
    Message opening();
    std::shared_ptr<const Lexicon> lexicon() { return m_locked.safeLexiconOf(deal()); }

    // A result is stored before this returns.
    Outcome play(const Move& move);
    // Gives up the round if it is not over, and moves on.
    Next next();
    // Does what a mode's button, summary or question offered.
    Next take(const ModeAction& action);
    void startDeal(const DealMaker& makeDeal);

    // Returns null unless the round is running against the clock.
    Countdown* countdown() { return m_countdown ? &*m_countdown : nullptr; }
    // Returns whether time ran out, which has then cost a life.
    bool elapse(double seconds);
    // Applies a new time limit from the settings.
    void retime();

    // Reads which tests are open. A round of a list that has their words waits until they are over.
    void followTests();
    const std::set<std::string>& hiddenWords() const { return m_locked.words(); }

    const Choice& choice();
    // The choice, with the built-in words in place of a list that is locked.
    Choice playableChoice();
    // A change of words or rules applies at once, and a round in progress is saved for later. A change of
    // difficulty or category applies at once only to an untouched round.
    void choose(const Choice& wanted);
    std::optional<Shortage> shortageOf(const Choice& wanted) {
        return hangman::shortageOf(wanted, m_sources.wordLists);
    }

    // These save the current round first, so that it can be resumed.
    void enter(const ModeEntry& modeEntry, IfHalfPlayed ifHalfPlayed = IfHalfPlayed::CarryOn);
    void playOrdinaryRound();
    void carryOn(const DealFilter& wanted);
    // Finds a half-played round, current or waiting, that passes the filter.
    std::optional<Deal> halfPlayed(const DealFilter& wanted);

private:
    WaitingRounds& waitingRounds();
    ModeEntry ordinaryRound();
    Rules rulesNamed(const std::string& name) const;
    Dealer dealer();
    bool inHand(const DealFilter& wanted) const;
    void refuseIfLocked(const Deal& deal);
    void leave();
    void begin(Deal deal);
    bool resume(const DealFilter& wanted);
    void save();
    void restartClock();
    void finish();
    void noteInDeck(const Result& result);

    Sources m_sources;
    StartOptions m_options;
    Rng m_rng;
    std::unique_ptr<Profile> m_profile;
    std::unique_ptr<WaitingRounds> m_waitingRounds;
    Choice m_choice;
    LockedWords m_locked;
    std::optional<Deal> m_deal;
    std::optional<Countdown> m_countdown;
    RoundNews m_news;
};

} // namespace hangman
