#include "core/WordGuess.hpp"
#include "core/Text.hpp"
#include "support/Catch.hpp"

namespace hangman::test {

TEST_CASE("A word fills its boxes whichever of its known letters are left out") {
    checkProperty(
        [] {
            std::u32string word;
            for (int length = anyFrom(2, 9); length > 0; --length)
                word += anyOf(std::u32string_view(U"abcde"));
            Position position{blankPattern(word)};
            for (int tries = anyFrom(0, 4); tries > 0; --tries)
                position.answer(anyOf(std::u32string_view(U"abcdef")), word);
            std::u32string typed = word;
            std::erase_if(typed, [&](char32_t key) { return position.tried(key) && anyFrom(0, 1) == 0; });
            RC_ASSERT(text::encode(fillBoxes(typed, position, Alphabet(U"abcdef")).keys) ==
                      text::encode(word));
        },
        2000);
}

TEST_CASE("Boxes keep their known letters, and letters past the end get boxes too") {
    const Alphabet german(U"abcdefghijklmnopqrstuvwxyzß");
    CHECK(fillBoxes(U"mc", {U"_e__a___"}, german).keys == U"mec_a___");
    CHECK(fillBoxes(U"mchnics", {U"_e__a___"}, german).keys == U"mechanics");
    CHECK(fillBoxes(U"icrm", {U"__e __ea_"}, german).keys == U"icermea_");
    CHECK(fillBoxes(U"füsse", {U"__ß__"}, german).keys == U"füße_");
}

TEST_CASE("A word is the same whichever way round its marks were typed") {
    CHECK(text::tidy("Vie\u0302\u0323t") == "Việt");
    CHECK(text::tidy("Vie\u0323\u0302t") == "Việt");
    CHECK(text::tidy("Viê\u0323t") == "Việt");
}

} // namespace hangman::test
