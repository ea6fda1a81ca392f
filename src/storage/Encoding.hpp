#pragma once

#include <string>
#include <string_view>

namespace hangman {

// Whether the bytes are UTF-8, or start with UTF-16's byte-order mark. Any other encoding can only be
// guessed.
bool isUnicode(std::string_view bytes);
// Returns the name of the likeliest encoding, in a form that iconv knows.
std::string encodingOf(std::string_view bytes);
// Returns UTF-8 with \n line ends, and U+FFFD for each byte that the encoding lacks. For an unknown encoding
// it throws Error, whose reason is a clause to end a sentence with.
std::string decodeText(std::string_view bytes, const std::string& encoding);

} // namespace hangman
