#pragma once

#include <string>
#include <string_view>

namespace hangman {

// Whether the bytes are UTF-8, or start with UTF-16's byte-order mark. Any other encoding can only be
// guessed.
bool isUnicode(std::string_view bytes);
// A name that iconv knows.
std::string encodingOf(std::string_view bytes);
// Gives UTF-8 with \n line ends, and U+FFFD for a byte that the encoding lacks. Throws Error, with the end of
// a sentence, for an unknown encoding.
std::string decodeText(std::string_view bytes, const std::string& encoding);

} // namespace hangman
