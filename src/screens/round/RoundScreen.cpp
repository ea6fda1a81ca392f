#include "screens/round/RoundScreen.hpp"

#include "screens/round/ModeControls.hpp"
#include "screens/round/Puzzle.hpp"
#include "screens/round/Restart.hpp"
#include "screens/round/RoundSpeech.hpp"
#include "screens/shell/Page.hpp"
#include "views/SpellingView.hpp"
#include "wording/Praise.hpp"

#include <utility>

namespace hangman::screens {

using namespace ui;
using namespace views;

void RoundScreen::show(ScreenContext& context) {
    Ui& ui = context.ui;
    followDeal(context);
    if (!m_pictureBoard) {
        runClock(context);
        takeKeys(context);
        followDeal(context);
    }
    if (m_pictureBoard) {
        m_pictureBoard->show(context);
        return;
    }

    const bool live = ui.live();
    ui.setLive(live && !m_guessWord && !m_askingToRestart);
    const RoundFrame frame = showRoundHeader(context, m_game, footer());
    followDeal(context);
    if (m_spelling || !m_game.round().misspellings().empty())
        showSpelling(context, frame.body);
    else
        showHangman(context, frame, live);
    ui.setLive(live && !m_guessWord && !m_askingToRestart);
    showFooterControls(context, frame);
}

void RoundScreen::showSpelling(ScreenContext& context, Rect area) {
    context.ui.spokenText(topicOfRound(context, m_game));
    if (!m_spelling) {
        const auto [slips, result] =
            columnOf(area.limited(measure::reading, area.h), space::normal, fill(0.4F), fill(0.6F));
        showSlips(context.ui, m_game.round(), context.settings.letters, slips);
        showResult(context, result.limited(measure::dialog + tall::control, result.h));
    } else if (const auto move = m_spelling->show(context, m_game, area)) {
        if (const Outcome outcome = play(context, *move); m_spelling && outcome != Outcome::ClueShown)
            m_spelling->complain(m_message.text);
    }
}

float RoundScreen::shareOfControls() const {
    const Round& round = m_game.round();
    if (m_guessWord)
        return round.clueShown() ? 0.7F : 0.72F;
    if (round.over())
        return round.letterCount() > maxLetters / 2 ? 0.66F : 0.75F;
    return round.clueShown() || m_game.labels().opponent ? 0.47F : 0.52F;
}

void RoundScreen::showHangman(ScreenContext& context, const RoundFrame& frame, bool live) {
    Ui& ui = context.ui;
    const auto [figure, side] = splitBody(ui, frame.body, 0.36F, 0.28F);
    m_figure.show(context, m_game, figure,
                  frame.playerShown ? FigurePanel::Player::ShownElsewhere : FigurePanel::Player::ShownHere,
                  m_game.round().untouched() ? m_dealtAt : m_movedAt);
    const bool over = m_game.round().over();
    const float share = shareOfControls();
    const auto [puzzle, controls] = columnOf(side.limited(measure::dialog + tall::control, side.h),
                                             space::snug, fill(1 - share), fill(share));
    Puzzle{m_message, m_freshKey, m_movedAt, paused(), m_guessWord.has_value()}.show(context, m_game, puzzle);
    if (live && !over)
        ui.spokenText(spellOutBoard(m_game.round()));
    ui.setLive(live);
    if (m_guessWord)
        showGuessWord(context, controls);
    else if (const auto ring = m_restartKey.ring())
        showRestartRing(context, m_game, controls, m_restartKey.letter(), toFloat(*ring));
    else if (m_askingToRestart)
        showRestartQuestion(
            ui, m_game, controls, [&] { m_askingToRestart = false; }, [&] { nextRound(context); });
    else if (!over)
        showControls(context, controls);
    else
        showResult(context, controls);
}

void RoundScreen::followDeal(ScreenContext& context) {
    const Deal& deal = m_game.deal();
    if (m_dealId == deal.id)
        return;
    m_dealId = deal.id;
    m_message = m_game.opening();
    m_guessWord.reset();
    m_askingToRestart = false;
    m_freshKey = 0;
    m_spelling.reset();
    m_result.reset();
    m_figure.reset(m_game);
    // Dates the last move far enough back for every animation to be over.
    m_movedAt = context.ui.time() - 10;
    m_dealtAt = context.ui.time();
    context.narrator.hush();
    m_pictureBoard.reset();
    if (m_game.labels().board == Board::Picture) {
        m_pictureBoard.emplace(m_game);
        return;
    }
    if (m_game.labels().board == Board::Spelling && !deal.round.over()) {
        m_spelling.emplace(deal.round, context.ui.time());
        return;
    }
    context.ui.announce(joined({m_message.text, m_game.labels().topic}));
    context.narrator.repeat();
    if (deal.round.clueShown())
        context.narrator.readAloud(clueOfRound(context, m_game));
}

void RoundScreen::runClock(ScreenContext& context) {
    Ui& ui = context.ui;
    const bool wasRunning = m_clockRunning;
    m_clockRunning = ui.live() && ui.windowFocused();
    if (!m_clockRunning || m_game.countdown() == nullptr)
        return;
    ui.wakeIn(0.05);
    if (!wasRunning || !m_game.elapse(ui.secondsSinceLastFrame()))
        return;
    react(context, TimeOut{}, Outcome::TimedOut);
    if (m_guessWord) {
        m_guessWord->complain(m_message.text);
        m_game.countdown()->allowTyping();
    }
}

void RoundScreen::takeKeys(ScreenContext& context) {
    Ui& ui = context.ui;
    followRestartKey(context);
    if (m_spelling) {
        if (ui.takeKey(Key::Escape))
            context.navigator.goTo(Place::Home);
        else if (ui.takeKey(Key::New) && !m_game.round().restartIsLoss())
            nextRound(context);
    } else if (ui.takeKey(Key::New)) {
        m_guessWord.reset();
        askForNewWord(context);
    } else if (m_guessWord) {
        return;
    } else if (const auto typed = ui.takeTyped()) {
        ui.clearFocus();
        takeLetter(context, *typed);
    } else if (ui.takeKey(Key::Escape)) {
        if (!m_askingToRestart)
            context.navigator.goTo(Place::Home);
        m_askingToRestart = false;
    } else if (!m_game.round().over() && !m_askingToRestart && ui.takeKey(Key::Enter)) {
        openGuessWord(context);
    }
}

void RoundScreen::followRestartKey(ScreenContext& context) {
    Ui& ui = context.ui;
    const auto* typed = ui.peek<Typed>();
    const auto* press = ui.peek<KeyPress>();
    const bool otherInput =
        (press != nullptr && !press->held) || ui.peek<PointerDown>() != nullptr || !ui.live();
    const bool letter = typed != nullptr && !typed->held;
    if (otherInput || letter || ui.peek<KeyRelease>() != nullptr || !ui.windowFocused())
        actOnRestartKey(context, m_restartKey.release(m_game.round()));
    else
        actOnRestartKey(context, m_restartKey.wait(m_game.round(), ui.time()));
    if (otherInput || (letter && !isRestartKey(*typed)))
        m_restartKey.forgetWarning();
    if (m_restartKey.down())
        ui.wakeIn(0);
}

void RoundScreen::actOnRestartKey(ScreenContext& context, RestartKey::Action action) {
    const auto offer = [&] {
        const Round& round = m_game.round();
        Phrase sentence = joined(
            {tr("Press {key} again to restart.",
                {{"key", nameOfLetter(m_restartKey.letter(), round.alphabet(), context.settings.letters)}}),
             round.restartIsLoss() ? describeRestartCost(m_game) : Phrase()});
        context.ui.announce(sentence);
        return sentence;
    };
    if (action == RestartKey::Action::Guess) {
        if (play(context, GuessLetter{m_restartKey.letter()}) == Outcome::Miss && !m_game.round().over()) {
            m_restartKey.noteMiss();
            m_message.text = joined({m_message.text, offer()});
        }
    } else if (action == RestartKey::Action::Warn) {
        m_message = {offer()};
    } else if (action == RestartKey::Action::Restart) {
        nextRound(context);
    }
}

// If "Restart?" is showing, any letter but the restart key dismisses it and is played.
void RoundScreen::takeLetter(ScreenContext& context, const Typed& typed) {
    const Round& round = m_game.round();
    const bool asked = std::exchange(m_askingToRestart, false);
    if (isRestartKey(typed))
        actOnRestartKey(context, asked ? m_restartKey.restart(context.ui.time())
                                       : m_restartKey.press(round, typed.character, context.ui.time()));
    else if (typed.character == U' ' && context.settings.readAloud)
        sayRoundAgain(context, m_game);
    else if (!round.over())
        play(context, typed.character == U'?' ? Move(TakeHint{}) : Move(GuessLetter{typed.character}));
}

Outcome RoundScreen::play(ScreenContext& context, const Move& move) {
    const Outcome outcome = m_game.play(move);
    if (const auto* guess = std::get_if<GuessLetter>(&move))
        m_restartKey.noteGuessedLetter(m_game.round(), guess->letter, context.ui.time());
    react(context, move, outcome);
    return outcome;
}

void RoundScreen::react(ScreenContext& context, const Move& move, Outcome outcome) {
    const Round& round = m_game.round();
    m_message = describeOutcome(round, move, outcome, context.settings.letters);
    context.ui.announce(m_message.text);
    if (outcome == Outcome::ClueShown && !m_spelling)
        context.narrator.readAloud(clueOfRound(context, m_game));
    context.ui.cue(cueFor(round, outcome));
    const char32_t key = keyOfMove(round, move, outcome);
    m_keyboard.animate(key, isRefusal(outcome) ? KeyboardView::Motion::Nudge : KeyboardView::Motion::Press,
                       context.ui.time());
    if (!isRefusal(outcome)) {
        m_freshKey = key;
        m_movedAt = context.ui.time();
    }
    if (round.over()) {
        sayTheWord(context, m_game);
        m_guessWord.reset();
        m_spelling.reset();
        m_askingToRestart = false;
    }
}

void RoundScreen::openGuessWord(ScreenContext& context) {
    const Round& round = m_game.round();
    if (round.judge(GuessWord{}) == Outcome::LettersOnly) {
        play(context, GuessWord{});
        return;
    }
    if (Countdown* countdown = m_game.countdown())
        countdown->allowTyping();
    m_guessWord.emplace(round);
}

void RoundScreen::askForNewWord(ScreenContext& context) {
    if (m_game.round().restartIsLoss())
        m_askingToRestart = true;
    else
        nextRound(context);
}

void RoundScreen::nextRound(ScreenContext& context) {
    m_askingToRestart = false;
    showNextStep(context, m_game, m_game.next());
}

Phrase RoundScreen::footer() const {
    if (m_spelling)
        return hints({tr("Type the word"), tr("Enter: check it")});
    if (m_guessWord)
        return hints({tr("Enter: guess"), tr("Esc: cancel"), tr("{restartKey} does not restart here")});
    if (m_askingToRestart)
        return hints({tr("{restartKey} restarts"), tr("Press Esc or a letter to play on")});
    if (m_game.round().over())
        return m_game.labels().nextHint;
    return hints({tr("Type a letter"), tr("Enter: guess the word"), tr("Hold {restartKey} to restart")});
}

void RoundScreen::showResult(ScreenContext& context, Rect area) {
    if (!m_result)
        m_result.emplace(m_game, m_movedAt);
    m_result->show(context, area, m_figure.par(context.ui), [&] { nextRound(context); });
}

void RoundScreen::showControls(ScreenContext& context, Rect area) {
    const Round& round = m_game.round();
    const auto [keys, buttons] =
        columnOf(area, space::wide, fill().atLeast(measure::side / 2), tall::mainButton);
    const auto key = m_keyboard.show(context.ui, round.alphabet(), context.settings.letters,
                                     keyRows(context, round.alphabet()), keys,
                                     [&](char32_t letter) { return round.keyState(letter); });
    if (key)
        play(context, GuessLetter{*key});
    const RoundLabels labels = m_game.labels();
    const std::optional<ModeButton>& own = labels.inPlaceOfNewWord;
    if (labels.opponent && labels.opponent->unbeatable) {
        showButtons(context.ui, buttons,
                    {{{"guess"}, tr("Guess Word"), [&] { openGuessWord(context); }},
                     {{"end"}, tr("End the round"), [&] { play(context, GiveUp{}); }, Face::Primary}});
        return;
    }
    showButtons(context.ui, buttons,
                {{.id = {"hint"},
                  .label = tr("Hint"),
                  .action = [&] { play(context, TakeHint{}); },
                  .face = round.judge(TakeHint{}) == Outcome::NoHints ? Face::Disabled : Face::Outline,
                  .caption = describeHintPrice(round, m_game.deal().earnsPoints() ? Stakes::Points
                                                                                  : Stakes::LivesOnly)},
                 {{"guess"},
                  tr("Guess Word"),
                  [&] { openGuessWord(context); },
                  round.judge(GuessWord{}) == Outcome::LettersOnly ? Face::Disabled : Face::Primary},
                 own ? buttonFor(context, m_game, *own, Face::Outline)
                     : Button{{"new"}, tr("New word"), [&] { askForNewWord(context); }}});
}

void RoundScreen::showGuessWord(ScreenContext& context, Rect area) {
    // The boxes show the known letters, so they are also hidden while paused.
    if (paused())
        return;
    const GuessWordCard::Answer answer = m_guessWord->show(context, m_game.round(), area);
    if (const auto* guess = std::get_if<GuessWord>(&answer);
        guess != nullptr && isRefusal(play(context, *guess)))
        m_guessWord->complain(m_message.text);
    else if (!std::holds_alternative<std::monostate>(answer))
        m_guessWord.reset();
}

} // namespace hangman::screens
