#include "terminal/TypedPosition.hpp"

#include "core/Entry.hpp"
#include "core/Error.hpp"
#include "core/Text.hpp"

#include <algorithm>
#include <iterator>

namespace hangman {

Position positionOf(const TypedPosition& typed, const Alphabet& alphabet) {
    Position position{{}, {}, {}, typed.lives};
    const auto keyOf = [&](char32_t letter) {
        if (const auto key = alphabet.keyFor(letter))
            return *key;
        throw Error(
            tr("“{letter}” is not a letter of these words' alphabet.", {{"letter", text::encode(letter)}}));
    };
    std::u32string pattern = text::decode(text::tidy(typed.pattern));
    // Accepts a spaced pattern such as "_ a _ a", since the game prints it that way.
    const auto parts = text::split(typed.pattern, ' ');
    if (std::ranges::all_of(parts, [](std::string_view part) { return text::decode(part).size() <= 1; })) {
        pattern.clear();
        for (const std::string_view part : parts)
            pattern += text::decode(part.empty() ? " " : part);
        pattern = text::decode(text::tidy(text::encode(pattern)));
    }
    for (const char32_t character : pattern) {
        const bool blank = character == Position::hidden || character == U'?' || character == U'*';
        position.pattern += blank                       ? Position::hidden
                            : text::isLetter(character) ? keyOf(character)
                                                        : Alphabet::gap;
    }
    const auto letters = std::ssize(withoutGaps(position.pattern));
    if (position.solved() || letters > maxLetters)
        throw Error(trn("A pattern has up to {count} letter, with _ for each hidden one, as in _a_a.",
                        "A pattern has up to {count} letters, with _ for each hidden one, as in _a_a.",
                        maxLetters));

    for (const char32_t letter : text::decode(text::tidy(typed.missed))) {
        if (letter == U' ' || letter == U',')
            continue;
        if (position.pattern.find(keyOf(letter)) != std::u32string::npos)
            throw Error(tr("“{letter}” cannot be both missed and in the pattern.",
                           {{"letter", text::encode(letter)}}));
        position.missed += keyOf(letter);
    }
    return position;
}

} // namespace hangman
