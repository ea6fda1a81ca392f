#include "import/registers/Register.hpp"
#include "core/Text.hpp"
#include "support/Catch.hpp"
#include "support/Lists.hpp"

namespace hangman::test {
namespace {

Register registerOf(std::string_view bytes) {
    return readRegister(bytes, 30);
}

std::string pupilsOf(std::string_view bytes) {
    return text::join(registerOf(bytes).names, "|");
}

} // namespace

TEST_CASE("HTML in a register is no part of a name", "[lists]") {
    CHECK(pupilsOf("Surname,Forename\n<b>Lee</b>,Mia\nChen,<span>Bo</span>") == "Mia Lee|Bo Chen");
    CHECK(pupilsOf("Ren&eacute;e&nbsp;Roy\nSam O&#39;Neil") == "Renée Roy|Sam O'Neil");
    CHECK(pupilsOf("Mia Lee <mia@school.invalid>\nBo Chen") == "Mia Lee|Bo Chen");
}

TEST_CASE("Blanks at the start of a register move no column and no line", "[lists]") {
    CHECK(pupilsOf("\tSurname\tForename\n1\tLee\tMia\n2\tChen\tBo") == "Mia Lee|Bo Chen");
    CHECK(registerOf("\n\nMia Lee\nbo@school.invalid").skippedLines == std::vector<std::size_t>{4});
}

} // namespace hangman::test
