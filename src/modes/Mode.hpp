#pragma once

#include "modes/Dealer.hpp"
#include "records/Classes.hpp"

#include <memory>

// A mode is a way to play: it deals, says what counts and what follows, saves itself and names
// itself. Game and the screens ask it these things, and never which mode it is.
namespace hangman {

enum class Counts { ForThePlayer, Never };
enum class Lasts {
    OneRound,
    ManyRounds, // it stays saved between rounds, and needs the window
};
enum class OnSkip {
    Reveal,
    KeepSecret, // a word that nothing was risked on can still come up
};
// Which of the player's choices its next round goes by.
enum class Follows { WholeChoice, RulesOnly, Nothing };

struct Traits {
    Counts counts;
    Lasts lasts;
    OnSkip onSkip;
    Follows follows;
};

struct Score {
    Phrase side;
    int points = 0;
};

// Where a round stands on a map, which takes the place of New word and of the usual records.
struct Route {
    int stop;
    int points;
    int lives;       // once the word is over, with any that it won back
    Phrase windfall; // what else it won
};

// How a round is presented. What is left empty is not shown, or is said in the usual way.
struct Billing {
    Phrase topic;
    Phrase opening;
    Phrase winHeadline;
    Phrase nextButton = tr("Play again ({restartKey})");
    Phrase nextHint = tr("Press {restartKey} to play again");
    std::vector<Score> scores;
    std::string shareLine;
    std::optional<Date> day; // a daily word's, which has a par
    std::optional<Route> route;
    std::optional<std::size_t> teamInTurn; // of the scores, in a team game
};

using Dealing = std::function<Deal(const Dealer&)>;

// What a list is being played for, which says where its end leads.
struct Errand {
    enum class Kind { Nothing, Class, Homework };

    Kind kind = Kind::Nothing;
    std::string classId;
};

// What can follow a round, besides another.
struct PlayAlone {};
struct ToTheMap {};
struct Summary {
    Phrase title;
    Phrase headline;
    Phrase remark;
    Phrase footer;
    std::vector<Entry> missed;
    std::vector<Entry> won;
    std::optional<WordSource> report;
    Dealing practice; // may be empty
    Errand errand;
};
struct SecretWanted {
    Phrase request;
    std::function<Dealing(const Entry&)> take;
};
using Sequel = std::variant<Deal, PlayAlone, ToTheMap, Summary, SecretWanted>;

// It never changes: one that keeps a score makes a new one in after().
class Mode : public std::enable_shared_from_this<Mode> {
public:
    virtual ~Mode() = default;

    // What ModeBook knows it by.
    virtual std::string_view name() const = 0;
    virtual Traits traits() const = 0;
    virtual Billing billing(const Deal& deal) const = 0;
    // The deal's round is over, unless it is being skipped under OnSkip::KeepSecret.
    virtual Sequel next(const Deal& deal, const Dealer& dealer) const = 0;

    // Adds its own keys to a round's file.
    virtual void save(nlohmann::ordered_json& /*file*/) const {}
    // `records` do not hold the round yet.
    virtual SharedMode after(const Round& /*ended*/, const Records& /*records*/) const {
        return shared_from_this();
    }
    virtual Reward reward(const Round& /*round*/, const Feat& feat) const { return rewardFor(feat); }
    // Whether anything has been done that leaving for good would throw away.
    virtual bool halfPlayed(const Round& round) const { return !round.untouched() && !round.over(); }
    // Adds to a result whatever the records need to know of the mode.
    virtual void label(Result& /*result*/) const {}
};

using Wanted = std::function<bool(const Deal&)>;

// The way into a mode: which waiting round to go on with, or else how to deal one.
struct Invitation {
    Wanted resumes;
    Dealing deal;
};

} // namespace hangman
