#include "terminal/TextGame.hpp"

#include "coach/Review.hpp"
#include "core/Error.hpp"
#include "core/Text.hpp"
#include "terminal/Art.hpp"
#include "terminal/TextSpelling.hpp"
#include "wording/Praise.hpp"
#include "wording/Terms.hpp"

#include <cmath>
#include <utility>

namespace hangman {
namespace {

using Kind = Console::Input::Kind;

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

Phrase clockLine(const Countdown& countdown) {
    return tr("Time left: {time}   (! gives time to type the whole word)",
              {{"time", inSeconds(countdown.left())}});
}

Phrase statusLine(const Tally& tally) {
    std::vector<Phrase> stats;
    for (const Stat& stat : statsOf(tally))
        stats.push_back(joined({stat.name, stat.value}));
    return joined(std::move(stats), "   ");
}

std::optional<Phrase> whyUnreadable(const Console::Input& input) {
    if (input.kind == Kind::TooLong)
        return tr("That line is far too long.");
    if (input.kind == Kind::NotText)
        return tr("That is not UTF-8 text, so it cannot be read.");
    return std::nullopt;
}

// One letter guesses a letter, and several guess the word.
Move moveFrom(const std::string& typed) {
    const std::u32string characters = text::decode(typed);
    if (typed == "?")
        return TakeHint{};
    if (characters.size() == 1)
        return GuessLetter{characters.front()};
    return GuessWord{typed};
}

} // namespace

void TextGame::run() {
    for (bool first = true;; first = false) {
        showHome();
        if (m_naming == Naming::Ask ? askName() == Flow::Stop : !first && askToPlay() == Flow::Stop)
            return;
        const std::string& name = m_game.player().name;
        m_greeting =
            name.empty() ? tr("Hello, and good luck!") : tr("Hello, {name}! Good luck.", {{"name", name}});
        if (first || m_naming == Naming::Ask)
            m_game.start();
        else
            m_game.next();

        Flow flow = Flow::GoOn;
        while (flow == Flow::GoOn) {
            flow = playRound(describeOpening(m_game.deal(), m_game.givenUp()));
            if (flow == Flow::GoOn)
                flow = askAgain();
            if (flow == Flow::GoOn && m_game.catchUp() == Game::Standing::AsBefore)
                m_game.next();
        }
        if (flow == Flow::Stop)
            return;
    }
}

void TextGame::showHome() const {
    m_console.clear();
    if (m_console.showsArt())
        Console::write(std::string(asciiLogo()) + '\n');
    m_console.line(tr("Welcome to Hangman!"));
    m_console.line();
    for (const Phrase& rule : rulesInBrief())
        m_console.line(rule);
    m_console.line(tr("Type ? for a hint. Ctrl+C leaves at any time, and your round is kept."));
    m_console.line();
}

// Empty at the end of input.
std::optional<Console::Input> TextGame::ask(const Phrase& prompt) {
    m_console.prompt(joined({prompt, verbatim(" ")}, ""));
    Console::Input input = m_console.read();
    if (!m_console.interactive() || input.kind == Kind::Ended)
        m_console.line();
    return input.kind == Kind::Ended ? std::nullopt : std::optional(input);
}

TextGame::Flow TextGame::askName() {
    while (const auto input = ask(tr("What is your name? (Enter plays without one)"))) {
        try {
            if (const auto problem = whyUnreadable(*input))
                throw Error(*problem);
            if (m_game.isUnfit(input->text) && !m_roster.find(input->text))
                throw Error(tr("That is not for school. A teacher can allow it with {flag}.",
                               {{"flag", "--player"}}));
            m_game.catchUp();
            m_game.switchPlayer(m_roster.named(input->text));
            return Flow::GoOn;
        } catch (const Error& error) {
            m_console.say({error.reason()});
        }
    }
    return Flow::Stop;
}

TextGame::Flow TextGame::askToPlay() {
    const auto input = ask(tr("Press Enter to play, or Q to quit:"));
    return !input || text::fold(input->text) == "q" ? Flow::Stop : Flow::GoOn;
}

bool TextGame::sayWord() {
    return m_settings.sound && m_settings.volume > 0 && dictate(*m_voice, m_game.deal(), m_settings.volume);
}

Message TextGame::spell(const std::string& typed) {
    if (typed.empty() && sayWord())
        return {tr("Listen again.")};
    const Move move = typed == "?" ? Move(TakeHint{}) : Move(GuessWord{typed});
    const Outcome outcome = m_game.play(move);
    if (outcome == Outcome::ClueShown || outcome == Outcome::Repeat)
        showBriefly(m_console, m_game.round());
    return describeOutcome(m_game.round(), move, outcome);
}

TextGame::Flow TextGame::playRound(Message message) {
    if (spellingTest() && sayWord())
        message.text = joined({message.text, tr("Enter alone says it again, and ? shows it.")});
    else if (spellingTest())
        showBriefly(m_console, m_game.round());
    m_clockReadAt = std::chrono::steady_clock::now();
    while (!m_game.round().over()) {
        showRound(message);
        const Console::Input input = readGuess();
        if (!m_console.interactive() || input.kind == Kind::Ended || input.kind == Kind::TimedOut)
            m_console.line();
        if (input.kind == Kind::Ended)
            return Flow::Stop;
        message = m_game.catchUp() == Game::Standing::PlayerDeleted ? describeOpening(m_game.deal(), "")
                                                                    : act(input);
    }
    showResult(message);
    return Flow::GoOn;
}

Console::Input TextGame::readGuess() {
    m_console.prompt(tr("Your guess: "));
    const auto secondsPassed = [this] {
        const auto now = std::chrono::steady_clock::now();
        return std::chrono::duration<double>(now - std::exchange(m_clockReadAt, now)).count();
    };
    // The clock is read before each wait, so no stream of lines that are not guesses can hold it up.
    for (bool first = true; m_game.countdown() != nullptr; first = false) {
        if (m_game.elapse(secondsPassed())) {
            m_console.dropHalfTypedLine();
            return {Kind::TimedOut, ""};
        }
        Countdown& countdown = *m_game.countdown();
        if (!first && m_console.redraws())
            m_console.overwriteTopLine(clockLine(countdown));
        if (Console::Input input = m_console.read(countdown.left() + 1 - std::ceil(countdown.left()));
            input.kind != Kind::TimedOut) {
            countdown.elapse(secondsPassed());
            return input;
        }
    }
    return m_console.read();
}

Message TextGame::act(const Console::Input& input) {
    if (input.kind == Kind::TimedOut)
        return describeOutcome(m_game.round(), TimeOut{}, Outcome::TimedOut);
    if (const auto problem = whyUnreadable(input))
        return {*problem};
    if (Countdown* countdown = m_game.countdown(); countdown != nullptr && input.text == "!") {
        countdown->allowTyping();
        return {tr("Take your time, and type the whole word.")};
    }
    if (spellingTest())
        return spell(input.text);
    const Move move = moveFrom(input.text);
    const Outcome outcome = m_game.play(move);
    return describeOutcome(m_game.round(), move, outcome);
}

void TextGame::showScene(const Message& message) {
    m_console.clear();
    if (const Countdown* countdown = m_game.countdown())
        m_console.line(clockLine(*countdown));
    m_console.line(statusLine(m_game.standing()));
    if (!m_store.saving())
        m_console.say({tr("Not saving: the game will keep trying."), Tone::Bad});
    if (!m_greeting.empty())
        m_console.line(std::exchange(m_greeting, {}));
    if (m_console.showsArt() && !spellingTest())
        Console::write('\n' + asciiFigure(m_game.round()));
    m_console.tellNotices(m_store);
    m_console.say(message);
}

void TextGame::showRound(const Message& message) {
    const Round& round = m_game.round();
    showScene(message);
    if (const Phrase topic = m_game.billing().topic; !topic.empty())
        m_console.say({tr("Category: {topic}", {{"topic", topic}})});
    if (const Chase* chase = m_game.chase())
        m_console.say({tr("{villain} ({hideouts}): {taunt}", {{"villain", villainName()},
                                                              {"hideouts", describeHideouts(*chase)},
                                                              {"taunt", tauntOf(round, *chase)}})});
    else if (m_game.earnsPoints() && !spellingTest())
        m_console.line(
            trn("Worth {count} point now", "Worth {count} points now", m_game.deal().reward().points));
    if (round.clueShown() && !round.secret().picture.empty())
        m_console.line(tr("Picture: {picture}",
                          {{"picture", joined({verbatim(round.secret().picture),
                                               verbatim(m_game.nameOfPicture(m_console.language()))})}}));
    if (round.clueShown() && !round.clue().empty())
        m_console.say({tr("Clue: {clue}", {{"clue", round.clue()}})});
    if (spellingTest())
        return;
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

void TextGame::showResult(const Message& message) {
    const Round& round = m_game.round();
    showScene(message);
    if (spellingTest())
        showSlips(m_console, round);
    else if (round.status() == Status::Won)
        m_console.say(
            {joined({trn("You won in {count} guess!", "You won in {count} guesses!", round.guessCount()),
                     m_game.newRecord() ? tr("That is a new record.") : Phrase()}),
             Tone::Good});
    else if (round.status() == Status::Lost)
        m_console.say(
            {tr("You lost this one. You had {pattern}", {{"pattern", spacedWord(round)}}), Tone::Bad});
    if (round.status() == Status::Won && m_game.earnsPoints()) {
        const Reward reward = m_game.deal().reward();
        m_console.say({joined({praiseFor(round), trn("{count} point", "{count} points", reward.points),
                               trn("{count} star", "{count} stars", reward.stars)},
                              "   ")});
    }
    if (m_game.billing().day)
        m_console.line(joined({describeAgainstPar(round, parOf(round, *m_game.lexicon())),
                               describeDailyStreak(m_game.records().dailyStreak(m_game.today()))},
                              "   "));
    if (!round.clue().empty())
        m_console.say({tr("Clue: {clue}", {{"clue", round.clue()}})});
    if (const std::string shareLine = m_game.billing().shareLine; !shareLine.empty())
        Console::write(shareLine + '\n');
    if (!spellingTest())
        m_console.line(tr("(Type R for the coach's review.)"));
    m_console.say({tr("The word was {word}.", {{"word", round.secret().word}})});
}

void TextGame::showReview() {
    constexpr std::size_t stepsOnScreen = 11;
    const Review review = reviewRound(m_game.round(), *m_game.lexicon());
    m_console.clear();
    m_console.say({review.tip});
    std::vector<std::string> named;
    named.reserve(review.shortlist.words.size());
    for (const Shortlist::Word& word : review.shortlist.words)
        named.push_back((word.inCategory ? "★" : "") + word.text);
    m_console.say({joined({review.shortlist.heading, listed(named),
                           verbatim(review.shortlist.others > 0 ? "…" : ""), review.shortlist.legend},
                          "  ")});
    std::vector<std::vector<Phrase>> rows{
        {tr("Guess"), tr("Words that fitted"), tr("Chance"), tr("Coach’s letter"), {}}};
    for (const ReviewStep& step : review.steps) {
        if (rows.size() > stepsOnScreen && m_console.interactive()) {
            m_console.table(rows);
            rows.resize(1);
            ask(tr("Press Enter for more."));
        }
        rows.push_back({step.guess, number(step.wordsBefore),
                        step.verdict == Verdict::NoGuess ? Phrase() : percent(step.chance),
                        joined({verbatim(step.coachLetter), percent(step.coachChance)}),
                        describe(step.verdict)});
    }
    if (!review.steps.empty())
        m_console.table(rows);
    m_console.line();
    for (const Phrase& sentence :
         {review.turningPointText, review.coachText, review.whyText, review.sourceText})
        if (!sentence.empty())
            m_console.say({sentence});
}

TextGame::Flow TextGame::askAgain() {
    while (const auto input = ask(tr("Play again? (Y/N)"))) {
        const std::string answer = text::fold(input->text);
        if (answer == "y" || answer == "z" || answer == "n")
            return answer == "n" ? Flow::Home : Flow::GoOn;
        if (answer == "r" && !spellingTest())
            showReview();
        else
            m_console.line(tr("Please type Y or N."));
    }
    return Flow::Stop;
}

void runDrillOnPipe(Game& game, Console& console) {
    // Standard output has a fixed form, so a line that is no guess is answered on standard error.
    const auto playNextLetter = [&]() -> std::optional<Outcome> {
        for (Console::Input input = console.read(); input.kind != Kind::Ended; input = console.read()) {
            const Move move = moveFrom(input.text);
            const Outcome outcome = game.play(move);
            if (!isRefusal(outcome))
                return outcome;
            console.complain(
                whyUnreadable(input).value_or(describeOutcome(game.round(), move, outcome).text));
        }
        return std::nullopt;
    };
    game.start();
    console.line(tr("H A N G M A N"));
    while (!game.round().over()) {
        std::string word;
        for (const Slot& slot : game.round().slots())
            word += slot.state == Slot::State::Hidden ? "-" : text::encode(slot.glyph);
        Console::write('\n' + word + '\n');
        console.prompt(tr("Input a letter: "));
        const auto outcome = playNextLetter();
        if (!outcome)
            break;
        if (outcome == Outcome::Miss)
            console.line(tr("That letter doesn't appear in the word."));
    }
    console.line();
    console.line(tr("Thanks for playing!"));
}

} // namespace hangman
