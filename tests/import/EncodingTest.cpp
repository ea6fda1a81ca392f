#include "storage/Encoding.hpp"
#include "core/Text.hpp"
#include "import/registers/Register.hpp"
#include "support/Catch.hpp"
#include "support/Lists.hpp"

#include <algorithm>

namespace hangman::test {
namespace {

std::string encodedIn(const char* name, std::string_view content) {
    std::u32string upper;
    for (int byte = 128; byte < 256; ++byte)
        upper += text::decode(decodeText(std::string(1, static_cast<char>(byte)), name));
    std::string bytes;
    for (const char32_t character : text::decode(content))
        bytes += static_cast<char>(character < 128 ? character : upper.find(character) + 128);
    return bytes;
}

} // namespace

TEST_CASE("A list in an old code page says that it was guessed, and reads right once that is named",
          "[lists]") {
    const auto [words, language, pages] = GENERATE(table<std::string, std::string, std::vector<const char*>>({
        {"école|fenêtre|château|garçon|très", "fr", {"Windows-1252", "ISO-8859-15", "Macintosh", "IBM850"}},
        {"Käse|Straße|Löffel|Brücke|Schule", "de", {"Windows-1252", "Macintosh", "IBM850"}},
        {"niño|canción|árbol|pingüino|país", "es", {"Windows-1252", "Macintosh"}},
        {"coração|pão|avô|maçã", "pt", {"Windows-1252", "Macintosh"}},
        {"smörgås|räv|björn|kött", "sv", {"Windows-1252"}},
        {"pöytä|metsä|leipä|kukka|jäätelö", "fi", {"Windows-1252"}},
        {"książka|żółw|ślimak|miód|źrebię", "pl", {"Windows-1250", "ISO-8859-2"}},
        {"řeka|čaj|žába|město|kůň", "cs", {"Windows-1250", "ISO-8859-2"}},
        {"erdő|tűz|virág|kenyér", "hu", {"Windows-1250"}},
        {"ışık|şeker|dağ|çiçek", "tr", {"Windows-1254"}},
        {"собака|кошка|корова|молоко|ребёнок", "ru", {"Windows-1251", "ISO-8859-5", "KOI8-R", "IBM866"}},
        {"РОМАШКА|СНЕГОПАД|ВАРЕЖКИ|ЛЫЖИ", "ru", {"Windows-1251"}},
        {"їжак|сонце|кіт|дівчина", "uk", {"Windows-1251"}},
        {"θάλασσα|ήλιος|βουνό|άλογο|σπίτι", "el", {"Windows-1253", "ISO-8859-7"}},
        {"ΘΑΛΑΣΣΑ|ΗΛΙΟΣ|ΒΟΥΝΟ|ΠΟΤΑΜΙ", "el", {"Windows-1253"}},
    }));
    std::string lines = words;
    std::ranges::replace(lines, '|', '\n');
    for (const char* page : pages) {
        INFO(page);
        const std::string bytes = encodedIn(page, lines);
        const ListReading named = readList(bytes, library(), {.encoding = page});
        CHECK(reads(bytes, {.encoding = page}) == words);
        CHECK(named.list.language == language);
        CHECK(named.warnings.empty());
        CHECK(named.guessedEncoding.empty());

        const ListReading guessed = readList(bytes, library());
        REQUIRE_FALSE(guessed.guessedEncoding.empty());
        CHECK(std::ranges::any_of(guessed.notes, [&](const Phrase& note) {
            return inEnglish(note).find(guessed.guessedEncoding) != notFound &&
                   inEnglish(note).find("--encoding") != notFound;
        }));
    }
    CHECK(readList(lines, library()).guessedEncoding.empty());
}

TEST_CASE("A guess shows the accented words, in a list and in a register", "[lists]") {
    const std::string bytes = "Zo\xEB Hill\nAmy Smith\nRen\xE9"
                              "e Roy\n";
    CHECK_THAT(inEnglish(readList(bytes, library()).notes.at(0)), CONTAINS("Zoë Renée.") && !CONTAINS("Amy"));
    CHECK_THAT(inEnglish(readRegister(bytes, library(), {30}).encodingNote),
               CONTAINS("Zoë Renée.") && CONTAINS("--encoding"));
    CHECK(readRegister(bytes, library(), {30, "Windows-1250"}).encodingNote.empty());
}

TEST_CASE("A named encoding is obeyed, and text that is Unicode is never changed", "[lists]") {
    CHECK(reads("m\xE8re", {.encoding = "cp1250"}) == "mčre");
    CHECK(reads("m\x8Fre", {.encoding = "MacRoman"}) == "mère");
    CHECK(reads(std::string("c\0a\0t\0", 6), {.encoding = "UTF-16LE"}) == "cat");
    CHECK_THROWS_WITH(reads("cat", {.encoding = "klingon"}), CONTAINS("klingon") && CONTAINS("Windows-1251"));
    CHECK(reads("fenÃªtre") == "fenÃªtre");
    CHECK(decodeText("a\xFF"
                     "b\r\n",
                     "UTF-8") == "a\uFFFD"
                                 "b\n");
}

TEST_CASE("Spanish gets its Ñ and Turkish its two i's unasked", "[lists]") {
    const Alphabet spanish = readList("niño\nmontaña", library()).list.alphabet;
    CHECK(spanish.keyFor(U'ñ') != spanish.keyFor(U'n'));
    const Alphabet turkish = readList("kır\nkir\nışık\nşeker", library()).list.alphabet;
    CHECK(turkish.spell("Iİ") == U"ıi");
    CHECK(readList("Spanish,English\ngato,cat", library()).list.language == "es");
    CHECK(readList("jalapeño\npepper\nonion", library()).list.language.empty());
}

} // namespace hangman::test
