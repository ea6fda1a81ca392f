#pragma once

#include "core/Mood.hpp"
#include "game/NextStep.hpp"

namespace hangman {

// A dialog with Cancel beside its answers.
struct ModeQuestion {
    struct Answer {
        Phrase label;
        ModeAction action;
    };
    Phrase title;
    Phrase text;
    std::vector<Answer> answers;
};

struct ModeButton {
    enum class Shortcut { None, Undo };

    std::string_view id;
    Phrase label;
    std::variant<ModeAction, ModeQuestion> onPress;
    Phrase remark; // It is shown after a press.
    bool enabled = true;
    Shortcut shortcut = Shortcut::None;
};

struct Score {
    Phrase side;
    int points = 0;
    std::optional<ModeQuestion> onClick;
};

// A character who plays against the player, on a card over the word.
struct Opponent {
    Phrase name;
    Mood mood;
    Phrase saying;
    Phrase status;
    bool unbeatable = false;
};

// A perk, as it is shown beside the round.
struct Badge {
    std::string icon;  // It names a file in assets/icons.
    std::string emoji; // It stands in if there is no such file.
    Phrase title;
    Phrase description;
    bool acting = false; // It has just done something.
};

// How the player answers.
enum class Board {
    Letters,  // The word is hidden, and is guessed letter by letter.
    Spelling, // The word is spoken, and is typed whole.
    Picture,  // The word is pictured, and has a few large keys. There is nothing else to read.
};

// All that a mode adds to the screen. Whatever it leaves empty is not shown, or is shown in the usual way.
struct RoundLabels {
    Phrase topic;   // It is shown above the word.
    Phrase opening; // It is the message before the first guess.
    Board board = Board::Letters;

    // These are in the header.
    std::vector<Stat> stats; // They replace the player's four records.
    std::vector<Score> scores;
    std::optional<std::size_t> sideInTurn; // If it is set, the scores fill the header as a scoreboard.
    std::vector<ModeButton> buttons;
    bool offersDifficulty = false;

    // These are around the word and the figure.
    std::optional<Opponent> opponent;
    std::vector<Badge> badges;
    std::string scene; // It names a file in assets/scenes, which replaces the player's own.
    int livesWonBack = 0;
    std::optional<int> lives; // It replaces the round's own count.
    bool hasPar = false;
    std::optional<ModeButton> inPlaceOfNewWord;
    Phrase restartCost;

    // These are on the result.
    Phrase winHeadline;
    Phrase winDetail;
    std::optional<Phrase> streak; // It replaces the wins in a row.
    std::string shareLine;
    bool hasReview = true;
    Phrase nextButton = tr("Play again ({restartKey})");
    Phrase nextHint = tr("Press {restartKey} to play again");
};

// What a mode may look at to write its labels.
struct LabelContext {
    const Records& records;
    Date today;
    WordLists& wordLists;
    LetterCase letters;
};

} // namespace hangman
