#include "wording/Dictation.hpp"
#include "core/Spelling.hpp"
#include "import/ListWriter.hpp"
#include "support/Catch.hpp"
#include "support/Lists.hpp"

namespace hangman::test {

TEST_CASE("A word in capitals is said as a word") {
    CHECK(dictationOf({"US", "Come with US to the BBC."}, "en") ==
          std::vector<Utterance>{{"us.", "en"}, {"Come with us to the BBC.", "en"}, {"us.", "en"}});
    CHECK(dictationOf({"IT", "IT IS HOT."}, "en")[1].text == "it is hot.");
    CHECK(spokenWord({"ILIK"}, "tr") == "ılık");
    CHECK(spokenWord({"Polish"}, "en") == "Polish");
    const Alphabet& alphabet = library().words("en")->alphabet;
    CHECK(spellsRight("us", "US", alphabet, {.capitals = true}));
    CHECK(!spellsRight("polish", "Polish", alphabet, {.capitals = true}));
}

TEST_CASE("A list's say column reaches the voice, and outlives an edit and an export") {
    const WordList list =
        readList("word,clue,say\nlive,I live here.,liv\ncat,The cat sat.,\nUS,He flew to the US.,U S\n",
                 library())
            .list;
    REQUIRE(list.entries.size() == 3);
    CHECK(dictationOf(list.entries[0], "en") ==
          std::vector<Utterance>{{"liv.", "en"}, {"I live here.", "en"}, {"liv.", "en"}});
    CHECK(dictationOf(list.entries[2], "en")[1].text == "He flew to the US.");
    const ListReading edited = readList(listAsEditableText(list, library()).text, library());
    CHECK(edited.sure());
    CHECK(edited.list.entries == list.entries);
    CHECK(listAsTable(list, library())[1].back() == "liv");
    CHECK(readList("word\tsay\nlive\tliv\nread\tred\n", library()).list.entries.at(1).say == "red");
    CHECK(readList("Word,Look,Say,Cover,Write\ncat,x,x,x,\ndog,x,x,x,\n", library())
              .list.entries.at(0)
              .say.empty());
}

TEST_CASE("A word that is given in both spellings is dictated once") {
    const auto wordsIn = [](const std::string& lines) {
        std::string words;
        for (const Entry& entry : readList(lines, library()).list.entries)
            words += entry.word + ' ';
        return words;
    };
    CHECK(wordsIn("cat\ncolour/color\ncenter/centre\nman/men\ndog\n") == "cat colour center man men dog ");
    CHECK(wordsIn("#language: en-US\ncat\ncolour/color\ndog\n") == "cat color dog ");
    CHECK(wordsIn("#language: en-GB\ncat\ncenter/centre\ndog\n") == "cat centre dog ");
    CHECK(wordsIn("colour\ncolor\n") == "colour color ");
    CHECK(readList("cat\ncolour/color\ndog\n", library()).skips.at(0).word == "color");
}

TEST_CASE("A list gets the voice of its language, with or without accents to go by") {
    CHECK(readList("chiave\nfamiglia\n", library()).list.language == "it");
    CHECK(readList("#language: pt_br\ncasa\nbola\n", library()).list.language == "pt-BR");
    CHECK(readList("piano\npasta\nzebra\n", library()).list.language.empty());
    CHECK(readList("mitosis\nribosome\nvacuole\n", library()).list.language.empty());
}

} // namespace hangman::test
