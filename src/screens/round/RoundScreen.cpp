#include "screens/round/RoundScreen.hpp"

#include "screens/round/ClueCard.hpp"
#include "screens/round/Restart.hpp"
#include "screens/round/RoundSpeech.hpp"
#include "screens/round/SummaryScreen.hpp"
#include "screens/round/VillainCard.hpp"
#include "screens/shell/Page.hpp"
#include "screens/shell/Prompts.hpp"
#include "views/SpellingView.hpp"
#include "views/WordView.hpp"
#include "wording/Praise.hpp"

#include <utility>

namespace hangman::screens {

using namespace ui;
using namespace views;

namespace {

Cue cueFor(const Round& round, Outcome outcome) {
    if (isRefusal(outcome))
        return Cue::Nudge;
    if (round.over())
        return endingOf(round) == Mood::Won ? Cue::Win : Cue::Loss;
    return outcome == Outcome::Hit || outcome == Outcome::LetterGiven || outcome == Outcome::ClueShown
               ? Cue::Hit
               : Cue::Miss;
}

struct PuzzleLayout {
    Rect top;
    Rect word;
    Rect wrongWords;
    Rect message;
};

// The word gets its room first, and the rest shrink if they must. Larger text gets only what the word cannot
// use. `round` is null where the word is not shown.
PuzzleLayout layOutPuzzle(Ui& ui, const Round* round, Rect area, Extent top, float wrongWords,
                          float message) {
    constexpr float leastShare = 0.38F;
    const float wanted = sumOf(space::tight, {top.natural, wrongWords, message}).natural + space::tight;
    float word = 0;
    if (round != nullptr) {
        const float offered = std::max(area.h - wanted, area.h * leastShare);
        const float used = heightOfWord(ui, *round, area.limited(area.w, offered));
        word = std::max(used, area.h - wanted - top.wish);
    }
    const float share = std::min(1.0F, (area.h - word) / wanted);
    // The message shrinks faster than the clue, which may be long.
    const float rest = (wrongWords + message * share) * share;
    PuzzleLayout layout;
    layout.top = area.cutTop(std::min(area.h - word - rest - space::tight, top.full()), space::tight);
    layout.word = area.cutTop(word);
    layout.wrongWords = area.cutTop(wrongWords * share);
    layout.message = area;
    return layout;
}

} // namespace

void RoundScreen::show(Stage& stage) {
    Ui& ui = stage.ui;
    followDeal(stage);
    runClock(stage);
    takeKeys(stage);
    followDeal(stage);

    const bool live = ui.live();
    ui.setLive(live && !m_guessWord && !m_askingToRestart);
    const RoundFrame frame = showRoundHeader(stage, m_game, footer());
    followDeal(stage);
    if (m_spelling || !m_game.round().misspellings().empty())
        showSpelling(stage, frame.body);
    else
        showHangman(stage, frame, live);
    ui.setLive(live && !m_guessWord && !m_askingToRestart);
    showFooterControls(stage, frame);
}

void RoundScreen::showSpelling(Stage& stage, Rect area) {
    stage.ui.gist(m_game.billing().topic);
    if (!m_spelling) {
        const auto [slips, result] =
            columnOf(area.limited(measure::reading, area.h), space::normal, fill(0.4F), fill(0.6F));
        showSlips(stage.ui, m_game.round(), stage.settings.letters, slips);
        showResult(stage, result.limited(measure::dialog + tall::control, result.h));
    } else if (const auto move = m_spelling->show(stage, m_game, area)) {
        if (const Outcome outcome = play(stage, *move); m_spelling && outcome != Outcome::ClueShown)
            m_spelling->complain(m_message.text);
    }
}

void RoundScreen::showHangman(Stage& stage, const RoundFrame& frame, bool live) {
    Ui& ui = stage.ui;
    const auto [figure, side] = splitBody(ui, frame.body, 0.36F, 0.28F);
    m_figure.show(stage, m_game, figure,
                  frame.playerShown ? FigurePanel::Player::ShownElsewhere : FigurePanel::Player::ShownHere);
    const bool over = m_game.round().over();
    const float share = m_guessWord ? (m_game.round().clueShown() ? 0.7F : 0.72F)
                        : over      ? (m_game.round().letterCount() > maxLetters / 2 ? 0.66F : 0.75F)
                        : m_game.round().clueShown() || m_game.chase() != nullptr ? 0.47F
                                                                                  : 0.52F;
    const auto [puzzle, controls] = columnOf(side.limited(measure::dialog + tall::control, side.h),
                                             space::snug, fill(1 - share), fill(share));
    showPuzzle(stage, puzzle);
    if (live && !over)
        ui.gist(spellOutBoard(m_game.round()));
    ui.setLive(live);
    if (m_guessWord)
        showGuessWord(stage, controls);
    else if (const auto ring = m_restartKey.ring())
        showRestartRing(stage, m_game, controls, m_restartKey.letter(), toFloat(*ring));
    else if (m_askingToRestart)
        showRestartQuestion(
            ui, m_game, controls, [&] { m_askingToRestart = false; }, [&] { nextRound(stage); });
    else if (!over)
        showControls(stage, controls);
    else
        showResult(stage, controls);
}

void RoundScreen::followDeal(Stage& stage) {
    const Deal& deal = m_game.deal();
    if (m_dealId == deal.id)
        return;
    m_dealId = deal.id;
    m_message = describeOpening(deal, m_game.givenUp());
    m_guessWord.reset();
    m_askingToRestart = false;
    m_freshKey = 0;
    m_spelling.reset();
    m_result.reset();
    m_figure.reset(m_game);
    // Long enough ago for every animation to be over.
    m_movedAt = stage.ui.time() - 10;
    stage.narrator.hush();
    if (deal.round.rules().kind == RuleKind::Spelling && !deal.round.over()) {
        m_spelling.emplace(deal.round, stage.ui.time());
        return;
    }
    stage.ui.announce(joined({m_message.text, deal.mode->billing(deal).topic}));
    stage.narrator.repeat();
    if (deal.round.clueShown())
        stage.narrator.readAloud(clueOfRound(stage, m_game));
}

void RoundScreen::runClock(Stage& stage) {
    Ui& ui = stage.ui;
    const bool wasRunning = std::exchange(m_clockRunning, ui.live() && ui.windowFocused());
    if (!m_clockRunning || m_game.countdown() == nullptr)
        return;
    ui.wakeIn(0.05);
    if (!wasRunning || !m_game.elapse(ui.secondsSinceLastFrame()))
        return;
    react(stage, TimeOut{}, Outcome::TimedOut);
    if (m_guessWord) {
        m_guessWord->complain(m_message.text);
        m_game.countdown()->allowTyping();
    }
}

void RoundScreen::takeKeys(Stage& stage) {
    Ui& ui = stage.ui;
    followRestartKey(stage);
    if (m_spelling) {
        if (ui.takeKey(Key::Escape))
            stage.change(Place::Home);
        else if (ui.takeKey(Key::New) && !m_game.round().restartIsLoss())
            nextRound(stage);
    } else if (ui.takeKey(Key::New)) {
        m_guessWord.reset();
        askForNewWord(stage);
    } else if (m_guessWord) {
        return;
    } else if (const auto typed = ui.takeTyped()) {
        ui.clearFocus();
        takeLetter(stage, *typed);
    } else if (ui.takeKey(Key::Escape)) {
        if (!std::exchange(m_askingToRestart, false))
            stage.change(Place::Home);
    } else if (!m_game.round().over() && !m_askingToRestart && ui.takeKey(Key::Enter)) {
        openGuessWord(stage);
    }
}

void RoundScreen::followRestartKey(Stage& stage) {
    Ui& ui = stage.ui;
    const auto* typed = ui.peek<Typed>();
    const auto* press = ui.peek<KeyPress>();
    const bool otherInput =
        (press != nullptr && !press->held) || ui.peek<PointerDown>() != nullptr || !ui.live();
    const bool letter = typed != nullptr && !typed->held;
    if (otherInput || letter || ui.peek<KeyRelease>() != nullptr || !ui.windowFocused())
        obey(stage, m_restartKey.release(m_game.round()));
    else
        obey(stage, m_restartKey.wait(m_game.round(), ui.time()));
    if (otherInput || (letter && !isRestartKey(*typed)))
        m_restartKey.forgetWarning();
    if (m_restartKey.down())
        ui.wakeIn(0);
}

void RoundScreen::obey(Stage& stage, RestartKey::Action action) {
    const auto offer = [&] {
        const Round& round = m_game.round();
        Phrase sentence = joined(
            {tr("Press {key} again to restart.",
                {{"key", nameOfLetter(m_restartKey.letter(), round.alphabet(), stage.settings.letters)}}),
             round.restartIsLoss() ? describeRestartCost(m_game) : Phrase()});
        stage.ui.announce(sentence);
        return sentence;
    };
    if (action == RestartKey::Action::Guess) {
        if (play(stage, GuessLetter{m_restartKey.letter()}) == Outcome::Miss && !m_game.round().over()) {
            m_restartKey.noteMiss();
            m_message.text = joined({m_message.text, offer()});
        }
    } else if (action == RestartKey::Action::Warn) {
        m_message = {offer()};
    } else if (action == RestartKey::Action::Restart) {
        nextRound(stage);
    }
}

// A letter answers "Restart?" by being played.
void RoundScreen::takeLetter(Stage& stage, const Typed& typed) {
    const Round& round = m_game.round();
    const bool asked = std::exchange(m_askingToRestart, false);
    if (isRestartKey(typed))
        obey(stage, asked ? m_restartKey.restart(stage.ui.time())
                          : m_restartKey.press(round, typed.character, stage.ui.time()));
    else if (typed.character == U' ' && stage.settings.readAloud)
        sayRoundAgain(stage, m_game);
    else if (!round.over())
        play(stage, typed.character == U'?' ? Move(TakeHint{}) : Move(GuessLetter{typed.character}));
}

Outcome RoundScreen::play(Stage& stage, const Move& move) {
    const Outcome outcome = m_game.play(move);
    if (std::holds_alternative<GuessLetter>(move))
        m_restartKey.noteGuessedLetter(m_game.round(), stage.ui.time());
    react(stage, move, outcome);
    return outcome;
}

void RoundScreen::react(Stage& stage, const Move& move, Outcome outcome) {
    const Round& round = m_game.round();
    m_message = describeOutcome(round, move, outcome, stage.settings.letters);
    stage.ui.announce(m_message.text);
    if (outcome == Outcome::ClueShown && !m_spelling)
        stage.narrator.readAloud(clueOfRound(stage, m_game));
    stage.ui.cue(cueFor(round, outcome));
    const char32_t key = keyOfMove(round, move, outcome);
    m_keyboard.animate(key, isRefusal(outcome) ? KeyboardView::Motion::Nudge : KeyboardView::Motion::Press,
                       stage.ui.time());
    if (!isRefusal(outcome)) {
        m_freshKey = key;
        m_movedAt = stage.ui.time();
    }
    if (round.over()) {
        sayTheWord(stage, m_game);
        m_guessWord.reset();
        m_spelling.reset();
        m_askingToRestart = false;
    }
}

void RoundScreen::openGuessWord(Stage& stage) {
    const Round& round = m_game.round();
    if (round.judge(GuessWord{}) == Outcome::LettersOnly) {
        play(stage, GuessWord{});
        return;
    }
    if (Countdown* countdown = m_game.countdown())
        countdown->allowTyping();
    m_pointedOut.clear();
    m_guessWord.emplace(TextEntry::Setup{.title = tr("Type the word, or just its missing letters"),
                                         .submitLabel = trIn("button", "Guess"),
                                         .alphabet = round.alphabet(),
                                         .kind = TextBuffer::Kind::Letters});
}

void RoundScreen::sendGuessWord(Stage& stage) {
    const Round& round = m_game.round();
    GuessWord guess{m_guessWord->text()};
    if (round.judge(guess) == Outcome::WrongLength) {
        const std::u32string boxes =
            fillBoxes(round.alphabet().keysOf(guess.word), round.position(), round.alphabet()).keys;
        if (const auto empty = std::ranges::count(boxes, Position::hidden); empty > 0) {
            m_guessWord->complain(
                trn("{count} box is still empty.", "{count} boxes are still empty.", empty));
            stage.ui.cue(Cue::Nudge);
            return;
        }
        guess.word = text::encode(boxes);
    }
    if (round.judge(guess) == Outcome::WrongWord && std::exchange(m_pointedOut, guess.word) != guess.word)
        if (const auto clashes = clashesWith(round.position(), round.keysOf(guess.word)); !clashes.empty()) {
            m_guessWord->complain(
                describeClash(clashes.front(), round.alphabet(), stage.settings.letters).text);
            stage.ui.cue(Cue::Nudge);
            return;
        }
    if (isRefusal(play(stage, guess)))
        m_guessWord->complain(m_message.text);
    else
        m_guessWord.reset();
}

void RoundScreen::askForNewWord(Stage& stage) {
    if (m_game.round().restartIsLoss())
        m_askingToRestart = true;
    else
        nextRound(stage);
}

void RoundScreen::nextRound(Stage& stage) {
    m_askingToRestart = false;
    const Game::Next next = m_game.next();
    if (const auto* summary = std::get_if<Summary>(&next))
        stage.open<SummaryScreen>(m_game, *summary);
    else if (std::holds_alternative<ToTheMap>(next))
        stage.change(Place::Journey);
    else if (const auto* wanted = std::get_if<SecretWanted>(&next))
        askForSecret(stage, m_game, wanted->request,
                     [this, take = wanted->take](Stage&, const Entry& secret) { m_game.goOn(take(secret)); });
}

Phrase RoundScreen::footer() const {
    if (m_spelling)
        return hints({tr("Type the word"), tr("Enter: check it")});
    if (m_guessWord)
        return hints({tr("Enter: guess"), tr("Esc: cancel"), tr("{restartKey} is just a letter here")});
    if (m_askingToRestart)
        return hints({tr("{restartKey} restarts"), tr("Esc or a letter keeps playing")});
    if (m_game.round().over())
        return m_game.billing().nextHint;
    return hints({tr("Type a letter"), tr("Enter: guess the word"), tr("Hold {restartKey} to restart")});
}

void RoundScreen::showResult(Stage& stage, Rect area) {
    if (!m_result)
        m_result.emplace(m_game, m_movedAt);
    m_result->show(stage, area, m_figure.par(stage.ui), [&] { nextRound(stage); });
}

void RoundScreen::showPuzzle(Stage& stage, Rect area) const {
    Ui& ui = stage.ui;
    const Round& round = m_game.round();
    const bool playing = !round.over() && !paused();
    const Phrase topic = joined(
        {m_game.billing().topic, trn("{count} letter", "{count} letters", round.letterCount())}, " · ");
    const bool clued = playing && round.clueShown();
    const Utterance said = clued ? clueOfRound(stage, m_game) : Utterance();
    const ClueCard clue{topic, clued ? round.secret().picture : "", said.text, {said}};
    const bool anyWrong = playing && !round.position().wrongWords.empty();
    const Chase* chase = playing && !m_guessWord ? m_game.chase() : nullptr;

    const PuzzleLayout layout =
        layOutPuzzle(ui, m_guessWord && !paused() ? nullptr : &round, area,
                     clued              ? clue.height(ui, area.w)
                     : chase != nullptr ? Extent(tall::tile)
                                        : Extent(playing ? tall::control : tall::line),
                     anyWrong ? tall::line - space::snug : 0, playing && !m_guessWord ? tall::control : 0);
    const auto& [top, word, wrong, message] = layout;
    if (clued)
        clue.show(stage, top);
    else if (chase != nullptr)
        showVillainCard(stage, round, *chase, topic, top, m_movedAt);
    else
        ui.label(topic, top, role::body.muted());
    // A stopped clock must not give time to think.
    if (paused()) {
        ui.label(tr("Paused"), word, role::display.muted());
        return;
    }

    if (anyWrong)
        showWrongWords(ui, round, stage.settings.letters, wrong);
    if (m_guessWord)
        return;
    showWord(ui, round, stage.settings.letters, word, m_freshKey, m_movedAt);
    const Ink ink = m_message.tone == Tone::Good  ? Ink::Good
                    : m_message.tone == Tone::Bad ? Ink::Bad
                                                  : Ink::Text;
    if (playing)
        ui.label(stage.remark.empty() ? m_message.text : stage.remark, message,
                 role::lead.in(stage.remark.empty() ? ink : Ink::Accent));
}

void RoundScreen::showControls(Stage& stage, Rect area) {
    const Round& round = m_game.round();
    const auto [keys, buttons] =
        columnOf(area, space::wide, fill().atLeast(measure::side / 2), tall::mainButton);
    const auto key =
        m_keyboard.show(stage.ui, round.alphabet(), stage.settings.letters, stage.keyRows(round.alphabet()),
                        keys, [&](char32_t letter) { return round.keyState(letter); });
    if (key)
        play(stage, GuessLetter{*key});
    showButtons(
        stage.ui, buttons,
        {{.id = {"hint"},
          .label = tr("Hint"),
          .action = [&] { play(stage, TakeHint{}); },
          .face = round.judge(TakeHint{}) == Outcome::NoHints ? Face::Disabled : Face::Outline,
          .caption = describeHintPrice(round, m_game.earnsPoints() ? Stakes::Points : Stakes::LivesOnly)},
         {{"guess"},
          tr("Guess Word"),
          [&] { openGuessWord(stage); },
          round.judge(GuessWord{}) == Outcome::LettersOnly ? Face::Disabled : Face::Primary},
         m_game.billing().route ? Button{{"map"}, tr("Map"), [&] { stage.change(Place::Journey); }}
                                : Button{{"new"}, tr("New word"), [&] { askForNewWord(stage); }}});
}

void RoundScreen::showGuessWord(Stage& stage, Rect area) {
    // The boxes show the known letters, so they too must hide from a stopped clock.
    if (paused())
        return;
    const TextEntry::Action action = m_guessWord->show(stage, area, &m_game.round());
    if (action == TextEntry::Action::Submit)
        sendGuessWord(stage);
    else if (action == TextEntry::Action::Cancel)
        m_guessWord.reset();
}

} // namespace hangman::screens
