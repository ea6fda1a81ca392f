#include "core/Emoji.hpp"
#include "core/Text.hpp"
#include "import/ListWriter.hpp"
#include "support/Catch.hpp"
#include "support/Lists.hpp"
#include "support/Tester.hpp"

namespace hangman::test {
namespace {

std::string picturesIn(const WordList& list) {
    std::string all;
    for (const Entry& entry : list.entries)
        all += entry.picture.empty() ? "-" : entry.picture;
    return all;
}

std::string picturesIn(std::string_view lines, const ReadOptions& options = {}) {
    return picturesIn(readList(lines, library(), options).list);
}

std::ptrdiff_t countPictured(const WordList& list) {
    return std::ranges::count_if(list.entries, [](const Entry& entry) { return !entry.picture.empty(); });
}

} // namespace

TEST_CASE("Hundreds of words have a picture, every category has an icon, and the font draws them all",
          "[library]") {
    std::set<std::string> all(portraits().begin(), portraits().end());
    for (const std::string& language : library().packLanguages()) {
        std::vector<SharedList> lists = library().suppliedLists(language);
        lists.push_back(library().words(language));
        CHECK(countPictured(*lists.back()) >= (language == english ? 450 : 120));
        for (const SharedList& list : lists) {
            for (const std::string& category : categoriesOf(*list))
                all.insert(list->icons.at(category));
            for (const Entry& entry : list->entries)
                if (!entry.picture.empty())
                    all.insert(entry.picture);
        }
        for (const auto& picture : library().pictures(language))
            all.insert(picture.second.emoji);
    }
    std::vector<std::string> faulty;
    std::set<std::vector<std::uint8_t>> drawings;
    // A sequence that the font cannot join is drawn as its first emoji, and so duplicates another picture.
    for (const std::string& emoji : all)
        if (const ui::ColourImage image = sharedFonts().emoji().draw(text::decode(emoji), 6);
            !text::isOneEmoji(emoji) || image.height != 6 || !drawings.insert(image.pixels).second)
            faulty.push_back(emoji);
    CAPTURE(faulty);
    CHECK(faulty.empty());
}

TEST_CASE("First words are short, pictured and clued", "[library]") {
    for (const char* language : {"en", "es", "fr", "de"}) {
        const SharedList list = library().firstWords(language);
        CHECK(list->entries.size() >= (language == english ? 200U : 100U));
        CHECK(countPictured(*list) == std::ssize(list->entries));
        CHECK(std::ranges::all_of(list->entries, [](const Entry& entry) {
            return countLetters(entry.word) <= 7 && !entry.clue.empty();
        }));
    }
}

TEST_CASE("The school lists are whole and credited, and each sentence hides its word", "[library]") {
    std::map<std::string, std::size_t> sizes;
    std::vector<std::string> faulty;
    for (const SharedList& list : library().schoolLists()) {
        sizes[list->name] = list->entries.size();
        CHECK_FALSE(list->credit.empty());
        for (const Entry& entry : list->entries)
            if (Round({}, list->alphabet, entry).clue().find("_____") == std::string::npos)
                faulty.push_back(entry.word);
    }
    CAPTURE(faulty);
    CHECK(faulty.empty());
    CHECK(sizes["Dolch pre-primer"] + sizes["Dolch primer"] + sizes["Dolch first grade"] +
              sizes["Dolch second grade"] + sizes["Dolch third grade"] ==
          220);
    CHECK(sizes["Dolch nouns"] == 95);
    CHECK(sizes["England year 1"] == 45);
    CHECK(sizes["England years 3 and 4"] == 109);
    CHECK(sizes["Phonics split digraphs"] >= 40);
    CHECK_FALSE(findCategory(*library().words("en"), "Dolch nouns"));
}

TEST_CASE(
    "A list gets a picture where its language and word match one, and none for a word of two meanings") {
    CHECK(picturesIn("Penguin\nbecause\nbat\napple") == "🐧--🍎");
    CHECK(picturesIn("#language: es\npingüino\npenguin") == "🐧-");
    CHECK(picturesIn("#language: it\nbanana\npenguin") == "🍌-");
    CHECK(picturesIn(
              "word,clue,picture\nbat,Hits a ball,🏏\napple,Grows on a tree,none\npenguin,Cannot fly,") ==
          "🏏-🐧");
    CHECK(picturesIn("apple\npenguin", {.pictures = {{"apple", "🍏"}, {"penguin", "none"}}}) == "🍏-");
}

TEST_CASE("Chosen pictures and accents outlive saving and export") {
    World world;
    world.start();
    WordList list = readList("#accents: count\napple\npenguin\nzebra\ncafé", library(),
                             {.pictures = {{"apple", "🍏"}, {"penguin", "none"}}})
                        .list;
    list.name = "Mine";
    world.data->ownLists.import(list);
    world.start();
    for (const WordList& again : {*world.data->ownLists.named("Mine"),
                                  readList(csvText(listAsTable(list, library())), library()).list}) {
        CHECK(picturesIn(again) == "🍏-🦓-");
        CHECK(again.accents == Accents::Count);
    }
}

TEST_CASE("An emoji in a clue is kept and drawn whole") {
    for (const std::string emoji :
         {"👩‍🚀", "🇫🇷", "👍🏽", "7️⃣", "❤️", "🏴󠁧󠁢󠁷󠁬󠁳󠁿"}) {
        CAPTURE(emoji);
        CHECK(reads("answer - See\u200B " + emoji + " here") == "answer=See " + emoji + " here");
        const std::u32string characters = text::decode(emoji + emoji);
        const ui::Fonts::Cluster cluster = sharedFonts().firstCluster(characters, ui::Weight::Regular);
        CHECK(cluster.pictured);
        CHECK(2 * cluster.length == characters.size());
    }
    for (const char32_t* plain : {U"7", U"©", U"★", U"é"})
        CHECK_FALSE(sharedFonts().firstCluster(plain, ui::Weight::Regular).pictured);
}

} // namespace hangman::test
