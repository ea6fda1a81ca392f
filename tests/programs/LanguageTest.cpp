#include "core/Text.hpp"
#include "storage/Json.hpp"
#include "support/Catch.hpp"
#include "support/Process.hpp"
#include "support/Tour.hpp"

#include <algorithm>
#include <regex>

namespace hangman::test {

TEST_CASE("Under a German system and setting, a script reads what it always has, and a person gets German",
          "[terminal]") {
    World world;
    const auto run = [&](Command before, const char* data, const Command& arguments,
                         const std::string& input) {
        world.folder.write(std::string(data) + "/settings.json",
                           before.size() > 2 ? R"({"ui_language": "de"})" : "{}");
        std::ranges::copy(program("hangman-cli", world.folder / data, arguments), std::back_inserter(before));
        const Finished ended = runToEnd(before, input);
        return ended.output + ended.errors;
    };
    const Command german{"env", "LC_ALL=de_DE.UTF-8", "LANGUAGE=de"};
    for (const Command& arguments : std::vector<Command>{{"--seed", "4"},
                                                         {"stats"},
                                                         {"words", "--json"},
                                                         {"album"},
                                                         {"solve", "_a_a"},
                                                         {"--rules", "nope"}})
        CHECK(run(german, "a", arguments, "Ada\ne\n?\n") ==
              run({"env", "LC_ALL=C"}, "b", arguments, "Ada\ne\n?\n"));
    CHECK_THAT(run(german, "a", {"stats", "--json", "--ui-language", "de"}, ""), CONTAINS("\"wins\""));

    const std::string atTerminal =
        text::join(program("hangman-cli", world.folder / "c", {"--player", "Ada", "--plain"}), " ");
    CHECK_THAT(runToEnd({"env", "LANGUAGE=", "LC_ALL=de_DE.UTF-8", "script", "-qec", atTerminal + " --help",
                         "/dev/null"})
                   .output,
               CONTAINS("Sprache"));

    const Json languages = parseJson(run(german, "a", {"languages", "--json"}, ""));
    CHECK(std::ranges::count(languages, true,
                             [](const Json& language) { return language["interface"].get<bool>(); }) == 13);
    CHECK(languages[0] == Json{{"code", "en"}, {"name", "English"}, {"words", 2252}, {"interface", true}});
}

TEST_CASE("In another language the terminal says nothing in English", "[terminal]") {
    World world;
    world.start();
    const std::string list =
        world.folder.write("Week 12 spellings.txt", "penguin - Wears a dinner jacket\n7\n");
    const auto run = [&](Command arguments, const std::string& input = "") {
        arguments.insert(arguments.end(), {"--ui-language", testLanguage});
        const Finished ended = runToEnd(program("hangman-cli", world.folder / "data", arguments), input);
        std::string said = ended.output + ended.errors;
        // Paths, flags and their values are the same in every language.
        for (auto at = said.find(list); at != std::string::npos; at = said.find(list))
            said.erase(at, list.size());
        said = std::regex_replace(
            said, std::regex(R"(hangman-cli|--category|--columns \S+|[a-z-]+(\|[a-z-]+)+)"), "");
        // The Dodger names words that it has left, in capitals.
        said = std::regex_replace(said, std::regex(R"(\b[A-Z]{3,}\b)"), "");
        const std::vector<std::string> english = englishIn(said, "terminal", world);
        CAPTURE(arguments, said, english);
        CHECK(english.empty());
        CHECK(said.size() > 30);
    };
    run({"--words", list},
        "R*2\nAda\ne\ne\n7\n\nж\n?\n?\npuzzle\naaaaaaa\npenguin\nx\nr\ny\nb\nc\nd\nf\nh\nj\nr\nn\n");
    run({"--player", "Ada", "--rules", "evil", "--plain"}, "e\n?\n");
    run({"--player", "Ada", "--daily", "2024-02-29"}, "e\n");
    run({"--player", "Ada", "--rules", "extreme"}, "e\n");
    run({"import", list});
    run({"--player", "Ada", "--category", "Week 12 spellings"}, "penguin\n");
    run({"report", "Week 12 spellings"});
    run({"report", "puzzle"});
    run({"album", "--player", "Ada"});
    run({"words", list});
    run({"stats", "--player", "Ada"});
    run({"stats", "--player", "Adam"});
    run({"solve", "_a_a"});
    run({"solve", "--all", "--words", list});
    run({"--code", "AAAAAAA"});
    run({"--daily", "9999-01-01"});
}

} // namespace hangman::test
