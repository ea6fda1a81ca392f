#include "core/Spelling.hpp"
#include "core/Text.hpp"
#include "platform/SystemVoice.hpp"
#include "terminal/Speaking.hpp"
#include "terminal/TextBoard.hpp"

namespace hangman {

namespace {

// Shows the word, and covers it again where the terminal can be cleared.
void showBriefly(Console& console, const Round& round) {
    console.clear();
    console.line(tr("Look: {word}", {{"word", round.secret().word}}));
    if (!console.redraws())
        return;
    console.line(tr("Press Enter to cover it."));
    console.read(secondsToLookAt(round.secret().word));
    console.dropHalfTypedLine();
}

// Shows the last misspelling over the right spelling, with a mark under each slip.
void showSlips(const Console& console, const Round& round) {
    const std::vector<std::string> misspellings = round.misspellings();
    if (misspellings.empty())
        return;
    std::vector<std::string> typed;
    std::vector<std::string> right;
    std::vector<std::string> marks;
    for (const SpeltPlace& place :
         compareSpelling(misspellings.back(), round.secret().word, round.alphabet())) {
        typed.push_back(text::encode(place.typed == 0 ? U'_' : place.typed));
        right.push_back(text::encode(place.right == 0 ? U' ' : place.right));
        marks.emplace_back(place.agrees ? " " : "^");
    }
    const auto line = [](const std::vector<std::string>& places) {
        return "  " + text::join(places, " ") + '\n';
    };
    console.line(tr("You wrote:"));
    Console::write(line(typed) + line(marks));
    console.line(tr("It should be:"));
    Console::write(line(right));
}

class SpellingBoard final : public TextBoard {
public:
    SpellingBoard(Game& game, Console& console, const Settings& settings)
        : m_game(game), m_console(console), m_settings(settings) {}

    Message open(Message opening) override {
        if (sayWord())
            opening.text = joined({opening.text, tr("Press Enter to hear it again, or type ? to see it.")});
        else
            showBriefly(m_console, m_game.round());
        return opening;
    }

    Message take(const std::string& typed) override {
        if (typed.empty() && sayWord())
            return {tr("Listen again.")};
        const Move move = typed == "?" ? Move(TakeHint{}) : Move(GuessWord{typed});
        const Outcome outcome = m_game.play(move);
        if (outcome == Outcome::ClueShown || outcome == Outcome::Repeat)
            showBriefly(m_console, m_game.round());
        return describeOutcome(m_game.round(), move, outcome);
    }

    // There is no figure, and the blanks would give the word's length away.
    void showFigure() override {}
    void showStakes() override {}
    void showWord() override {}
    void showEnding() override { showSlips(m_console, m_game.round()); }

private:
    bool sayWord() {
        return m_settings.sound && m_settings.volume > 0 &&
               dictate(*m_voice, m_game.round().secret(), languageOrEnglish(m_game.deal().language),
                       m_settings.volume);
    }

    Game& m_game;
    Console& m_console;
    const Settings& m_settings;
    std::unique_ptr<Voice> m_voice = systemVoice();
};

} // namespace

std::unique_ptr<TextBoard> spellingBoard(Game& game, Console& console, const Settings& settings) {
    return std::make_unique<SpellingBoard>(game, console, settings);
}

} // namespace hangman
