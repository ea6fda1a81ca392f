#include "core/Text.hpp"
#include "terminal/Art.hpp"
#include "terminal/TextBoard.hpp"

namespace hangman {
namespace {

std::string spacedWord(const Round& round) {
    std::vector<std::string> marks;
    for (const Slot& slot : round.slots()) {
        std::u32string glyph =
            slot.state == Slot::State::Found || slot.state == Slot::State::Given ? slot.glyph : U"_";
        glyph.front() = glyph.front() == U'ς' ? U'ς' : round.alphabet().smallLetter(glyph.front());
        marks.push_back(text::encode(glyph));
    }
    return text::join(marks, " ");
}

std::string spacedKeys(const std::u32string& keys) {
    std::string spaced;
    for (const char32_t key : keys)
        spaced += (spaced.empty() ? "" : " ") + text::encode(key);
    return spaced;
}

std::u32string usedKeys(const Round& round) {
    std::u32string keys = round.alphabet().keys();
    std::erase_if(keys, [&](char32_t key) { return round.keyState(key) == KeyState::Unused; });
    return keys;
}

class LettersBoard final : public TextBoard {
public:
    LettersBoard(Game& game, Console& console) : m_game(game), m_console(console) {}

    Message open(Message opening) override { return opening; }

    Message take(const std::string& typed) override {
        const Move move = moveFrom(typed);
        const Outcome outcome = m_game.play(move);
        return describeOutcome(m_game.round(), move, outcome);
    }

    void showFigure() override {
        if (m_console.showsArt())
            Console::write('\n' + asciiFigure(m_game.round()));
    }

    void showStakes() override {
        if (const auto opponent = m_game.labels().opponent)
            m_console.say({tr(
                "{villain} ({hideouts}): {taunt}",
                {{"villain", opponent->name}, {"hideouts", opponent->status}, {"taunt", opponent->saying}})});
        else if (m_game.deal().earnsPoints())
            m_console.line(
                trn("Worth {count} point now", "Worth {count} points now", m_game.deal().reward().points));
    }

    void showWord() override {
        const Round& round = m_game.round();
        m_console.say({tr("Word: {pattern}", {{"pattern", spacedWord(round)}})});
        m_console.line(tr("Lives: {lives}", {{"lives", round.lives()}}));
        m_console.line(tr("Missed: {letters}", {{"letters", spacedKeys(round.position().missed)}}));
        m_console.line(tr("Used: {letters}", {{"letters", spacedKeys(usedKeys(round))}}));
        std::vector<std::string> wrongWords;
        for (const std::u32string& keys : round.position().wrongWords)
            wrongWords.push_back(text::encode(spacedLike(keys, round.position().pattern)));
        if (!wrongWords.empty())
            m_console.say({tr("Wrong words: {words}", {{"words", listed(wrongWords)}})});
    }

    void showEnding() override {
        const Round& round = m_game.round();
        if (round.status() == Status::Won)
            m_console.say(
                {joined({trn("You won in {count} guess!", "You won in {count} guesses!", round.guessCount()),
                         m_game.news().newRecord ? tr("That is a new record.") : Phrase()}),
                 Tone::Good});
        else if (round.status() == Status::Lost)
            m_console.say(
                {tr("You lost this one. You had {pattern}", {{"pattern", spacedWord(round)}}), Tone::Bad});
    }

private:
    Game& m_game;
    Console& m_console;
};

} // namespace

Move moveFrom(const std::string& typed) {
    const std::u32string characters = text::decode(typed);
    if (typed == "?")
        return TakeHint{};
    if (characters.size() == 1)
        return GuessLetter{characters.front()};
    return GuessWord{typed};
}

std::unique_ptr<TextBoard> lettersBoard(Game& game, Console& console) {
    return std::make_unique<LettersBoard>(game, console);
}

} // namespace hangman
