#include "platform/System.hpp"

#include "core/Text.hpp"

namespace hangman {

void printError(std::string_view line) {
    printOn(stderr, text::withControlsReplaced(line) + '\n');
}

} // namespace hangman
