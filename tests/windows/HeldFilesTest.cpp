#include "core/Error.hpp"
#include "storage/Json.hpp"
#include "windows/Win32.hpp"

#include <future>
#include <thread>

namespace hangman::test {
namespace {

// Opens the file exclusively, as a virus scanner does.
Handle hold(const Path& file) {
    HANDLE handle = CreateFileW(file.c_str(), GENERIC_READ, 0, nullptr, OPEN_EXISTING, 0, nullptr);
    REQUIRE(handle != INVALID_HANDLE_VALUE);
    return Handle(handle);
}

[[nodiscard]] std::future<void> holdBriefly(const Path& file) {
    return std::async(std::launch::async, [held = hold(file)]() mutable {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
        held.reset();
    });
}

} // namespace

TEST_CASE("A file that another program holds for a moment is waited for") {
    const TempFolder folder;
    const Path file = pathFrom(folder.write("a", "old"));
    auto held = holdBriefly(file);
    writeFile(file, "new", Durability::SurvivesPowerCut);
    held = holdBriefly(file);
    appendToFile(file, "er");
    held = holdBriefly(file);
    CHECK(readFile(file) == "newer");
    held = holdBriefly(file);
    moveFile(file, folder / "b");
    held = holdBriefly(folder / "b");
    removePath(folder / "b");
    CHECK(listFolder(folder.path()).empty());
}

TEST_CASE("While files are held for long the game plays on, says so, and catches up later") {
    World world;
    Game& game = world.start();
    world.win();
    const Path summary = world.playerFolder() / "stats.json";
    {
        const Handle log = hold(world.playerFolder() / "rounds.jsonl");
        const Handle stats = hold(summary);
        game.next();
        world.win();
        CHECK_THAT(world.notices(), CONTAINS("Nothing is lost, and the game will try again"));
    }
    game.catchUp();
    CHECK(world.data->store.allSaved());
    CHECK(world.start().records().overall.wins == 2);
    CHECK(readJsonFile(summary)["wins"] == 2);
}

} // namespace hangman::test
