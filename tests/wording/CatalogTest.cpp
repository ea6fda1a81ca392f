#include "support/Catch.hpp"
#include "support/World.hpp"
#include "wording/CatalogFile.hpp"

namespace hangman::test {
namespace {

// The build makes these from fixtures/catalogs/pl.po.
std::string compiledPolish(const std::string& byteOrder = "little") {
    return readFile(Path(HANGMAN_TEST_BUILD) / ("pl-" + byteOrder + ".mo"));
}

Catalog catalogOf(const std::string& bytes) {
    const TempFolder resources;
    resources.write("locale/pl.mo", bytes);
    return loadCatalog(resources.path(), "pl");
}

} // namespace

TEST_CASE("A catalog that gettext compiled gives plural forms, contexts and its own word order",
          "[wording]") {
    const Catalog say = catalogOf(compiledPolish(GENERATE("little", "big")));
    for (const auto& [count, said] :
         {std::pair{1, "1 słowo"}, {3, "3 słowa"}, {5, "5 słów"}, {12, "12 słów"}, {22, "22 słowa"}})
        CHECK(say(trn("{count} word", "{count} words", count)) == said);
    CHECK(say(tr("{setter} asks {guesser}", {{"setter", "Ada"}, {"guesser", titled("Paper")}})) ==
          "Papier, pyta Ada");
    CHECK(say(tr("Paper")) == "Paper");
    CHECK(say(verbatim("{count} word")) == "{count} word");
}

TEST_CASE("What has no sound translation is said in English", "[wording]") {
    const Catalog say = catalogOf(compiledPolish());
    CHECK(say(tr("Hello, {name}!", {{"name", "Ada"}})) == "Hello, Ada!");
    CHECK(say(trn("{count} life", "{count} lives", 1)) == "1 life");
    CHECK(say(trn("{count} life", "{count} lives", 12'000)) == "12,000 lives");
}

TEST_CASE("A catalog for one country or script is used before the language's own", "[wording]") {
    const TempFolder resources;
    for (const std::string code : {"pt", "pt_BR", "sr@latin"})
        resources.write("locale/" + code + ".mo", compiledPolish());
    const auto chosen = [&](const char* locale) { return loadCatalog(resources.path(), locale).language; };
    CHECK(chosen("pt_BR.UTF-8") == "pt_BR");
    CHECK(chosen("pt-br") == "pt_BR");
    CHECK(chosen("pt_PT") == "pt");
    CHECK(chosen("sr@latin") == "sr@latin");
    CHECK(chosen("sr_RS.UTF-8@latin") == "sr@latin");
    CHECK(chosen("en_US") == "en");
}

TEST_CASE("Braces in what a user wrote are only text", "[wording]") {
    CHECK(inEnglish(tr("{setter} asks {guesser}", {{"setter", "{guesser}"}, {"guesser", "{"}})) ==
          "{guesser} asks {");
}

TEST_CASE("English stands in for what is missing from a catalog that is cut short", "[wording]") {
    const std::string whole = compiledPolish();
    for (std::size_t length = 0; length + 1 < whole.size(); ++length)
        CHECK_THAT(catalogOf(whole.substr(0, length))(titled("Paper")),
                   Catch::Matchers::Equals("Paper") || Catch::Matchers::Equals("Papier"));
    CHECK(catalogOf(whole.substr(0, 100))(titled("Paper")) == "Paper");
}

TEST_CASE("A language with no catalog is refused, and the choices are named", "[wording]") {
    const TempFolder resources;
    resources.write("locale/pl.mo", compiledPolish());
    CHECK_THROWS_WITH(loadCatalog(resources.path(), "../pl"), CONTAINS("Choose from: en, pl."));
}

} // namespace hangman::test
