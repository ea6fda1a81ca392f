#include "platform/System.hpp"
#include "support/Catch.hpp"

namespace hangman::test {

TEST_CASE("A path on a server keeps its two backslashes") {
    CHECK(pathText(wholePath(LR"(\\server\share\Documents\..\Week 1.pdf)")) ==
          R"(\\server\share\Week 1.pdf)");
    CHECK(pathText(wholePath(LR"(\\server\share\Game\hangman.exe)").parent_path() / "assets") ==
          R"(\\server\share\Game\assets)");
}

} // namespace hangman::test
