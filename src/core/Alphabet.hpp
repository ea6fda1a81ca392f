#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace hangman {

enum class LetterCase { Capitals, Small, AsWritten };

// The keys of a round. It maps letters to keys, both for checking guesses and for uncovering letters.
class Alphabet {
public:
    // In a spelling, this replaces any character that is shown from the start, such as a hyphen.
    static constexpr char32_t gap = U' ';

    Alphabet() = default;
    // `twins` holds pairs: a letter that people write in place of a key, and then that key.
    explicit Alphabet(std::u32string keys, std::u32string twins = {});

    const std::u32string& keys() const { return m_keys; }
    const std::u32string& twins() const { return m_twins; }
    bool has(char32_t key) const { return m_keys.find(key) != std::u32string::npos; }
    bool hasAll(std::u32string_view keys) const {
        return keys.find_first_not_of(m_keys) == std::u32string_view::npos;
    }
    // Returns the key that uncovers a letter: the letter itself if it has a key, or else its base letter.
    std::optional<char32_t> keyFor(char32_t letter) const;
    // Adds a key for each letter of `text` that no key uncovers yet.
    void cover(std::string_view text);
    // Returns the characters of a text. A ligature with no key is split, so œ becomes o and e.
    std::u32string characters(std::string_view text) const;
    // Turns each of characters() into a key or a gap, and skips combining marks. A letter with no key stands
    // for itself.
    std::u32string spell(std::string_view text) const;
    // Returns the keys of typed text, with no gaps.
    std::u32string keysOf(std::string_view typed) const;

    char32_t capital(char32_t letter) const;
    char32_t smallLetter(char32_t letter) const;
    char32_t shown(char32_t letter, LetterCase letterCase) const;
    std::string shown(std::u32string_view letters, LetterCase letterCase) const;

    bool operator==(const Alphabet&) const = default;

private:
    bool turkish() const;

    std::u32string m_keys;
    std::u32string m_twins;
};

} // namespace hangman
