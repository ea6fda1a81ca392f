#include "screens/school/HousekeepingScreen.hpp"

#include "core/Text.hpp"
#include "screens/lists/OpenFile.hpp"
#include "screens/shell/Dialogs.hpp"
#include "screens/shell/Page.hpp"

namespace hangman::screens {

using namespace ui;

Path saveBackup(ScreenContext& context, const Backups& backups) {
    return context.documents.save("Hangman " + isoDate(context.today), backupExtension,
                                  backups.textOfBackup());
}

void HousekeepingScreen::show(ScreenContext& context) {
    Ui& ui = context.ui;
    // There is no way back, since whatever was played now would be saved in the old folder.
    if (m_mustRestart) {
        showEmptyState(context, showBars(context, tall::header, {}).body,
                       tr("Close the game and start it again"),
                       tr("It will then use the folder that you chose."));
        return;
    }
    const Rect body =
        showPage(context, {tr("Back up and share"),
                           m_shared.empty() ? tr("Everything is kept on this computer")
                                            : tr("The shared folder is {folder}",
                                                 {{"folder", text::shortened(pathText(m_shared), 80)}})});
    const auto place = [&](std::size_t index) {
        return ui.upright() ? body.limited(measure::narrow, body.h).row(index, 3, space::normal)
                            : body.limited(measure::page, measure::side).column(index, 3, space::normal);
    };
    if (showTile(ui, {{"back-up"}, "💾", tr("Back up"), tr("Every class, pupil and list, in one file")},
                 place(0)))
        tellWhereSaved(context, saveBackup(context, m_backups));
    if (showTile(ui, {{"restore"}, "📂", tr("Restore"), tr("Go back to a backup")}, place(1)))
        askToRestore(context);
    if (showTile(ui,
                 {{"share"},
                  "🏫",
                  m_shared.empty() ? tr("Share a folder") : tr("Stop sharing"),
                  tr("For a room of computers")},
                 place(2)))
        askAboutSharing(context);
}

void HousekeepingScreen::askToRestore(ScreenContext& context) {
    const auto take = [this](ScreenContext& later, const Path& file) {
        later.navigator.close();
        askWhether(later, tr("Restore {file}?", {{"file", pathText(file.filename())}}),
                   tr("It replaces every class, pupil and list. What is here now is backed up first."),
                   {{tr("Restore"), [this, file](ScreenContext& last) { restore(last, file); }}});
    };
    askForFile(context, {tr("Restore"), take});
}

void HousekeepingScreen::restore(ScreenContext& context, const Path& file) {
    const auto reopen = [this] {
        m_classes.ownLists.refresh();
        m_game.open(m_classes.roster.named(""));
        m_game.start();
    };
    m_game.close();
    try {
        const Path kept = m_backups.restore(file, context.today);
        tell(context, tr("The backup is restored"),
             tr("Your old data is backed up in {file}", {{"file", pathText(kept)}}));
    } catch (...) {
        reopen();
        throw;
    }
    reopen();
}

void HousekeepingScreen::askAboutSharing(ScreenContext& context) {
    if (!m_shared.empty()) {
        askWhether(context, tr("Stop sharing"),
                   tr("This computer goes back to what it had before. The shared folder stays as it is."),
                   {{tr("Stop sharing"), [this](ScreenContext&) { share({}); }}});
        return;
    }
    const auto take = [this](ScreenContext& later, const Path& chosen) {
        std::error_code ignored;
        const Path folder =
            sharedFolderIn(std::filesystem::is_directory(chosen, ignored) ? chosen : chosen.parent_path());
        later.navigator.close();
        askWhether(later, tr("Share a folder"),
                   holdsData(folder)
                       ? tr("This computer will use the classes in {folder}. Its own classes are kept, but "
                            "not used.",
                            {{"folder", pathText(folder)}})
                       : tr("Every class, pupil and list is copied to {folder}. Choose the same folder on "
                            "the other computers.",
                            {{"folder", pathText(folder)}}),
                   {{tr("Use this folder"), [this, folder](ScreenContext&) { share(folder); }}});
    };
    askForFile(context, {tr("Share a folder"), take, FileRequest::Kind::Folder,
                         tr("Open a folder that every computer can reach")});
}

void HousekeepingScreen::share(const Path& folder) {
    if (!folder.empty())
        m_backups.copyTo(folder);
    m_computer.change([&](ComputerSetup& setup) { setup.sharedFolder = folder; });
    m_mustRestart = true;
}

} // namespace hangman::screens
