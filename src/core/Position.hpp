#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hangman {

// All that a guesser can see. It never holds the secret.
struct Position {
    static constexpr char32_t hidden = U'_';

    std::u32string pattern; // Each character is a key, a gap or `hidden`.
    std::u32string missed;
    std::vector<std::u32string> wrongWords; // These hold keys only, with no gaps.
    int lives = 0;

    bool tried(char32_t key) const;
    bool solved() const { return pattern.find(hidden) == std::u32string::npos; }
    // Whether a word with this spelling agrees with every answer so far.
    bool fits(std::u32string_view spelling) const;
    // Records a guess of `key`, answered as if the secret had this spelling.
    void answer(char32_t key, std::u32string_view spelling);
};

std::u32string withoutGaps(std::u32string_view spelling);
// Inserts the gaps of `pattern` into `keys`, which must have one key for each of its other places.
std::u32string spacedLike(std::u32string_view keys, std::u32string_view pattern);
std::u32string blankPattern(std::u32string_view spelling);

} // namespace hangman
