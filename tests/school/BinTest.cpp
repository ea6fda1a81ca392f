#include "school/Bin.hpp"
#include "support/Catch.hpp"
#include "support/World.hpp"

namespace hangman::test {

TEST_CASE("A player or a class that is damaged in the bin is mended there, and can be put back") {
    World world;
    world.start({.player = "Ada"});
    GameData& data = *world.data;
    data.classes.remove(enrol(data.classes, "Oak", {"Bo"}).schoolClass.id);
    data.roster.remove(data.roster.named("Bo"));
    writeFile(listFolder(data.classes.bin()).at(0), R"({"name": "Oak", "pupils": 7})",
              Durability::SurvivesKill);
    writeFile(listFolder(data.roster.bin()).at(0) / "player.json", R"({"name": "Bo", "picture": 7})",
              Durability::SurvivesKill);

    const Bin& bin = data.bin;
    CHECK(bin.items().size() == 2);
    CHECK_THAT(world.notices(), CONTAINS("was damaged"));
    CHECK(data.classes.all().empty());
    CHECK_FALSE(data.roster.find("Bo"));

    for (const Bin::Item& item : bin.items())
        bin.restore(item);
    CHECK(bin.items().empty());
    CHECK(data.classes.named("Oak").has_value());
    CHECK(data.roster.find("Bo").has_value());
}

TEST_CASE("A class whose name has been taken comes back from the bin with a number") {
    World world;
    world.start({.player = "Ada"});
    Classes& classes = world.data->classes;
    classes.remove(enrol(classes, "Oak", {"Bo"}).schoolClass.id);
    enrol(classes, "Oak", {"Ada"});
    classes.restore(listFolder(classes.bin()).at(0));
    CHECK(classes.pupilsOf(classes.named("Oak 2").value()).at(0).name == "Bo");
    CHECK(listFolder(classes.bin()).empty());
}

TEST_CASE("An erased pupil is in no file, and a new child of that name starts afresh") {
    World world;
    world.start();
    GameData& data = *world.data;
    for (const char* name : {"Oak", "Elm"})
        enrol(data.classes, name, {"Zebedee", std::string(name) + " Ada"},
              name[0] == 'E' ? NameAnswers{{0, data.roster.named("Zebedee")}} : NameAnswers());
    const Player pupil = data.roster.named("Zebedee");
    answer(data, pupil, assign(data, "Oak", *importList(data, "Week", "otter"), Assignment::Kind::Test),
           {"otturr"});
    data.classes.remove(data.classes.named("Elm")->id);
    world.game->close();
    data.backups.restore(pathFrom(world.folder.write("backup", data.backups.textOfBackup())), world.now.date);

    if (GENERATE(true, false)) {
        data.roster.remove(pupil);
        data.bin.empty();
    } else {
        data.bin.erasePlayer(pupil);
    }

    CHECK_THAT(everythingIn(world.folder / "data"),
               !CONTAINS("Zebedee") && !CONTAINS("otturr") && CONTAINS("Oak Ada"));
    CHECK_FALSE(data.classes.named("Oak")->isFor({}, data.roster.named("Zebedee").id));
}

TEST_CASE("Homework counts once after it is collected, reset, collected again and put back") {
    World world;
    world.start();
    GameData& data = *world.data;
    const Player pupil = data.roster.named("Ada");
    const SharedList list = importList(data, "Week", "otter");
    const Path file = world.folder.write(
        "a.hangman", textOfHandIn(pupil, *list, {{.id = "a", .source = list->source, .word = "otter"}}));
    data.handIns.collect(file);
    const Path backup = data.roster.recordKeeperOf(pupil).reset(world.now.date);
    data.handIns.collect(file);
    data.roster.recordKeeperOf(pupil).restore(backup);
    CHECK(data.roster.logOf(pupil).history().size() == 1);
    CHECK(data.roster.recordKeeperOf(pupil).records().rounds == 1);
}

} // namespace hangman::test
