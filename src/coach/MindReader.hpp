#pragma once

#include "core/Alphabet.hpp"
#include "core/Phrase.hpp"
#include "core/Position.hpp"

#include <set>
#include <variant>

namespace hangman {

// "I'll guess yours": the player holds the secret and answers the computer's letters.
class MindReader {
public:
    struct LetterAnswer {
        char32_t key;
        std::set<std::size_t> places; // counted from 0; empty for a miss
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
    // Takes back the last answer, and returns it to be changed.
    Answer undo();

    // Why `word` cannot be the one that was answered for, put kindly; empty if it can.
    std::optional<Phrase> findSlip(std::string_view word, const Alphabet& alphabet,
                                   LetterCase letters = LetterCase::Capitals) const;

private:
    std::size_t m_length;
    int m_lives;
    std::vector<Answer> m_answers;
};

} // namespace hangman
