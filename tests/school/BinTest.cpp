#include "school/Bin.hpp"
#include "support/Catch.hpp"
#include "support/World.hpp"

namespace hangman::test {

TEST_CASE("A player or a class that is damaged in the bin is mended there, and can be put back") {
    World world;
    world.start({.player = "Ada"});
    GameData& data = *world.data;
    data.classes.remove(data.classes.enrol("Oak", {"Bo"}).schoolClass.id);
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
    classes.remove(classes.enrol("Oak", {"Bo"}).schoolClass.id);
    classes.enrol("Oak", {"Ada"});
    classes.restore(listFolder(classes.bin()).at(0));
    CHECK(classes.pupilsOf(classes.named("Oak 2").value()).at(0).name == "Bo");
    CHECK(listFolder(classes.bin()).empty());
}

} // namespace hangman::test
