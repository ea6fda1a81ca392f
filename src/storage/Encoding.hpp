#pragma once

#include <string>
#include <string_view>

namespace hangman {

struct DecodedText {
    std::string text;     // UTF-8, with \n line ends
    std::string encoding; // named only where it had to be guessed
};

// Reads UTF-8, UTF-16 and Windows-1252, with any line ends.
DecodedText decodeFile(std::string_view bytes);

} // namespace hangman
