#include "core/Rng.hpp"
#include "core/Text.hpp"
#include "storage/Json.hpp"
#include "support/Catch.hpp"
#include "support/Scowl.hpp"
#include "support/World.hpp"

#include <algorithm>

namespace hangman::test {
namespace {

const Path assets = Path(HANGMAN_RESOURCES) / "assets";

std::vector<std::string> wordsOf(const std::string& phrase, const Alphabet& alphabet) {
    const std::string spelling = text::encode(alphabet.spell(phrase));
    const auto parts = text::split(spelling, ' ');
    return {parts.begin(), parts.end()};
}

// The countries of one language share its daily words.
std::vector<std::string> dailyLanguages(const Library& library) {
    std::vector<std::string> codes = library.packLanguages();
    std::erase_if(codes, [](const std::string& code) { return code != baseLanguage(code); });
    return codes;
}

bool clueLeaks(const Entry& entry, const Alphabet& alphabet) {
    constexpr std::size_t stemLength = 5;
    const std::set<std::string> little{"the", "and", "des", "les", "los", "las", "del",
                                       "der", "die", "das", "und", "for", "you"};
    for (const std::string& word : wordsOf(entry.word, alphabet)) {
        const std::u32string letters = text::decode(word);
        for (const std::string& clueWord : wordsOf(entry.clue, alphabet))
            if (letters.size() > 2 && !little.contains(word) &&
                (letters.size() > 3 ? clueWord.starts_with(text::encode(letters.substr(0, stemLength)))
                                    : clueWord == word || clueWord == word + 's'))
                return true;
    }
    return false;
}

} // namespace

TEST_CASE("The library is large and spread over every difficulty", "[library]") {
    Library library(assets);
    const SharedList words = library.words("en");
    CHECK(words->entries.size() >= 2000);
    CHECK(categoriesOf(*words).size() >= 24);
    for (const char* category : {"Animals", "Films", "Fruits"})
        CHECK(findCategory(*words, category));
    for (const Difficulty difficulty : difficulties)
        CHECK(std::ranges::count(words->entries, difficulty,
                                 [](const Entry& entry) { return difficultyOf(entry.word); }) >= 400);
    CHECK(library.packLanguages().front() == "en");
}

TEST_CASE("No built-in entry is repeated, unclued or given away by its clue", "[library]") {
    Library library(assets);
    for (const std::string& language : menuLanguages()) {
        CAPTURE(language);
        const SharedList list = library.words(language);
        CHECK(std::ranges::count_if(list->entries, [](const Entry& entry) { return !entry.clue.empty(); }) >=
              800);
        CHECK(categoriesOf(*list).size() >= 16);
        CHECK(library.firstWords(language)->entries.size() >= 120);
        CHECK(list->alphabet.keys() == library.languages().find(language)->keys);
        std::set<std::u32string> words;
        std::set<std::string> clues;
        std::vector<std::string> faulty;
        for (const Entry& entry : list->entries)
            if (!words.insert(list->alphabet.keysOf(entry.word)).second ||
                (entry.clue.empty() ? entry.picture.empty() || list->language == english
                                    : !clues.insert(entry.clue).second) ||
                entry.word != text::tidy(entry.word) || clueLeaks(entry, list->alphabet))
                faulty.push_back(entry.word + ": " + entry.clue);
        CAPTURE(faulty);
        CHECK(faulty.empty());
    }
}

TEST_CASE("English entries and clues are spelt as in SCOWL", "[library]") {
    const SharedList list = Library(assets).words("en");
    std::set<std::string> known{
        "moana",      "mulan",  "balto",  "luca",       "wonka", "encanto", "jumanji",     "bfg",    "lorax",
        "ponyo",      "croods", "nemo",   "paddington", "kung",  "fu",      "incredibles", "mcphee", "anansi",
        "thumbelina", "humpty", "dumpty", "rica",       "eid",   "holi",    "gruffalo"};
    for (const std::string variety : {"english", "british", "american"})
        for (const std::string& word : scowlWords({variety + "-words", variety + "-upper",
                                                   variety + "-proper-names", variety + "-contractions"},
                                                  70))
            for (std::string& part : wordsOf(word, list->alphabet))
                known.insert(std::move(part));
    REQUIRE(known.size() > 100'000);
    std::set<std::string> unknown;
    for (const Entry& entry : list->entries)
        for (const std::string& word : wordsOf(entry.word + ' ' + entry.clue, list->alphabet))
            if (!known.contains(word))
                unknown.insert(word);
    CAPTURE(unknown);
    CHECK(unknown.empty());
}

TEST_CASE("The dictionary holds the library and no unfit word", "[library]") {
    const SharedList dictionary = Library(assets).withDictionary("en");
    std::set<std::string> words;
    for (const Entry& entry : dictionary->entries)
        words.insert(text::fold(entry.word));
    CHECK(words.size() == dictionary->entries.size());
    CHECK(words.size() > 20'000);
    CHECK(words.contains("ice cream"));
    const std::string unfit = readFile(assets / "unfit" / "en.txt");
    CHECK(std::ranges::none_of(text::split(unfit, '\n'),
                               [&](std::string_view word) { return words.contains(std::string(word)); }));
}

TEST_CASE("A word is unfit in its own language, and English swear words are unfit in all", "[library]") {
    Library library(assets);
    CHECK(library.holdsUnfitWord("beer", {"en"}));
    CHECK_FALSE(library.holdsUnfitWord("beer", {"nl", "en"}));
    CHECK(library.holdsUnfitWord("Kurwa", {"pl"}));
    CHECK_FALSE(library.holdsUnfitWord("Kurwa", {"de"}));
    CHECK(library.holdsUnfitWord("shit", {"pl"}));
    CHECK(library.holdsUnfitWord("coño", {"es"}));
    CHECK_FALSE(library.holdsUnfitWord("cono", {"es"}));
    for (const std::string& language : menuLanguages())
        CHECK(pathExists(assets / "unfit" / (language + ".txt")));
}

TEST_CASE("Every language has daily words, and the menus' languages repeat none in a year", "[library]") {
    Library library(assets);
    const std::vector<std::string> menus = menuLanguages();
    for (const std::string& language : dailyLanguages(library)) {
        CAPTURE(language);
        std::set<std::string, std::less<>> unused;
        for (const Entry& entry : library.words(language)->entries)
            unused.insert(entry.word);
        const std::string lines = readFile(assets / "daily" / (language + ".txt"));
        const auto days = text::split(text::trim(lines), '\n');
        CHECK(days.size() >= (std::ranges::count(menus, language) > 0 ? 365U : 150U));
        CHECK(std::ranges::all_of(
            days, [&](std::string_view word) { return unused.erase(std::string(word)) == 1; }));
    }
}

TEST_CASE("Daily words are frozen", "[library]") {
    Library library(assets);
    CHECK(library.dailyWord(day("2020-01-01"), "en").word == "scrapbook");
    CHECK(library.dailyWord(day("2024-02-29"), "en").word == "playful");
    CHECK(library.dailyWord(day("2099-12-31"), "en").word == "exhibition");

    std::string english(text::trim(readFile(assets / "daily" / "en.txt")));
    std::ranges::replace(english, '\n', ' ');
    CHECK(stableHash(english) == 0x492EEBB5DA65531BU);
    std::string all;
    for (const std::string& language : dailyLanguages(library))
        all += readFile(assets / "daily" / (language + ".txt"));
    CHECK(stableHash(all) == 0x63CF18709FF65E0AU);
}

} // namespace hangman::test
