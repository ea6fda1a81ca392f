#pragma once

#include "game/RoundLabels.hpp"

#include <map>
#include <memory>
#include <span>

namespace hangman {

// Whether a mode's results go into the player's records.
enum class Counts { ForThePlayer, Never };

// For how long a mode is saved.
enum class Lasts {
    NotSaved,
    OneRound,
    ManyRounds, // It stays saved between rounds, and needs the window.
};

// What happens to a word that is skipped before anything was risked on it.
enum class OnSkip { Reveal, KeepSecret };

// Which of the player's choices apply to a mode's next round.
enum class Follows { WholeChoice, RulesOnly, Nothing };

struct Traits {
    Counts counts;
    Lasts lasts;
    OnSkip onSkip;
    Follows follows;
};

// A way to play. Game, the round screen and the terminal use this interface, and never test which mode it is.
// A mode is immutable, so one that keeps a score makes a new mode with the new score.
class Mode : public std::enable_shared_from_this<Mode> {
public:
    virtual ~Mode() = default;

    // The name is saved with the round, and is the key of the mode's reader in the ModeBook.
    virtual std::string_view name() const = 0;
    virtual Traits traits() const = 0;
    virtual RoundLabels labels(const Deal& deal, const LabelContext& context) const = 0;
    // The deal's round is over, unless it is being skipped under OnSkip::KeepSecret.
    virtual NextStep next(const Deal& deal, const Dealer& dealer) const = 0;

    // Adds the mode's own keys to the round's file.
    virtual void save(nlohmann::ordered_json& /*file*/) const {}
    // An override may change the deal's word and its mode in response to the move.
    virtual Outcome play(Deal& deal, const Move& move, WordLists& /*wordLists*/) const {
        return deal.round.play(move);
    }
    // Returns the mode as it stands once a round has ended. The records do not hold that round yet.
    virtual SharedMode after(const Round& /*ended*/, const Records& /*records*/) const {
        return shared_from_this();
    }
    virtual Reward reward(const Round& /*round*/, const Performance& performance) const {
        return rewardFor(performance);
    }
    // Whether the player has done anything that leaving for good would throw away.
    virtual bool halfPlayed(const Round& round) const { return !round.untouched() && !round.over(); }
    // Adds whatever the records need to know of the mode.
    virtual void addToResult(Result& /*result*/) const {}
    // The words of its other rounds, if it holds any.
    virtual std::span<const Entry> words() const { return {}; }
};

using DealFilter = std::function<bool(const Deal&)>;

// The way into a mode: which waiting round to resume, and how to deal one if none waits.
struct ModeEntry {
    enum class Windows { Any, One };

    DealFilter resumes;
    DealMaker deal;
    Windows windows = Windows::Any; // It says how many copies of the game may have the player in this mode.
};

// Makes a mode from the keys that its save() added.
using ModeReader = SharedMode (*)(const Fields& file);

// The modes that a game can be in.
struct ModeBook {
    std::map<std::string, ModeReader> readers;
    ModeEntry (*ordinaryRound)(const Choice&);
};

} // namespace hangman
