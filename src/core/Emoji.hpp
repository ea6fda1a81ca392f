#pragma once

#include <string>
#include <string_view>

namespace hangman::text {

// Returns the length of the emoji that starts the text, with its joiners and tones, or 0 if there is none.
std::size_t emojiLength(std::u32string_view characters);
bool isOneEmoji(std::string_view text);
// Speech needs this, because a voice would read out each emoji's name.
std::string withoutEmoji(std::string_view text);

} // namespace hangman::text
