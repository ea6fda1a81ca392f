#include "core/Text.hpp"
#include "programs/Terminal.hpp"
#include "storage/Json.hpp"
#include "support/Catch.hpp"

#include <algorithm>
#include <sys/stat.h>

namespace hangman::test {

TEST_CASE("The commands print what the manual says", "[terminal]") {
    const World world;
    const std::string file = world.folder.write("Week 3.csv", "word,clue\njava,Coffee\nlava,Hot\nx,\n");
    const Finished words = cli(world, {"words", file, "--json"});
    CHECK(parseJson(words.output)[1] ==
          Json{{"word", "lava"}, {"clue", "Hot"}, {"category", ""}, {"picture", ""}});
    CHECK_THAT(words.errors, CONTAINS("Line 4"));
    CHECK(parseJson(cli(world, {"words", "--json"}).output).size() > 2000);
    CHECK(parseJson(cli(world, {"--category", "fruits", "words", "--difficulty", "hard", "--json"})
                        .output)[0]["category"] == "Fruits");
    CHECK(parseJson(cli(world, {"words", "--dictionary", "--json"}).output).size() > 20'000);
    CHECK(parseJson(cli(world, {"solve", "_a_a", "--missed", "j", "--words", file, "--json"}).output) ==
          Json{{"letter", "l"}, {"candidates", 1}});
    CHECK(parseJson(cli(world, {"solve", "--all", "--lives", "1", "--words", file, "--json"}).output) ==
          Json{{"words", 2}, {"wins", 1}});

    CHECK(cli(world, {"import", file}).exitCode == 0);
    cli(world, {"--category", "week 3", "--player", "Ada"}, "x\nj\nl\na\nv\n");
    CHECK_THAT(cli(world, {"report", "Week 3", "--csv"}).output,
               CONTAINS("\r\nAda,") && CONTAINS("ava,1,1,"));
    CHECK(parseJson(cli(world, {"stats", "--json", "--player", "ada"}).output)["wins"] == 1);
    const std::string code(text::trim(cli(world, {"challenge", "sea lion", "--clue", "Barks"}).output));
    CHECK_THAT(cli(world, {"--code", code, "--player", "Ada"}, "?\nsealion\n").output,
               CONTAINS("Clue: Barks") && CONTAINS("The word was sea lion."));
}

TEST_CASE("The terminal says what it set aside, and takes the columns and the encoding as flags",
          "[terminal]") {
    const World world;
    const std::string list =
        world.folder.write("list.csv", "Our French words\nNo;French;English\n1;m\xE8re;mother\n2;chat;cat\n");
    const Finished guessed = cli(world, {"words", list});
    CHECK(guessed.output == "mère\tmother\nchat\tcat\n");
    CHECK_THAT(guessed.errors, CONTAINS("Line 1 (“Our French words”) is left out: it is a title.") &&
                                   CONTAINS("--columns ignored,word,clue") && CONTAINS("ISO-8859-1: mère") &&
                                   CONTAINS("--encoding"));
    CHECK(cli(world, {"words", list, "--columns", "ignored,clue,word", "--encoding", "cp1250"}).output ==
          "mother\tmčre\ncat\tchat\n");
    CHECK_THAT(cli(world, {"words", list, "--columns", "wrod"}).errors, CONTAINS("word, more-words, clue"));
}

TEST_CASE("Asking for a stranger's records makes no player", "[terminal]") {
    World world;
    world.start({.player = "Ada"});
    const Finished run = cli(world, {"stats", "--player", "Adaa", "--json"});
    CHECK_THAT(run.errors, CONTAINS("no player called Adaa") && CONTAINS("are: Ada."));
    CHECK(parseJson(run.output)["wins"] == 0);
    CHECK(listFolder(world.folder / "data" / "players").size() == 1);
}

TEST_CASE("No escape code in a file name, an argument or a stored name reaches the terminal", "[terminal]") {
    const World world;
    const std::string code = "\x1b[2J\u009B";
    world.folder.write("data/players/a/player.json", R"({"name": "Ada\u001b[2J\u009b"})");
    world.folder.write("data/current-player.json", R"({"id": "a"})");
    world.folder.write("data/lists/b.json",
                       R"({"name": "B\u001b", "words": [{"word": "ab\u001b", "clue": "\u009b"}]})");
    for (const Command& arguments :
         std::vector<Command>{{"words", code},
                              {"--rules", code + "x"},
                              {"--" + code},
                              {"--difficulty", code},
                              {"stats"},
                              {"report", "x"},
                              {"words", "--category", "B"},
                              {"import", world.folder.write(code + "$(x).txt", "cat")}}) {
        const Finished run = cli(world, arguments);
        REQUIRE_FALSE((run.output + run.errors).empty());
        CHECK_THAT(run.output + run.errors,
                   !CONTAINS("\x1b") && !CONTAINS("\u009B") && !CONTAINS("\"[2J$(x)\""));
    }
}

TEST_CASE("A list that is too damaged to read is named as such, every time", "[terminal]") {
    const World world;
    cli(world, {"import", world.folder.write("Week 3.txt", "cat")});
    writeFile(listFolder(world.folder / "data" / "lists", ".json").at(0), "", Durability::SurvivesKill);
    CHECK_THAT(cli(world, {"report", "Week 3"}).errors, CONTAINS("it is empty"));
    CHECK_THAT(cli(world, {"report", "Week 3"}).errors, CONTAINS("too damaged"));
    CHECK_THAT(cli(world, {"--category", "Week 3"}).errors, CONTAINS("too damaged"));
}

TEST_CASE("A pipe is read as a list, unless nobody writes to it", "[terminal]") {
    const World world;
    const Path pipe = world.folder / "pipe";
    REQUIRE(mkfifo(pipe.c_str(), 0600) == 0);
    CHECK_THAT(cli(world, {"words", pipe}).errors, CONTAINS("nothing is coming"));
    const Process writer({"sh", "-c", R"({ echo cat; sleep 0.2; echo dog; } > "$0")", pipe});
    CHECK(cli(world, {"words", pipe}).output == "cat\ndog\n");
}

TEST_CASE("A wrong flag gets one message that lists what is valid, with no display", "[terminal]") {
    const World world;
    unsetenv("DISPLAY");
    const std::string name = GENERATE("hangman", "hangman-cli");
    for (const auto& [arguments, message] :
         std::vector<std::pair<Command, std::string>>{{{"--difficulty", "silly"}, "easy, medium, hard"},
                                                      {{"--rules", "x"}, "seven-lives"},
                                                      {{"--category", "x"}, "Animals"},
                                                      {{"--language", "xx"}, "en, en-GB, en-US, es, fr, de"},
                                                      {{"--seed", "-1"}, "whole number"},
                                                      {{"--player", "R*2"}, "letters"},
                                                      {{"--daily", "9999-01-01"}, "not out yet"},
                                                      {{"--code", "AAAA"}, "mistake"},
                                                      {{"--colour"}, "--difficulty"}}) {
        const Finished run = runToEnd(program(name, world.folder / "data", arguments));
        CHECK(run.exitCode != 0);
        CHECK(run.output.empty());
        CHECK(std::ranges::count(run.errors, '\n') == 1);
        CHECK_THAT(run.errors, CONTAINS(message));
    }
    CHECK_THAT(runToEnd(program(name, "", {"--help"})).output, CONTAINS("--data-dir"));
    CHECK_THAT(runToEnd(program(name, "", {"--version"})).output, CONTAINS(name + " 2."));
    const Finished blind = runToEnd(program("hangman", world.folder / "data"));
    CHECK(blind.exitCode == 1);
    CHECK(blind.errors.find("no display") != std::string::npos);
}

TEST_CASE("An installation has every word, runs when moved, and names a missing asset", "[terminal]") {
    const TempFolder folder;
    REQUIRE(
        runToEnd({HANGMAN_CMAKE, "--install", Path(HANGMAN_BIN).parent_path(), "--prefix", folder / "first"})
            .exitCode == 0);
    CHECK_THAT(readFile(folder / "first/share/applications/hangman.desktop"),
               CONTAINS("Exec=" + pathText(folder / "first/bin/hangman")));
    moveFile(folder / "first", folder / "moved");
    const Command command{folder / "moved/bin/hangman-cli", "--data-dir", folder / "data", "--player", "Ada"};
    CHECK_THAT(runToEnd(command).output, CONTAINS("Word: _"));
    CHECK(runToEnd({command[0], "--data-dir", folder / "data", "languages"}).output ==
          runToEnd(program("hangman-cli", folder / "data", {"languages"})).output);
    removePath(folder / "moved/share/hangman/assets/alphabets.json");
    CHECK_THAT(runToEnd(command).errors, CONTAINS("alphabets.json"));
}

TEST_CASE("The terminal shows points, stars and the album", "[terminal]") {
    World world;
    const std::string word = world.start({.category = "Birds", .player = "Ada"}).round().secret().word;
    world.game.reset();
    const auto asAda = [&](Command arguments, const std::string& input = "") {
        arguments.insert(arguments.end(), {"--player", "Ada"});
        return cli(world, arguments, input).output;
    };
    const int points = 100 + 25 + 10 * countLetters(word);
    CHECK_THAT(asAda({}, word + '\n'),
               CONTAINS("No mistakes!   " + std::to_string(points) + " points   3 stars"));
    CHECK(parseJson(asAda({"stats", "--json"}))["points"] == points);
    CHECK(parseJson(asAda({"stats", "--json"}))["stars"] == 3);
    const Json album = parseJson(asAda({"album", "--json"}));
    CHECK(std::ranges::count(album, Json{{"category", "Birds"}, {"found", 1}, {"total", 60}}) == 1);
}

} // namespace hangman::test
