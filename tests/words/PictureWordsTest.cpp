#include "core/Round.hpp"
#include "core/Text.hpp"
#include "support/Catch.hpp"
#include "support/Lists.hpp"
#include "support/Tester.hpp"

namespace hangman::test {

TEST_CASE("Every word of every language is won with its own keys, and each letter and picture has a glyph",
          "[library]") {
    CHECK(library().packLanguages().size() >= 50);
    for (const std::string& code : library().packLanguages()) {
        INFO(code);
        const SharedList list = library().words(code);
        CHECK(list->entries.size() >= 200);
        CHECK(list->icons.size() >= journeyStops - 1);
        CHECK(list->alphabet.keys() == library().languages().find(code)->keys);
        std::vector<std::string> faulty;
        std::set<char32_t> letters(list->alphabet.keys().begin(), list->alphabet.keys().end());
        for (const Entry& entry : list->entries) {
            Round round({.lives = 100}, list->alphabet, entry);
            for (const char32_t key : list->alphabet.keys())
                if (round.placesOf(key) > 0)
                    round.play(GuessLetter{list->alphabet.capital(key)});
            if (round.status() != Status::Won ||
                (!entry.picture.empty() && !sharedFonts().emoji().has(text::decode(entry.picture))))
                faulty.push_back(entry.word);
            const std::u32string own = text::decode(entry.word);
            letters.insert(own.begin(), own.end());
        }
        for (const char32_t letter : letters)
            for (const ui::Weight weight : {ui::Weight::Regular, ui::Weight::Bold})
                if (!sharedFonts().has(letter, weight) ||
                    !sharedFonts().has(list->alphabet.capital(letter), weight))
                    faulty.push_back(text::encode(letter));
        CAPTURE(faulty);
        CHECK(faulty.empty());
    }
    CHECK_FALSE(sharedFonts().has(U'龙', ui::Weight::Regular));
}

TEST_CASE("The clued packs gain the names of pictures, in their own categories", "[library]") {
    const SharedList spanish = library().words("es");
    CHECK(spanish->entries.size() > 450);
    CHECK(categoriesOf(*spanish).size() == 18);
    CHECK(library().nameOfPicture("🐧", "pl") == "pingwin");
    CHECK(library().firstWithWords({"ja", "no", "de"}) == "nb");
}

TEST_CASE("Every Basque word ends in the article, -a or -ak", "[library]") {
    const SharedList basque = library().words("eu");
    std::vector<std::string> bare;
    for (const Entry& entry : basque->entries)
        if (!entry.word.ends_with("a") && !entry.word.ends_with("ak"))
            bare.push_back(entry.word);
    CAPTURE(bare);
    CHECK(bare.empty());
}

} // namespace hangman::test
