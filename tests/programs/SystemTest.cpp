#include "platform/posix/Program.hpp"
#include "programs/DiskFaults.hpp"
#include "support/Catch.hpp"
#include "support/Process.hpp"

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

TEST_CASE("A program that the game starts gets none of its open files") {
    const TempFolder folder;
    const std::ofstream held(folder / "held-open");
    Program listing({"ls", "-l", "/proc/self/fd"}, "");
    REQUIRE(eventually([&] { return listing.exitCode() == 0; }));
    CHECK_THAT(listing.output(), CONTAINS("/dev/null") && !CONTAINS("held-open"));
}

} // namespace hangman::test
