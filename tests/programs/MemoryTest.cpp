#include "support/Catch.hpp"
#include "support/LongList.hpp"
#include "support/Process.hpp"

namespace hangman::test {
namespace {

Finished runIn150Megabytes(const Command& game, const std::string& input = "") {
    Command command{"sh", "-c", R"(ulimit -v 150000 && exec "$@")", "sh"};
    command.insert(command.end(), game.begin(), game.end());
    return runToEnd(command, input);
}

} // namespace

TEST_CASE("A list that there is no memory for gets a message, and stays whole", "[memory]") {
    const TempFolder folder;
    const std::string file = folder.write("Long.csv", longList(300'000));
    const auto cli = [&](const Command& arguments) {
        return program("hangman-cli", folder / "data", arguments);
    };

    const Finished refused = runIn150Megabytes(cli({"import", file}));
    CHECK(refused.exitCode == 1);
    CHECK_THAT(refused.errors, CONTAINS("not enough memory"));

    REQUIRE(runToEnd(cli({"import", file})).exitCode == 0);
    REQUIRE(runToEnd(cli({"import", folder.write("Short.txt", "otter")})).exitCode == 0);
    const auto stored = [&] {
        std::uintmax_t bytes = 0;
        for (const Path& list : listFolder(folder / "data" / "lists", ".json"))
            bytes += sizeOf(list);
        return bytes;
    };
    const std::uintmax_t before = stored();
    const Finished other = runIn150Megabytes(cli({"--player", "Ada", "--category", "Short"}), "otter\n");
    CHECK_THAT(other.errors, CONTAINS("not enough memory"));

    CHECK(stored() == before);
}

} // namespace hangman::test
