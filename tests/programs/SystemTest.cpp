#include "desktop/SystemFileDialog.hpp"
#include "platform/posix/Program.hpp"
#include "programs/DiskFaults.hpp"
#include "support/Catch.hpp"
#include "support/Process.hpp"

#include <cstdlib>
#include <fstream>

namespace hangman::test {

TEST_CASE("A save that must outlive a power cut flushes its folder after the rename") {
    const TempFolder folder;
    writeFile(folder / "a.json", "{}", Durability::SurvivesPowerCut);
    CHECK(diskFaults().foldersFlushedSinceRename == 1);
    std::filesystem::create_directory(folder / "bin");
    moveFile(folder / "a.json", folder / "bin" / "a.json");
    CHECK(diskFaults().foldersFlushedSinceRename == 2);
    appendToFile(folder / "new" / "log.jsonl", "{}\n");
    CHECK(diskFaults().foldersFlushedSinceRename == 4);
}

TEST_CASE("A file dialog that cannot open is told from one that is cancelled") {
    using State = screens::FileDialog::State;
    const auto [script, expected] =
        GENERATE(table<std::string, State>({{"exit 1", State::Failed},
                                            {"exit ${ZENITY_CANCEL:-1}", State::Cancelled},
                                            {"echo /a", State::Chosen}}));
    const TempFolder folder;
    for (const auto& [name, body] : {std::pair{"zenity", script}, {"kdialog", "exit 134"}})
        std::filesystem::permissions(folder.write(name, "#!/bin/sh\n" + body),
                                     std::filesystem::perms::owner_all);
    const std::string usual = std::getenv("PATH");
    setenv("PATH", (pathText(folder.path()) + ':' + usual).c_str(), 1);
    const auto dialog = desktop::openSystemFileDialog("Open", folder.path());
    CHECK(eventually([&] { return dialog->poll() != State::Open; }));
    CHECK(dialog->poll() == expected);
    setenv("PATH", usual.c_str(), 1);
}

TEST_CASE("A program that the game starts gets none of its open files") {
    const TempFolder folder;
    const std::ofstream held(folder / "held-open");
    Program listing({"ls", "-l", "/proc/self/fd"}, "");
    REQUIRE(eventually([&] { return listing.exitCode() == 0; }));
    CHECK_THAT(listing.output(), CONTAINS("/dev/null") && !CONTAINS("held-open"));
}

} // namespace hangman::test
