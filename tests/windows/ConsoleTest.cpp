#include "storage/Json.hpp"
#include "windows/Cli.hpp"

namespace hangman::test {
namespace {

std::string playing(const TempFolder& folder, std::string_view word) {
    return "--player Ada --words \"" + folder.write("words.txt", word) + "\" ";
}

// Waits for the player's first result, and returns it.
Json firstResult(const Path& dataFolder) {
    std::string log;
    REQUIRE(eventually([&] {
        for (const Path& player : listFolder(dataFolder / "players"))
            if (sizeOf(player / "rounds.jsonl") > 0)
                log = readFile(player / "rounds.jsonl");
        return log.ends_with('\n');
    }));
    return parseJson(log.substr(0, log.find('\n')));
}

} // namespace

TEST_CASE("The console reads and shows letters that are in no one code page") {
    const TempFolder folder;
    const auto [word, letters] =
        GENERATE(table<std::string, std::string>({{"año", "a\rñ\ro\r"}, {"жук", "ж\rу\rк\r"}}));
    Cli cli(folder / "data", playing(folder, word) + "--plain", Cli::Streams::Console);
    REQUIRE(cli.shows("guess:"));
    cli.type(letters);
    CHECK(firstResult(folder / "data")["won"] == true);
    CHECK(cli.shows(word));
}

TEST_CASE("The clock runs on while a line is half typed") {
    const TempFolder folder;
    const auto streams = GENERATE(Cli::Streams::Console, Cli::Streams::Pipes);
    Cli cli(folder / "data", playing(folder, "otter") + "--rules extreme --seconds 1", streams);
    REQUIRE(cli.shows("guess:"));
    cli.type("ot");
    CHECK(firstResult(folder / "data")["won"] == false);
}

TEST_CASE("What was half typed when the time ran out does not spoil the next guess") {
    const TempFolder folder;
    Cli cli(folder / "data", playing(folder, "otter") + "--rules extreme --seconds 3", Cli::Streams::Console);
    REQUIRE(cli.shows("guess:"));
    cli.type("xy");
    REQUIRE(cli.shows("ran"));
    cli.type("otter\r");
    CHECK(firstResult(folder / "data")["won"] == true);
}

TEST_CASE("Output to a pipe is the same UTF-8 as on any system, from a folder of any name") {
    const TempFolder folder;
    const Path data = folder / pathFrom("Zoë Жук");
    const auto outputOf = [&](const std::string& arguments) {
        Cli cli(data, arguments, Cli::Streams::Pipes);
        CHECK(cli.wait() == 0);
        return cli.output();
    };
    const std::string list = '"' + folder.write("Неделя.txt", "piñata\nchâteau") + '"';
    CHECK_THAT(outputOf("words " + list), CONTAINS("piñata") && CONTAINS("château") && !CONTAINS("\r"));
    CHECK_THAT(outputOf("import " + list), CONTAINS("“Неделя”"));
    CHECK_THAT(outputOf("report Неделя --csv"), CONTAINS("\r\n") && !CONTAINS("\r\r"));
    CHECK_THAT(outputOf("--ui-language ru --help"), CONTAINS("слов") && !CONTAINS("\r"));
    CHECK(pathExists(data / "lists"));
}

TEST_CASE("Help and errors reach the console in their own letters") {
    const TempFolder folder;
    CHECK(Cli(folder / "data", "--ui-language ru --help", Cli::Streams::Console).shows("слов"));
    CHECK(Cli(folder / "data", "words жук.txt", Cli::Streams::Console).shows("жук.txt"));
}

} // namespace hangman::test
