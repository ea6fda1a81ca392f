#include "school/SealedFile.hpp"
#include "storage/Json.hpp"
#include "support/Catch.hpp"
#include "support/World.hpp"

namespace hangman::test {

TEST_CASE("A damaged or foreign backup is refused, and changes nothing") {
    World world;
    world.start();
    GameData& data = *world.data;
    enrol(data.classes, "Oak", {"Ada"});
    const std::string backup = data.backups.textOfBackup();
    std::string changed = backup;
    changed.replace(changed.find("Ada"), 3, "Eve");
    const auto holding = [](const char* path, int version) {
        return sealed("backup", version, {{"files", {{{"path", path}, {"text", "{}"}}}}});
    };
    const std::string homework = textOfHomework(assignmentOn(*importList(data, "Week", "otter"), {}));
    const std::string before = everythingIn(world.folder / "data");

    for (const std::string& bad :
         {backup.substr(0, backup.size() / 2), changed, std::string(), std::string("{}"),
          std::string("PK\3\4"), homework, holding("players/../../out.json", 1), holding("notes.txt", 1),
          holding("lists/a.json", 2)}) {
        INFO(bad);
        CHECK_THROWS_WITH(data.backups.restore(world.folder.write("bad.hangman-backup", bad), world.now.date),
                          CONTAINS("Cannot use bad.hangman-backup: it "));
        CHECK(everythingIn(world.folder / "data") == before);
    }
}

TEST_CASE("A restore keeps what it replaces, and does not turn the PIN off") {
    World world;
    world.start();
    world.game->close();
    GameData& data = *world.data;
    enrol(data.classes, "Oak", {"Ada"});
    const Path backup = world.folder.write("backup", data.backups.textOfBackup());
    enrol(data.classes, "Elm", {"Bo"});
    data.teacher.set("2468");

    const Path replaced = data.backups.restore(backup, world.now.date);
    CHECK_FALSE(data.roster.find("Bo"));
    CHECK(data.teacher.isSet());
    data.backups.restore(replaced, world.now.date);
    CHECK(data.classes.pupilsOf(data.classes.named("Elm").value()).at(0).name == "Bo");
}

TEST_CASE("Sharing a folder never touches what is in it") {
    World world;
    world.start();
    enrol(world.data->classes, "Oak", {"Ada"});
    const Path own = world.folder.write("room/bin/tool", "mine");
    const Path shared = sharedFolderIn(world.folder / "room");
    world.data->backups.copyTo(shared);
    CHECK(pathExists(own));
    CHECK(sharedFolderIn(shared) == shared);

    World other;
    other.start();
    other.data->backups.copyTo(shared);
    other.data->computer.change([&](ComputerSetup& setup) { setup.sharedFolder = shared; });
    CHECK_THAT(everythingIn(shared), CONTAINS("Ada"));
    CHECK(other.data->computer.get().sharedFolder == shared);
}

} // namespace hangman::test
