#pragma once

#include "game/NextStep.hpp"
#include "words/Drafts.hpp"

// These name the screens that Places.cpp makes, so that a caller can open one without its dependencies.
namespace hangman::screens {

struct ScreenContext;

enum class Place {
    Home,
    Help,
    Settings,
    Players,
    Daily,
    Lists,
    Match,
    Challenge,
    MindReader,
    Records,
    Album,
    Wardrobe,
    JourneyLevels,
    Language,
    Bin,
    Housekeeping,
    NewClass
};

struct ReportOn {
    WordSource list;
    std::string listName;
};

struct ReportOnClass {
    std::string classId;
};

// The player takes the test, or goes on with it.
struct TakeTest {
    std::string assignmentId;
};

struct GridOfClass {
    std::string classId;
};

struct HandInOf {
    WordSource list;
    std::string assignmentId; // It is empty for a list that nobody set.
};

// The path is a homework file, a hand-in, or a folder of hand-ins.
struct OpenedHomework {
    Path path;
};

struct EditList {
    enum class Origin { Opened, Recovered };
    // The bytes of a file that is not Unicode, and the encoding that was chosen for them.
    struct Encoded {
        std::string bytes;
        std::string encoding;
    };

    Draft draft;
    Origin origin = Origin::Opened;
    Encoded file;
    // These are the main button's label and its action after saving. With no action, it plays the list.
    Phrase saveLabel = tr("Save and play");
    std::function<void(ScreenContext&, const SharedList&)> afterSaving;
};

using Destination = std::variant<Place, ToModeScreen, ReportOn, ReportOnClass, TakeTest, GridOfClass,
                                 HandInOf, OpenedHomework, EditList>;

} // namespace hangman::screens
