#include "terminal/TextGame.hpp"

#include "coach/Review.hpp"
#include "core/Error.hpp"
#include "core/Text.hpp"
#include "terminal/Art.hpp"
#include "wording/Praise.hpp"
#include "wording/Terms.hpp"

#include <cmath>
#include <utility>

namespace hangman {
namespace {

using Kind = Console::Input::Kind;

Phrase clockLine(const Countdown& countdown) {
    return tr("Time left: {time}   (type ! for time to guess the whole word)",
              {{"time", inSeconds(countdown.left())}});
}

Phrase statusLine(const RoundLabels& labels) {
    std::vector<Phrase> stats;
    for (const Score& score : labels.scores)
        stats.push_back(joined({score.side, number(score.points)}));
    for (const Stat& stat : labels.stats)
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
            flow = playRound();
            if (flow == Flow::GoOn)
                flow = askAgain();
            if (flow == Flow::GoOn && m_game.catchUp() == Game::PlayerStatus::Present)
                m_game.next();
        }
        if (flow == Flow::Stop)
            return;
    }
}

void TextGame::playThrough() {
    m_game.start();
    while (m_game.traits().lasts == Lasts::ManyRounds && playRound() == Flow::GoOn) {
        if (m_game.deal().mode->halfPlayed(m_game.round())) {
            const auto input = ask(tr("Next word? (Y/N)"));
            const std::string answer = input ? text::fold(input->text) : "n";
            if (answer == "n")
                return;
            m_earlyGuess = answer.empty() || answer == "y" || answer == "z" ? std::nullopt : input;
        }
        m_game.catchUp();
        if (const Game::Next next = m_game.next(); std::holds_alternative<Summary>(next)) {
            m_console.line(std::get<Summary>(next).headline);
            m_game.playOrdinaryRound();
        }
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

std::optional<Console::Input> TextGame::ask(const Phrase& prompt) {
    return m_console.ask(joined({prompt, verbatim(" ")}, ""));
}

TextGame::Flow TextGame::askName() {
    while (const auto input = ask(tr("What is your name? (Press Enter to skip)"))) {
        try {
            if (const auto problem = whyUnreadable(*input))
                throw Error(*problem);
            if (m_library.holdsUnfitWord(input->text, {m_console.language()}) && !m_roster.find(input->text))
                throw Error(tr("That is not allowed in school. A teacher can allow it with {flag}.",
                               {{"flag", "--player"}}));
            m_game.catchUp();
            m_players.switchTo(m_roster.named(input->text));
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

TextGame::Flow TextGame::playRound() {
    Message message = board().open(m_game.opening());
    m_clockReadAt = std::chrono::steady_clock::now();
    while (!m_game.round().over()) {
        showRound(message);
        const Console::Input input = readGuess();
        if (!m_console.interactive() || input.kind == Kind::Ended || input.kind == Kind::TimedOut)
            m_console.line();
        if (input.kind == Kind::Ended)
            return Flow::Stop;
        message = m_game.catchUp() == Game::PlayerStatus::Deleted ? m_game.opening() : act(input);
    }
    showResult(message);
    return Flow::GoOn;
}

Console::Input TextGame::readGuess() {
    m_console.prompt(tr("Your guess: "));
    if (m_earlyGuess)
        return *std::exchange(m_earlyGuess, std::nullopt);
    const auto secondsPassed = [this] {
        const auto now = std::chrono::steady_clock::now();
        return std::chrono::duration<double>(now - std::exchange(m_clockReadAt, now)).count();
    };
    // The clock is checked before each wait, so a stream of lines that are not guesses cannot stall it.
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
    return board().take(input.text);
}

void TextGame::showScene(const Message& message) {
    m_console.clear();
    if (const Countdown* countdown = m_game.countdown())
        m_console.line(clockLine(*countdown));
    m_console.line(statusLine(m_game.labels()));
    if (!m_store.allSaved())
        m_console.say({tr("Not saving: the game will keep trying."), Tone::Bad});
    if (!m_greeting.empty())
        m_console.line(std::exchange(m_greeting, {}));
    board().showFigure();
    m_console.tellNotices(m_store);
    m_console.say(message);
}

void TextGame::showRound(const Message& message) {
    const Round& round = m_game.round();
    showScene(message);
    if (const Phrase language =
            m_library.languages().nameIfForeign(m_game.deal().language, m_console.language());
        !language.empty())
        m_console.say({tr("Language: {language}", {{"language", language}})});
    if (const Phrase topic = m_game.labels().topic; !topic.empty())
        m_console.say({tr("Category: {topic}", {{"topic", topic}})});
    board().showStakes();
    if (round.clueShown() && !round.secret().picture.empty())
        m_console.line(tr("Picture: {picture}",
                          {{"picture", joined({verbatim(round.secret().picture),
                                               verbatim(m_game.nameOfPicture(m_console.language()))})}}));
    if (round.clueShown() && !round.clue().empty())
        m_console.say({tr("Clue: {clue}", {{"clue", round.clue()}})});
    board().showWord();
}

void TextGame::showResult(const Message& message) {
    const Round& round = m_game.round();
    showScene(message);
    board().showEnding();
    const RoundLabels labels = m_game.labels();
    if (round.status() == Status::Won && m_game.deal().earnsPoints()) {
        const Reward reward = m_game.deal().reward();
        m_console.say({joined({praiseFor(round), trn("{count} point", "{count} points", reward.points),
                               trn("{count} star", "{count} stars", reward.stars)},
                              "   ")});
    }
    const Phrase par = labels.hasPar ? describeAgainstPar(round, parOf(round, *m_game.lexicon())) : Phrase();
    if (const Phrase run = joined({par, labels.streak.value_or(Phrase())}, "   "); !run.empty())
        m_console.line(run);
    if (!round.clue().empty())
        m_console.say({tr("Clue: {clue}", {{"clue", round.clue()}})});
    if (!labels.shareLine.empty())
        Console::write(labels.shareLine + '\n');
    if (labels.hasReview)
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
        {tr("Guess"), tr("Possible words"), tr("Chance"), tr("Coach’s letter"), {}}};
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
        if (answer == "r" && m_game.labels().hasReview)
            showReview();
        else
            m_console.line(tr("Please type Y or N."));
    }
    return Flow::Stop;
}

void runDrillOnPipe(Game& game, Console& console) {
    // Standard output has a fixed format, so a line that is not a guess is answered on standard error.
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
