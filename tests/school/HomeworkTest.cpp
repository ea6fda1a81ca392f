#include "school/Homework.hpp"
#include "core/Error.hpp"
#include "storage/Json.hpp"
#include "support/Catch.hpp"
#include "support/Lists.hpp"

namespace hangman::test {

TEST_CASE("Homework comes through whole, and with any byte changed is refused or reads the same") {
    WordList list = readList("#language: fr\n#accents: count\ncafé - On y boit\nchat", library()).list;
    list.name = "=Semaine 1";
    const std::string homework = textOfHomework(list, Clues::Dictated, library());
    const auto isWhole = [&](const std::string& bytes) {
        const Homework read = std::get<Homework>(readHomework(bytes, library()));
        return read.list.entries == list.entries && read.list.name == list.name &&
               read.list.accents == Accents::Count && read.clues == Clues::Dictated;
    };
    CHECK(isWhole(homework));
    CHECK(isWhole("\xEF\xBB\xBF" + parseJson(homework).dump(2) + "\r\n"));
    std::size_t refused = 0;
    for (std::size_t at = 0; at < homework.size(); ++at) {
        std::string damaged = homework;
        damaged[at] = static_cast<char>(damaged[at] ^ 1);
        try {
            const bool whole = isWhole(damaged);
            CHECK(whole);
        } catch (const Error&) {
            ++refused;
        }
    }
    CHECK(refused + 10 > homework.size());
    for (const Path& file : listFolder(Path(HANGMAN_SOURCE) / "tests/fixtures/homework"))
        CHECK_NOTHROW(readHomeworkFile(file, library()));
}

} // namespace hangman::test
