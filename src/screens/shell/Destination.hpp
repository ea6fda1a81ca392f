#pragma once

#include "game/NextStep.hpp"
#include "words/Drafts.hpp"

// The screens that Places.cpp makes, so that whoever goes to one need not hold what it uses.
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
    Language,
    Bin,
    NewClass
};

struct ReportOn {
    WordSource list;
    std::string listName;
    std::string classId; // If it is empty, the report has whoever played the list.
};

struct GridOfClass {
    std::string classId;
};

struct HandInOf {
    WordSource list;
};

// Either file of homework, or a folder of hand-ins.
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
    // What the main button says, and what it does after saving. With nothing to do, it plays the list.
    Phrase saveLabel = tr("Save and play");
    std::function<void(ScreenContext&, const SharedList&)> afterSaving;
};

using Destination =
    std::variant<Place, ToModeScreen, ReportOn, GridOfClass, HandInOf, OpenedHomework, EditList>;

} // namespace hangman::screens
