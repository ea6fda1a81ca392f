#include "import/ListReader.hpp"
#include "core/Round.hpp"
#include "core/Text.hpp"
#include "import/ListWriter.hpp"
#include "storage/Json.hpp"
#include "support/Catch.hpp"
#include "support/Lists.hpp"

#include <algorithm>

namespace hangman::test {
namespace {

std::string keysOf(std::string_view bytes) {
    return text::encode(readList(bytes, library()).list.alphabet.keys());
}

} // namespace

TEST_CASE("A heading with a space before its colon names the same category", "[lists]") {
    const WordList list = readList("Animaux :\nchat\nchien\n\nFruits :\npomme\npoire\n", library()).list;
    CHECK(categoriesOf(list) == std::vector<std::string>{"Animaux", "Fruits"});
}

TEST_CASE("A clue that looks like HTML survives being opened for editing", "[lists]") {
    const WordList list{.entries = {{"cell", "It ends at </td><td> in a page"}}};
    const ListText text = listAsEditableText(list, library());
    CHECK(readList(text.text, library(), {.kind = text.kind}).list.entries == list.entries);
}

TEST_CASE("Every sample list reads as expected", "[lists]") {
    const Path folder = fixture("word-lists");
    const Json expected = readJsonFile(folder / "expected.json");
    REQUIRE(expected.size() + 1 == listFolder(folder).size());
    for (const auto& sample : expected.items()) {
        INFO(sample.key());
        if (sample.value().contains("error")) {
            CHECK_THROWS_WITH(readListFile(folder / sample.key(), library()), CONTAINS(sample.key()));
            continue;
        }
        const ListReading reading = readListFile(folder / sample.key(), library());
        std::vector<Entry> wanted;
        for (const Json& entry : sample.value()["entries"])
            wanted.push_back({entry.value("word", ""), entry.value("clue", ""), entry.value("category", "")});
        CHECK(std::ranges::is_permutation(withOwnPicturesOnly(reading.list, library()), wanted));
        CHECK(reading.warnings.empty() != sample.value().contains("warning"));
    }
}

TEST_CASE("Every look-alike of a real list reads as expected", "[lists]") {
    const Json expected = readJsonFile(fixture("real-shapes/expected.json"));
    REQUIRE(expected.size() + 1 == listFolder(fixture("real-shapes")).size());
    for (const auto& sample : expected.items()) {
        INFO(sample.key());
        const ListReading reading = readListFile(fixture("real-shapes") / sample.key(), library());
        CHECK(areAsExpected(reading.list.entries, sample.value()["entries"]));
        CHECK(reading.warnings.empty() != sample.value().contains("warning"));
    }
}

TEST_CASE("Small lists of every shape read as people mean them", "[lists]") {
    const auto [bytes, wanted] = GENERATE(table<std::string, std::string>({
        {"cat\rdog\r", "cat|dog"},
        {"```text\ncat\u00A0-\u00A0purrs\n```", "cat=purrs"},
        {"# Pets\n[\"cat\"]", "cat"},
        {"Category,Hint,Word\n", ""},
        {"actual, address, answer, appear, group, question\nheart, island, library, minute, often, promise",
         "actual|address|answer|appear|group|question|heart|island|library|minute|often|promise"},
        {"word, work, world\nworm, worth, worse", "word|work|world|worm|worth|worse"},
        {"dog - barks\nanswer - explanation\nhen - lays", "dog=barks|answer=explanation|hen=lays"},
        {"No\tWord\tClue\n1.\tcat\tpurrs\n2.\tdog\tbarks", "cat=purrs|dog=barks"},
        {"Word,Definition,Word,Definition\ncat,purrs,dog,barks", "cat=purrs|dog=barks"},
        {"Word,Clue,Category\ncat,small, furry pet,Pets", "cat=small, furry pet@Pets"},
        {"Word,French\nPets:\ncat,chat", "cat=chat@Pets"},
        {"habitat     where an animal lives\nprey   what is hunted, and eaten",
         "habitat=where an animal lives|prey=what is hunted, and eaten"},
        {"because   friend   people\nisland   knight   rhythm", "because|friend|people|island|knight|rhythm"},
        {"apple (a red fruit)\nhabitat (n.) - a home\ncat:purrs\ndog–barks",
         "apple=a red fruit|habitat=(n.) a home|cat=purrs|dog=barks"},
        {"A. because\nB. friend", "because|friend"},
        {"1. because\t3. island\n2. friend\t4. knight", "because|island|friend|knight"},
        {"Week 1\ncat\n\nWeek 2\nhen", "cat@Week 1|hen@Week 2"},
        {R"({"cat": "a pet", "answer": "a reply"})", "cat=a pet|answer=a reply"},
        {R"([{"english": "cat", "french": "chat"}, {"english": "dog", "french": "chien"}])",
         "cat=chat|dog=chien"},
        {R"({"words": "cat, dog"})", "cat|dog"},
        {R"([{"word": "cat", "hints": ["purrs"]}])", "cat=purrs"},
        {"The Wizard of Oz", "The Wizard of Oz"},
        {"ice cream\n\ncat\ndog", "ice cream|cat|dog"},
        {"answer\nfront\nback", "answer|front|back"},
        {"Word\ncat\ndog", "cat|dog"},
        {"Spelling words\ncat\ndog", "cat|dog"},
        {"Farm\n(1) cat\n(2) dog", "cat|dog"},
        {"1 cat\n2 dog", "cat|dog"},
        {"101 Dalmatians\nUp", "101 Dalmatians|Up"},
        {"a) cat\nb) dog", "cat|dog"},
        {"# Pets\n* cat\n* dog", "cat|dog"},
        {"Birds:\nowl\n\nFish:\ncod", "owl@Birds|cod@Fish"},
        {"Birds: owl, wren, swan\nFish: cod, eel, sea bass",
         "owl@Birds|wren@Birds|swan@Birds|cod@Fish|eel@Fish|sea bass@Fish"},
        {"cat\ndog - barks, a lot\nfish", "cat|dog=barks, a lot|fish"},
        {"Cars\nMonsters, Inc.\nUp", "Cars|Monsters, Inc.|Up"},
        {"cat,dog,fish\nowl,hen,fox", "cat|dog|fish|owl|hen|fox"},
        {"cat,purrs at you,Pets\nowl,hoots,Birds", "cat=purrs at you@Pets|owl=hoots@Birds"},
        {"cat,It purrs, and it sleeps all day long\ndog,It barks",
         "cat=It purrs, and it sleeps all day long|dog=It barks"},
        {"A pet that purrs;cat\nA pet that barks;dog", "cat=A pet that purrs|dog=A pet that barks"},
        {"1,cat,purrs\n2,dog,barks", "cat=purrs|dog=barks"},
        {"sep=;\nterm;definition\ncat;\"two\nlines\"", "cat=two lines"},
        {"| Word | Clue |\n|---|---|\n| cat | purrs |", "cat=purrs"},
        {"No.\tClue\tWord\n1\tpurrs\tcat", "cat=purrs"},
        {"ﬁsh\nco\u00ADop\u00A0shop", "fish|coop shop"},
        {R"({"cat": "purrs", "dog": "barks"})", "cat=purrs|dog=barks"},
        {R"([["cat", "purrs"], {"Term": "dog", "Definition": "barks"}])", "cat=purrs|dog=barks"},
        {R"({"name": "x", "categories": [{"name": "Pets", "words": ["cat"]}]})", "cat@Pets"},
        {"<kvtml><e><o>hund</o><t>dog</t></e></kvtml>", "hund=dog"},
        {"<kvtml><entries><entry><translation><text>b<!-- -->ear</text><comment>Big &amp; furry</comment>"
         "</translation></entry></entries></kvtml>",
         "bear=Big & furry"},
        {std::string("\xFE\xFF\0c\0a\0t", 8), "cat"},
        {"<kvtml><e><o>aristotle</o><t>Greek</t></e><e><o>curie</o><t>Chemist</t></e></kvtml>",
         "aristotle=Greek|curie=Chemist"},
        {"{{c1::The {{c2::moon::sky}} shines}}", "moon=The _____ shines"},
        {"na hÉireann\nan Ghaeilge", "na hÉireann|an Ghaeilge"},
        {"I\na\nthe", "I|a|the"},
        {"satèl·lit\nan·kommen", "satèl·lit|ankommen"},
        {"Word: ant\nMeaning: digs\n\nWord: bee\nMeaning: hums\n\nWord: cat\nMeaning: purrs",
         "ant=digs|bee=hums|cat=purrs"},
        {"Word: ant\nMeaning: digs\n\nWord: bee\nMeaning: hums", "ant=digs|bee=hums"},
        {"Word: ant\nMeaning: digs", "ant=digs"},
        {"der Tisch, -e\ndie Lampe, -n\ndas Kind, -er", "der Tisch|die Lampe|das Kind"},
        {"verdict\nfare 票价\nmess", "verdict|fare=票价|mess"},
        {"---\ntitle: Pets\n---\n# Pets\ncat\ndog", "cat|dog"},
        {"Pets\n<tr><td>cat</td><td>it purrs a lot</td></tr>\n<tr><td>dog</td><td>it barks a lot</td></tr>",
         "cat=it purrs a lot|dog=it barks a lot"},
    }));
    INFO(bytes);
    CHECK(reads(bytes) == wanted);
}

TEST_CASE("An ambiguous list says how it was read, and can be switched", "[lists]") {
    const ListReading reading = readList("cat,chat\ndog,chien", library());

    CHECK(reading.shape == Shape::WordClue);
    CHECK(reads("cat,chat\ndog,chien", {Shape::ClueWord}) == "chat=cat|chien=dog");
    CHECK(reads("cat,chat\ndog,chien", {Shape::Words}) == "cat|chat|dog|chien");
    CHECK(reads("cat,chat\ndog,chien", {Shape::Columns}) == "dog@cat|chien@chat");
    CHECK(reads("Up: the film", {Shape::Lines}) == "Up: the film");
    CHECK(reads("red green blue", {Shape::Spaces}) == "red|green|blue");
}

TEST_CASE("Nothing is skipped silently", "[lists]") {
    const ListReading reading =
        readList("cat\nx\n" + std::string(61, 'a') + "\nשלום\nCAT\n" + std::string(60, 'b'), library());
    CHECK(reading.list.entries.size() == 2);
    REQUIRE(reading.warnings.size() == 4);
    CHECK_THAT(inEnglish(reading.warnings[0]), CONTAINS("Line 2") && CONTAINS("fewer than 2"));
    CHECK_THAT(inEnglish(reading.warnings[1]), CONTAINS("more than 60"));
    CHECK_THAT(inEnglish(reading.warnings[2]), CONTAINS("Hebrew"));
    CHECK_THAT(inEnglish(reading.warnings[3]), CONTAINS("repeats line 1"));
}

TEST_CASE("What is past a limit, or is no list, is refused with the cause", "[lists]") {
    const auto repeated = [](std::string_view piece, std::size_t count) {
        std::string all;
        while (count-- > 0)
            all += piece;
        return all;
    };
    CHECK_THROWS_WITH(reads(std::string(maxListBytes + 1, 'a')), CONTAINS("32 MB"));
    CHECK_THROWS_WITH(reads(repeated("ab\n", maxEntries + 1)), CONTAINS("500,000"));
    CHECK(reads(repeated("[", 32) + "\"cat\"" + repeated("]", 32)) == "cat");
    CHECK_THROWS_WITH(reads(repeated("[", 33) + "\"cat\"" + repeated("]", 33)), CONTAINS("32 deep"));
    CHECK_THROWS_WITH(reads("<kvtml>" + repeated("<a>", 32) + repeated("</a>", 32) + "</kvtml>"),
                      CONTAINS("32 deep"));
    CHECK_THROWS_WITH(reads("[\"a\",\n\"b\",\n\"c"), CONTAINS("ends early, on line 3"));
    CHECK_THROWS_WITH(reads("[\"a\",\nb]"), CONTAINS("mistake on line 2"));
    for (const char* document : {"%PDF-1.7", "PK\x03\x04", "\xD0\xCF\x11\xE0"})
        CHECK_THROWS_WITH(reads(document), CONTAINS("paste") && CONTAINS("CSV"));
}

TEST_CASE("Keys come from the list's language or script", "[lists]") {
    CHECK(keysOf("café\npiñata\nparty\ncake") == "abcdefghijklmnopqrstuvwxyz");
    CHECK(keysOf("cat\nStraße\nøl") == "abcdefghijklmnopqrstuvwxyzßø");
    CHECK(keysOf("#language: es\ngato") == "abcdefghijklmnñopqrstuvwxyz");
    CHECK(keysOf("word,language\nHund,German") == "abcdefghijklmnopqrstuvwxyzäöüß");
    CHECK(keysOf("ήλιος") == "αβγδεζηθικλμνξοπρστυφχψω");
    CHECK_THAT(keysOf("кот"), CONTAINS("ий"));
    CHECK(keysOf("#language: fr\ncœur\nex æquo") == "abcdefghijklmnopqrstuvwxyz");
    CHECK(keysOf("ĳs\næble") == "abcdefghijklmnopqrstuvwxyzæ");
    CHECK_THAT(keysOf("#language: no\nbåt"), CONTAINS("å"));
    CHECK(readList("#language: ro\nşcoală", library()).list.alphabet.spell("Şcoală ţară") == U"școală țară");
}

TEST_CASE("Any word can be won with the on-screen keys alone", "[lists]") {
    checkProperty(
        [] {
            std::u32string word = U"ab";
            for (int length = anyFrom(0, 20); length > 0; --length)
                word += anyOf(std::u32string_view(U"aZéÑßẞøŁœİIıiǿſµЖйЁїςΣάΐ -'2\u0301"));
            const std::string language = anyFrom(0, 1) == 0 ? "" : anyOf(library().languages().all()).code;
            const WordList list = readList(text::encode(word), library(), {Shape::Lines, language}).list;
            RC_ASSERT(list.entries.size() == 1U);
            Round round({.lives = 1000}, list.alphabet, list.entries[0]);
            RC_ASSERT(round.alphabet() == list.alphabet);
            RC_ASSERT(round.judge(GuessWord{list.entries[0].word}) == Outcome::RightWord);
            for (const std::u32string& row : library().languages().keyboardRows(list.alphabet))
                for (const char32_t key : row)
                    round.play(GuessLetter{key});
            RC_ASSERT(round.status() == Status::Won);
        },
        500);
}

TEST_CASE("An exported or edited list reads back the same", "[lists]") {
    const WordList awkward{
        {},
        "",
        "de",
        {},
        {{"Up: the film", "=1+1, \"quoted\"", "Films"}, {"1. FC Köln", "-", ""}, {"#tag", "", ""}}};
    const WordList plain{{}, "", "", {}, {{"cat", "purrs", "", "🐈"}, {"dog", "", "", "🐕"}}};
    const WordList odd{{}, "", "", {}, {{"sep=tab", "", ""}, {"cafÃ©", "", ""}, {"fenÃªtre", "", ""}}};
    CHECK(afterEditing(odd) == odd.entries);
    for (const WordList& list : {awkward, plain}) {
        CHECK(readList(csvText(listAsTable(list, library())), library()).list.entries == list.entries);
        CHECK(readList(csvText(listAsTable(list, library())), library()).list.language == list.language);
        CHECK(afterEditing(list) == list.entries);
    }
    CHECK(listAsEditableText(plain, library()).text == "cat - purrs\ndog\n");
    CHECK_THAT(listAsEditableText(awkward, library()).text,
               !CONTAINS("#read-as") && CONTAINS("Films:\n\"Up: the film\" - =1+1, \"quoted\"\n"));
}

} // namespace hangman::test
