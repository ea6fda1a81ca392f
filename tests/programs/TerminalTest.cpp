#include "programs/Terminal.hpp"
#include "core/Text.hpp"
#include "support/Catch.hpp"
#include "support/Tester.hpp"

namespace hangman::test {

TEST_CASE("eight-tries on a pipe is exact", "[terminal]") {
    const World world;
    const Finished run = cli(world, {"--rules", "eight-tries", "--words", world.withWords("java").words},
                             "a\nx\n7\nx\na\r\nj\nv\nq\nJ\n");
    const std::string miss = "That letter doesn't appear in the word.\n";
    CHECK(run.output == "H A N G M A N\n"
                        "\n----\nInput a letter: "
                        "\n-a-a\nInput a letter: " +
                            miss + "\n-a-a\nInput a letter: " + miss +
                            "\n-a-a\nInput a letter: "
                            "\n-a-a\nInput a letter: "
                            "\nja-a\nInput a letter: "
                            "\njava\nInput a letter: " +
                            miss +
                            "\njava\nInput a letter: "
                            "\nThanks for playing!\n");
    CHECK(run.exitCode == 0);
    CHECK_THAT(cli(world, {"--rules", "eight-tries"}, "p\ny\nt\nj\na\nv\ns\nw\n").output,
               CONTAINS("pyt---") || CONTAINS("\njava\n") || CONTAINS("s---t") || CONTAINS("javas---pt"));
}

TEST_CASE("The terminal game takes untidy input, and answers bad input once each", "[terminal]") {
    const World world;
    const Command arguments{"--words", world.withWords("java - Coffee").words};
    const Finished run =
        cli(world, arguments,
            "R*2\nAda\n A \r\n\n" + std::string(1 << 20, 'x') + "\n\xFF\xFE\na\ne\nt\n?\nJAVA\nyes\nr\nn\n");
    for (const char* message :
         {"can only have letters", "Hello, Ada!", "Type a letter or a word first", "far too long",
          "not UTF-8", "already tried A", "The word was java.\nPlay again? (Y/N)", "Please type Y or N",
          "The coach would have"}) {
        INFO(message);
        CHECK(run.output.find(message) != std::string::npos);
        CHECK(run.output.find(message) == run.output.rfind(message));
    }
    CHECK_THAT(run.output, CONTAINS("Word: _ a _ a\nLives: 4\nMissed: e t\n") && !CONTAINS("\x1b"));
    CHECK(linesStarting(run.output, "Word: ").size() == 9);
    CHECK(linesStarting(run.output, "Welcome to Hangman").size() == 2);
    CHECK(run.exitCode == 0);
    CHECK_THAT(cli(world, {"--plain", "--player", "Ada"}).output, !CONTAINS("+--"));
}

TEST_CASE("Extreme runs out in the terminal, and Ctrl+C leaves the round saved", "[terminal]") {
    World world;
    Process game(program("hangman-cli", world.folder / "data",
                         {"--player", "Ada", "--rules", "extreme", "--seconds", "1"}),
                 std::nullopt);
    REQUIRE(eventually([&] { return game.output().find("Lives: 5") != std::string::npos; }));
    CHECK(game.stop(SIGINT) == 130);
    CHECK(world.start({.player = "Ada"}).round().turns().front().outcome == Outcome::TimedOut);
}

TEST_CASE("No stream of empty lines holds Extreme's clock up", "[terminal]") {
    const World world;
    const Process game({"sh", "-c", R"(while echo; do sleep 0.01; done | head -n 400 | "$@")", "sh",
                        Path(HANGMAN_BIN) / "hangman-cli", "--data-dir", world.folder / "data", "--player",
                        "Ada", "--rules", "extreme", "--seconds", "1"});
    CHECK(eventually([&] { return game.output().find("Lives: 4") != std::string::npos; }));
}

TEST_CASE("The terminal takes z for Y, blanks a telling clue and lists wrong words", "[terminal]") {
    const World world;
    const Finished run =
        cli(world, {"--player", "Ada", "--words", world.withWords("sea lion - Sea lions bark").words},
            "?\nsea lamb\nsealion\nz\n");
    CHECK_THAT(run.output, CONTAINS("Clue: _____ bark") && CONTAINS("Wrong words: sea lamb\n") &&
                               !CONTAINS("Please type"));
    CHECK(linesStarting(run.output, "Word: ").size() == 4);
}

TEST_CASE("One seed and the same moves give the same words and records in both front ends", "[terminal]") {
    Tester window;
    window.now = systemNow();
    window.launch({.player = "Ada", .seed = 42});
    std::string typed;
    std::vector<std::string> words;
    for (int round = 0; round < 8; ++round) {
        words.push_back(window.round().secret().word + '.');
        for (const char letter :
             (round % 2 == 0 ? text::fold(words.back()) : "") + "etaoinshrdlcumwfgypbvkjxq")
            if (!window.round().over()) {
                window.type(std::string(1, letter));
                typed += {letter, '\n'};
            }
        window.playAgain();
        typed += "y\n";
    }
    World terminal;
    CHECK(linesStarting(cli(terminal, {"--player", "Ada", "--seed", "42"}, typed).output, "The word was ") ==
          words);
    CHECK(terminal.start({.player = "Ada"}).records() == window.game->records());
    CHECK(window.game->records().overall.losses > 0);
}

} // namespace hangman::test
