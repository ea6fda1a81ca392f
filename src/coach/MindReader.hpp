#pragma once

#include "core/Alphabet.hpp"
#include "core/Phrase.hpp"
#include "core/Position.hpp"

#include <set>
#include <variant>

namespace hangman {

// The state of "I'll guess yours", in which the player picks the word and the computer guesses it.
class MindReader {
public:
    struct LetterAnswer {
        char32_t key;
        std::set<std::size_t> places; // Places count from 0. A miss has none.
    };
    struct WordAnswer {
        std::u32string spelling;
        bool right;
    };
    using Answer = std::variant<LetterAnswer, WordAnswer>;

    MindReader(int length, int lives) : m_length(static_cast<std::size_t>(length)), m_lives(lives) {}

    Position position() const;
    const std::vector<Answer>& answers() const { return m_answers; }
    void answer(Answer answer) { m_answers.push_back(std::move(answer)); }
    // Removes the last answer and returns it, so that the player can change it.
    Answer undo();

    // Explains how `word` contradicts the player's answers. Returns nothing if it agrees with them.
    std::optional<Phrase> findSlip(std::string_view word, const Alphabet& alphabet,
                                   LetterCase letters = LetterCase::Capitals) const;

private:
    std::size_t m_length;
    int m_lives;
    std::vector<Answer> m_answers;
};

} // namespace hangman
