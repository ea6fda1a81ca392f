#include "coach/MindReader.hpp"

#include "wording/Messages.hpp"

namespace hangman {
namespace {

Phrase describePlaces(const std::set<std::size_t>& places) {
    if (places.empty())
        return tr("nowhere");
    Phrase numbers;
    for (const std::size_t place : places)
        numbers = numbers.empty() ? number(place + 1)
                                  : tr("{first} and {second}", {{"first", numbers}, {"second", place + 1}});
    return trn("in place {places}", "in places {places}", places.size(), {{"places", numbers}});
}

} // namespace

Position MindReader::position() const {
    Position position{std::u32string(m_length, Position::hidden), {}, {}, m_lives};
    for (const Answer& answer : m_answers) {
        if (const auto* letter = std::get_if<LetterAnswer>(&answer)) {
            std::u32string spelling = position.pattern;
            for (const std::size_t place : letter->places)
                spelling.at(place) = letter->key;
            position.answer(letter->key, spelling);
        } else if (const auto& word = std::get<WordAnswer>(answer); word.right) {
            position.pattern = word.spelling;
        } else {
            position.wrongWords.push_back(word.spelling);
            --position.lives;
        }
    }
    return position;
}

MindReader::Answer MindReader::undo() {
    Answer last = std::move(m_answers.back());
    m_answers.pop_back();
    return last;
}

std::optional<Phrase> MindReader::findSlip(std::string_view word, const Alphabet& alphabet,
                                           LetterCase letters) const {
    const std::u32string keys = alphabet.keysOf(word);
    if (keys.size() != m_length)
        return trn("That has {count} letter, but you said {length}. It happens!",
                   "That has {count} letters, but you said {length}. It happens!", keys.size(),
                   {{"length", m_length}});
    for (const Answer& given : m_answers) {
        if (const auto* asked = std::get_if<WordAnswer>(&given)) {
            const Arguments named{{"word", alphabet.shown(asked->spelling, letters)}};
            if (asked->right == (asked->spelling == keys))
                continue;
            return asked->right
                       ? tr("I think one answer was wrong: you said that it was {word}. It happens!", named)
                       : tr("I think one answer was wrong: you said that it was not {word}. It happens!",
                            named);
        }
        const auto& answer = std::get<LetterAnswer>(given);
        std::set<std::size_t> places;
        for (std::size_t i = 0; i < keys.size(); ++i)
            if (keys[i] == answer.key)
                places.insert(i);
        if (places != answer.places)
            return tr(
                "I think one answer was wrong: you said {letter} was {said}, but it is {truth}. It happens!",
                {{"letter", nameOfLetter(answer.key, alphabet, letters)},
                 {"said", describePlaces(answer.places)},
                 {"truth", describePlaces(places)}});
    }
    return std::nullopt;
}

} // namespace hangman
