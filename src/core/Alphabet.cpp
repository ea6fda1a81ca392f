#include "core/Alphabet.hpp"

#include "core/Text.hpp"

#include <algorithm>

namespace hangman {

Alphabet::Alphabet(std::u32string keys, std::u32string twins)
    : m_keys(std::move(keys)), m_twins(std::move(twins)) {}

std::optional<char32_t> Alphabet::keyFor(char32_t letter) const {
    const char32_t own = smallLetter(letter);
    if (has(own))
        return own;
    for (std::size_t i = 0; i + 1 < m_twins.size(); i += 2)
        if (m_twins[i] == own && has(m_twins[i + 1]))
            return m_twins[i + 1];
    const char32_t base = text::lower(text::baseLetter(own));
    return has(base) ? std::optional(base) : std::nullopt;
}

void Alphabet::cover(std::string_view text) {
    for (const char32_t character : characters(text))
        if (text::isLetter(character) && !keyFor(character))
            m_keys += text::lower(text::baseLetter(smallLetter(character)));
}

std::u32string Alphabet::characters(std::string_view text) const {
    std::u32string all = text::decode(text);
    for (std::size_t i = 0; i < all.size(); ++i) {
        const std::u32string_view halves = text::halvesOfLigature(all[i]);
        if (!halves.empty() && !has(text::lower(all[i])))
            all.replace(i, 1, halves);
    }
    return all;
}

std::u32string Alphabet::keysOf(std::string_view typed) const {
    std::u32string keys = spell(text::tidy(typed));
    std::erase(keys, gap);
    return keys;
}

std::u32string Alphabet::spell(std::string_view text) const {
    // Most words use only a to z, so this shortcut speeds up long lists.
    if (std::ranges::all_of(text, [](char byte) { return byte >= 'a' && byte <= 'z'; }))
        return {text.begin(), text.end()};

    std::u32string spelling;
    for (const char32_t character : characters(text)) {
        if (text::isLetter(character))
            spelling += keyFor(character).value_or(text::lower(character));
        else if (!text::isMark(character) || spelling.empty())
            spelling += gap;
    }
    return spelling;
}

// Turkish pairs ı with I, and i with İ. A list has a key for ğ only if its language is known.
bool Alphabet::turkish() const {
    return has(U'ğ') && has(U'ı');
}

char32_t Alphabet::capital(char32_t letter) const {
    if (letter == U'ı' && !turkish())
        return letter;
    return letter == U'i' && turkish() ? U'İ' : text::upper(letter);
}

char32_t Alphabet::smallLetter(char32_t letter) const {
    return letter == U'I' && turkish() ? U'ı' : text::lower(letter);
}

char32_t Alphabet::shown(char32_t letter, LetterCase letterCase) const {
    if (letterCase == LetterCase::Capitals)
        return text::lower(letter) == letter || letter == U'ς' ? capital(letter) : letter;
    return letter == U'ς' || letterCase == LetterCase::AsWritten ? letter : smallLetter(letter);
}

std::string Alphabet::shown(std::u32string_view letters, LetterCase letterCase) const {
    std::string result;
    for (const char32_t letter : letters)
        result +=
            text::encode(letterCase == LetterCase::Capitals ? capital(letter) : shown(letter, letterCase));
    return result;
}

} // namespace hangman
