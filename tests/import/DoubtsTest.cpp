#include "core/Text.hpp"
#include "import/SetAside.hpp"
#include "support/Catch.hpp"
#include "support/Lists.hpp"
#include "words/Misspelling.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace hangman::test {
namespace {

struct Generated {
    std::string text;
    std::set<std::string> words;
};

// Writes some of the game's own words in one of the ways that people lay out a list.
Generated anyList() {
    const std::vector<Entry>& all = library().words("en")->entries;
    const std::string separator =
        anyOf(std::vector<std::string>{"", ",", ";", "\t", " - ", ": ", " = ", " | ", " – ", "    "});
    const bool table = separator.size() == 1;
    const bool numbered = anyFrom(0, 2) == 0;
    const bool noted = table && anyFrom(0, 2) == 0;
    const int letterCase = anyFrom(0, 2);
    const bool gaps = anyFrom(0, 3) == 0;
    Generated list{anyOf(std::vector<std::string>{"", "", "Week 3 spellings\n", "Autumn term\n\n",
                                                  "Please learn these for Friday.\n", "# Animals\n"})};
    if (noted || (table && anyFrom(0, 1) == 0))
        list.text +=
            fmt::format("{1}{2}{0}Clue{3}\n", separator, numbered ? "No" + separator : "",
                        anyOf(std::vector{"Word", "WORD", "spelling"}), noted ? separator + "Notes" : "");
    for (int count = anyFrom(5, 25); std::ssize(list.words) < count;) {
        const Entry& entry = all[static_cast<std::size_t>(anyFrom(0, static_cast<int>(all.size()) - 1))];
        std::u32string letters = text::decode(letterCase == 1 ? text::capitalised(entry.word) : entry.word);
        if (letterCase == 2)
            std::ranges::transform(letters, letters.begin(), text::upper);
        if (!list.words.insert(text::fold(entry.word)).second)
            continue;
        list.text += (numbered ? std::to_string(list.words.size()) + (table ? separator : ". ") : "") +
                     text::encode(letters);
        if (!separator.empty())
            list.text += separator + (table ? text::inQuotes(entry.clue) : entry.clue);
        list.text += (noted ? separator + "checked" : "") + (gaps && anyFrom(0, 2) == 0 ? "\n\n" : "\n");
    }
    list.text += anyOf(std::vector{"", "", "\nThank you, and well done, everybody!\n"});
    return list;
}

std::set<std::string> wordsIn(std::string_view content) {
    std::u32string letters = text::decode(content);
    std::ranges::replace_if(letters, std::not_fn(text::isLetter), U' ');
    std::set<std::string> words;
    for (const std::string spaced = text::encode(letters);
         const std::string_view word : text::split(spaced, ' '))
        if (!word.empty())
            words.emplace(word);
    return words;
}

bool accountsForAllText(const ListReading& reading) {
    std::string shown;
    for (const Entry& entry : reading.list.entries)
        shown += fmt::format("{} {} {} ", entry.word, entry.clue, entry.category);
    for (const SetAside& piece : textSetAside(reading))
        shown += piece.reason.empty() || piece.line == 0 ? "" : piece.text + ' ';
    return std::ranges::includes(wordsIn(shown), wordsIn(reading.source));
}

} // namespace

TEST_CASE("Every hard sample is read right, or is one that may be asked about", "[lists]") {
    const Json expected = readJsonFile(fixture("hard-lists/expected.json"));
    REQUIRE(expected.size() + 1 == listFolder(fixture("hard-lists")).size());
    for (const auto& sample : expected.items()) {
        INFO(sample.key());
        const ListReading reading = readListFile(fixture("hard-lists") / sample.key(), library());
        CHECK(accountsForAllText(reading));
        if (reading.sure())
            CHECK(areAsExpected(reading.list.entries, sample.value()["entries"]));
        else
            CHECK(sample.value().contains("may_ask"));
    }
}

TEST_CASE("An everyday list is read right or asked about, and none of its text is lost", "[lists]") {
    int lists = 0;
    int sure = 0;
    checkProperty(
        [&] {
            const Generated list = anyList();
            RC_LOG() << list.text;
            const ListReading reading = readList(list.text, library());
            RC_ASSERT(accountsForAllText(reading));
            std::set<std::string> found;
            for (const Entry& entry : reading.list.entries)
                found.insert(text::fold(entry.word));
            if (reading.sure())
                RC_ASSERT(found == list.words);
            ++lists;
            sure += reading.sure() ? 1 : 0;
        },
        400);
    CHECK(sure * 4 > lists * 3);
}

TEST_CASE("What is set aside has its own line and its own reason", "[lists]") {
    const auto explained = [](std::string_view content) {
        std::vector<std::string> pieces;
        for (const SetAside& piece : textSetAside(readList(content, library())))
            pieces.push_back(fmt::format("{} {}: {}", piece.line, piece.text, inEnglish(piece.reason)));
        return text::join(pieces, "|");
    };
    CHECK(
        explained("Week 3 words\nWord,Clue,Notes\nTisch [m],table,old\nTisch,desk\n") ==
        "1 Week 3 words: it is a title|2 Word Clue Notes: it names the columns|3 old: its column is ignored|"
        "3 m: it is not a word, a clue or a category|4 Tisch desk: it repeats line 3");
    CHECK_THAT(explained("[\n{\"word\": \"cat\",\n\"hints\": [\"purrs\",\n\"sleeps\"]}]"),
               CONTAINS("4 sleeps"));
}

TEST_CASE("A worksheet that could be misread is asked about", "[lists]") {
    const std::string content =
        GENERATE("Nomen: der Bär, die Straße, das Frühstück\nVerben: laufen, er läuft, gießen\nAdjektive: "
                 "süß, fröhlich",
                 "here / hear\nsee / sea\nbare / bear\nnight / knight",
                 "Dear parents,\nThis week's words are: island, answer, castle, listen and whistle.\nThank "
                 "you,\nMr Green",
                 "Słówka na kartkówkę\nrzeka\nchmura\nlas\nmost\ngóra\nmorze\nPodpis rodzica",
                 "island\nanswer\ncastle\nlisten\nMrs Patel");
    INFO(content);
    CHECK_FALSE(readList(content, library()).sure());
}

TEST_CASE("A doubt is settled by saying how to read the list", "[lists]") {
    constexpr std::string_view pairs = "their, there\nhear, here\nsee, sea";
    CHECK_FALSE(readList(pairs, library()).sure());
    CHECK(readList(pairs, library(), {Shape::Words}).sure());
    CHECK(readList(pairs, library(), {.columns = parseColumnRoles("word,clue")}).sure());
}

TEST_CASE("Likely misspellings are pointed out, but not British spellings, names or another language",
          "[lists]") {
    const auto told = [](std::string_view content) {
        return inEnglish(describeMisspellings(readList(content, library()).list, library()));
    };
    CHECK(told("completoin\nneccessary\ncolour\ncenter\nisland") ==
          "Check the spelling: completoin, neccessary.");
    CHECK(told("Bogota\nNairobi\nCanberra\nMoscow\nParis").empty());
    CHECK(told("perro\ngato\ncaballo\nconejo\ntortuga").empty());
    CHECK(readList("freind - My freind is kind.\nFebruary - It snows in February.\ncafé - We ate at the "
                   "café.\nbecause - I ran because I was late.",
                   library())
              .list.language.empty());
}

TEST_CASE("A column for each group is not taken for clues when its words have capitals") {
    const std::string heads = GENERATE("Red\tBlue", "Red group\tBlue group");
    const ListReading reading =
        readList(heads + "\nMonday\tcat\nTuesday\tship\nFebruary\tfrog\nfriend\tduck\n", library());
    REQUIRE(reading.list.entries.size() == 8);
    CHECK(reading.list.entries[1].word == "cat");
    CHECK(reading.list.entries[1].category.starts_with("Blue"));
}

TEST_CASE("Letters that another program garbled are never taken as sure") {
    CHECK(!readList("chat\ncafÃ©\nchien\n", library()).sure());
    CHECK(readList("chat\ncafé\nchien\n", library()).sure());
    CHECK(readList("IRMÃ\nMAÇÃ\nPÃO\n", library()).sure());
}

} // namespace hangman::test
