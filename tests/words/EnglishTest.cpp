#include "core/Clue.hpp"
#include "core/Text.hpp"
#include "support/Catch.hpp"
#include "support/Lists.hpp"
#include "support/World.hpp"
#include "words/Misspelling.hpp"

#include <algorithm>

namespace hangman::test {
namespace {

bool holds(const SharedList& list, std::string_view word) {
    return std::ranges::count(list->entries, word, &Entry::word) > 0;
}

} // namespace

TEST_CASE("Each country's English has its own words and dictionary, and neither is a mistake", "[library]") {
    CHECK(holds(library().words("en"), "aubergine"));
    CHECK(library().words("en-GB")->entries == library().words("en")->entries);
    CHECK(holds(library().words("en-US"), "eggplant"));
    CHECK(!holds(library().words("en-US"), "aubergine"));
    CHECK(holds(library().withDictionary("en-GB"), "flavour"));
    CHECK(!holds(library().withDictionary("en-GB"), "flavor"));
    CHECK(holds(library().withDictionary("en-US"), "flavor"));
    CHECK(!holds(library().withDictionary("en-US"), "flavour"));
    for (const char* language : {"en", "en-GB", "en-US"})
        CHECK(!looksMisspelt("colour color", language, library()));
    CHECK(findCategory(*library().words("en-US"), "maths") == "Math");
}

TEST_CASE("The American words and clues have no British spelling, and no clue gives its word away",
          "[library]") {
    const std::vector<std::string> british =
        hangman::wordsIn(library().assets() / "dictionary" / "en-GB.txt");
    std::vector<std::string> faults;
    for (const SharedList& list : {library().words("en-US"), library().firstWords("en-US")}) {
        std::set<std::string> seen;
        for (const Entry& entry : list->entries) {
            if (clueWithoutWord(entry, list->alphabet) != entry.clue || !seen.insert(entry.word).second ||
                !seen.insert(entry.clue).second)
                faults.push_back(entry.word);
            const std::string both = entry.word + ' ' + entry.clue;
            for (const std::string_view word : text::split(both, ' '))
                if (std::ranges::binary_search(british, text::bareLetters(word)))
                    faults.emplace_back(word);
        }
    }
    CAPTURE(faults);
    CHECK(faults.empty());
}

TEST_CASE("English follows the system's country, unless a flag names another", "[library]") {
    World world;
    CHECK(world.start().choice().language == "en");
    world.win();
    world.systemLanguages = {"en_US.UTF-8"};
    CHECK(world.start().deal().language == "en-US");
    CHECK(world.start({.category = "Animals"}).deal().language == "en-US");
    CHECK(world.start({.language = "en"}).deal().language == "en");
    CHECK(world.start({.language = "en-GB"}).deal().language == "en-GB");
    world.systemLanguages = {"en-NZ"};
    CHECK(world.start().choice().language == "en-GB");
}

TEST_CASE("A card stays won when its word is spelt another way", "[library]") {
    const auto& [respelt, former] = *library().words("eu")->otherNames.begin();
    Winnings winnings;
    winnings.add({.language = "en", .word = "aubergine", .won = true});
    winnings.add({.language = "en-US", .word = "ladybug", .won = true});
    winnings.add({.language = "eu", .word = former, .won = true});
    CHECK(winnings.cardsIn(*library().words("en-US")) == Cards{{"eggplant", 3}, {"ladybug", 3}});
    CHECK(winnings.cardsIn(*library().words("en-GB")) == Cards{{"aubergine", 3}, {"ladybird", 3}});
    CHECK(winnings.cardsIn(*library().words("eu")) == Cards{{respelt, 3}});
}

TEST_CASE("A player whose language has no menus gets no English name as a hint", "[library]") {
    World world;
    world.systemLanguages = {"sv_SE"};
    CHECK(world.start().nameOfPicture("en").empty());
    world.game->play(GiveUp{});
    CHECK(world.game->nameOfPicture("en").empty());
    world.systemLanguages = {"en_GB"};
    world.start({.category = "Animals", .language = "sv", .seed = 1}).play(GiveUp{});
    CHECK(!world.game->nameOfPicture("en").empty());
}

} // namespace hangman::test
