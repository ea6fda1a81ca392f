#pragma once

#include "core/LastSeen.hpp"
#include "school/TeacherPin.hpp"
#include "screens/shell/FileDialog.hpp"
#include "screens/shell/Narrator.hpp"
#include "screens/shell/Navigator.hpp"
#include "storage/Documents.hpp"
#include "views/Artwork.hpp"

namespace hangman::screens {

struct TeacherAccess {
    TeacherPin& pin;
    double trustedUntil = 0; // The PIN is not asked for again before this time.
};

// App hands this to every screen with each frame. It does nothing itself.
struct ScreenContext {
    ui::Ui& ui;
    views::Artwork& artwork;
    Narrator& narrator;
    SettingsFile& settingsFile;
    Library& library;
    const Documents& documents;
    OpenFileDialog openFileDialog;
    TeacherAccess teacher;
    const Settings& settings = settingsFile.get();
    Navigator navigator;
    Phrase remark; // This replaces the footer until the next key or click.

    // App keeps these up to date.
    std::string wordsLanguage;
    Date today;
    bool allSaved = true;

    const views::Figure& figure() const { return artwork.figure(settings.figure); }
};

} // namespace hangman::screens
