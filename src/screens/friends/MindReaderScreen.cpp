#include "screens/friends/MindReaderScreen.hpp"

#include "coach/Review.hpp"
#include "core/Error.hpp"
#include "core/Text.hpp"
#include "screens/round/Restart.hpp"
#include "screens/shell/Dialogs.hpp"
#include "screens/shell/Page.hpp"
#include "views/Celebration.hpp"
#include "views/WordView.hpp"

namespace hangman::screens {

using namespace ui;
using namespace views;

void MindReaderScreen::show(ScreenContext& context) {
    Ui& ui = context.ui;
    const Position position = m_reader ? m_reader->position() : Position{U"_", {}, {}, m_lives};
    const bool over = position.solved() || position.lives == 0;
    // A key's meaning depends on the question, so a key press waits until the question is ready.
    const bool keyed = ui.peek<KeyPress>() != nullptr || ui.peek<Typed>() != nullptr;
    const Advice* advice = !m_reader || over ? nullptr : keyed ? &m_advice.wait() : m_advice.poll(ui);
    const std::u32string onlyWord = advice != nullptr ? advice->onlyWord : U"";
    const Phrase footer =
        !onlyWord.empty() ? hints({tr("Enter: yes"), tr("N: no"), tr("Backspace: undo")})
        : m_reader && !over
            ? hints({tr("Number keys pick places"), tr("Enter: answer"), tr("Backspace: undo")})
            : tr("I work from {words}. Your records do not change.", {{"words", describeSource(*m_lexicon)}});
    const auto [left, right] =
        splitBody(ui, showPage(context, {tr("I’ll guess yours"), footer}), 0.34F, 0.32F);
    const auto [figure, lives, tally] =
        columnOf(left, space::tight, fill(), livesHeight, ui.lineOf(role::body));
    ui.label(tr("You {player} · Me {computer}", {{"player", m_tally.player}, {"computer", m_tally.computer}}),
             tally, role::body.bold().in(Ink::Accent));
    drawLives(ui, lives, m_lives, position.lives,
              position.lives == 0
                  ? tr("I am out of lives")
                  : trn("I have {count} life left", "I have {count} lives left", position.lives));
    m_figure.show(ui, context.figure(), figure, m_lives, m_lives - position.lives,
                  over ? std::optional(position.solved() ? Mood::Won : Mood::Lost) : std::nullopt);
    const Rect side = right.limited(measure::dialog + tall::button, measure::narrow);
    if (!m_reader)
        showLengths(context, side);
    else if (over)
        showEnding(context, side);
    else if (!onlyWord.empty())
        showWordQuestion(context, side, onlyWord);
    else
        showQuestion(context, side);
}

void MindReaderScreen::showLengths(ScreenContext& context, Rect area) {
    constexpr std::size_t columns = 6;
    constexpr std::size_t rows = 3;
    Ui& ui = context.ui;
    const std::vector<Paragraph> words{
        {tr("Think of a word!"), role::display},
        {tr("Keep it secret. How many letters does it have?"), role::lead.muted()}};
    const auto [heading, grid] =
        columnOf(area, space::wide, heightOf(ui, words, area.w), rows * (tall::header + space::normal));
    showSpokenText(ui, heading, words);
    // No word has only one letter, so a typed 1 is the first digit of a two-digit length.
    if (const auto typed = ui.takeTyped())
        m_typedLength = (m_typedLength == "1" ? "1" : "") + text::encode(typed->character);
    for (std::size_t i = 0; i < columns * rows; ++i) {
        const int length = minLetters + static_cast<int>(i);
        const Rect cell = grid.limited(measure::narrow, grid.h).cell(i, columns, rows, space::normal);
        const Pressable control =
            pressable(ui, {"length", static_cast<std::size_t>(length)}, number(length), cell, Face::Soft);
        ui.label(number(length), cell.inset(space::tight),
                 role::title.weighing(Weight::Regular).in(control.ink));
        if (control.pressed || m_typedLength == std::to_string(length)) {
            m_typedLength.clear();
            m_reader.emplace(length, m_lives);
            think();
        }
    }
}

// Counts this game's outcome, replacing any outcome that was counted for it before.
void MindReaderScreen::count(MindReadingTally outcome) {
    const MindReadingTally before = std::exchange(m_counted, outcome);
    if (outcome.computer != before.computer || outcome.player != before.player)
        m_profile.addToMindReading({outcome.computer - before.computer, outcome.player - before.player});
    m_tally = m_profile.mindReading();
    m_beatenAt.reset();
}

void MindReaderScreen::playAgain() {
    m_counted = {};
    m_reader.reset();
}

void MindReaderScreen::think() {
    const Position now = m_reader->position();
    count({now.solved() ? 1 : 0, now.lives == 0 ? 1 : 0});
    m_marked.clear();
    m_closingWords = {};
    m_advice.start(
        [lexicon = m_lexicon, position = m_reader->position()] { return advise(*lexicon, position); });
}

void MindReaderScreen::undo() {
    if (m_reader->answers().empty()) {
        m_reader.reset();
        return;
    }
    const MindReader::Answer last = m_reader->undo();
    think();
    if (const auto* letter = std::get_if<MindReader::LetterAnswer>(&last))
        m_marked = letter->places;
}

void MindReaderScreen::toggle(std::size_t place) {
    const std::u32string pattern = m_reader->position().pattern;
    if (place < pattern.size() && pattern[place] == Position::hidden && m_marked.erase(place) == 0)
        m_marked.insert(place);
}

void MindReaderScreen::takeNumberKeys(Ui& ui) {
    if (const auto typed = ui.takeTyped(); typed && text::isDigit(typed->character))
        toggle(typed->character == U'0' ? 9 : typed->character - U'1');
}

void MindReaderScreen::showPlaces(ScreenContext& context, Rect area, std::optional<char32_t> key) {
    Ui& ui = context.ui;
    const Alphabet& alphabet = m_lexicon->list().alphabet;
    const Position position = m_reader->position();
    const auto shown = [&](char32_t letter) {
        return std::u32string{alphabet.shown(letter, context.settings.letters)};
    };
    const auto [word, missed] = columnOf(area, 0, fill(), tall::line);
    std::vector<std::string> letters;
    for (const char32_t letter : position.missed)
        letters.push_back(text::encode(shown(letter)));
    if (!letters.empty())
        ui.label(tr("Not in it:  {letters}", {{"letters", text::join(letters, "  ")}}), missed,
                 role::body.in(Ink::Bad));
    const std::vector<Rect> cells = layOutWord(ui, position.pattern, word, 2 * tall::control);
    for (std::size_t i = 0; i < cells.size(); ++i) {
        if (position.pattern[i] != Position::hidden || position.lives == 0) {
            drawUnderline(ui, cells[i], Underline::Solid, Ink::Text);
            if (position.pattern[i] != Position::hidden)
                drawLetter(ui, shown(position.pattern[i]), cells[i], ui.theme()[Ink::Text]);
            continue;
        }
        const Rect tile = cells[i].inset(pen::thin);
        const Pressable control =
            pressable(ui, {"place", i}, tr("Place {number}", {{"number", i + 1}}), tile,
                      m_marked.contains(i) ? Face::Primary : Face::Soft, Ui::Role::Repeater);
        if (m_marked.contains(i) && key)
            drawLetter(ui, shown(*key), cells[i].moved({0, pen::thin}), ui.theme()[control.ink]);
        else
            ui.label(number(i + 1), tile.inset(pen::thin), role::body.in(control.ink));
        if (control.pressed)
            toggle(i);
    }
}

void MindReaderScreen::showQuestion(ScreenContext& context, Rect area) {
    Ui& ui = context.ui;
    takeNumberKeys(ui);
    const Advice* advice = m_advice.poll(ui);
    const std::optional<char32_t> key =
        advice != nullptr && advice->onlyWord.empty() ? advice->letter : std::nullopt;
    const std::string letter =
        key ? text::encode(m_lexicon->list().alphabet.shown(*key, context.settings.letters)) : "…";
    const std::vector<Paragraph> words{
        {tr("Does it have the letter {letter}?", {{"letter", letter}}), role::display},
        {tr("If so, click every place where it goes."), role::lead.muted()}};
    const auto [heading, places, remark, buttons] =
        columnOf(area, space::normal, tall::tile, fill().atLeast(tall::tile), tall::line, tall::mainButton);
    showSpokenText(ui, heading, words);
    if (advice != nullptr)
        ui.label(advice->candidates > 0 ? trn("{count} word that I know still fits.",
                                              "{count} words that I know still fit.", advice->candidates)
                                        : tr("No word that I know fits, so I am trying common letters."),
                 remark, role::note.muted());
    showPlaces(context, places, key);
    const auto answerForLetter = [&] {
        // The question may turn out to be a whole word, which the player must see before answering.
        if (const Advice& asked = m_advice.wait(); asked.letter && asked.onlyWord.empty())
            answer(context, MindReader::LetterAnswer{*asked.letter, m_marked});
    };
    showButtons(ui, buttons,
                {{{"undo"}, tr("Undo"), [&] { undo(); }, Face::Outline, Key::Backspace},
                 {{"answer"},
                  m_marked.empty() ? tr("No, it does not") : tr("Yes, that is all of them"),
                  answerForLetter,
                  Face::Primary,
                  Key::Enter}});
    if (ui.takeKey(Key::Undo))
        undo();
}

void MindReaderScreen::showWordQuestion(ScreenContext& context, Rect area, const std::u32string& word) {
    Ui& ui = context.ui;
    const std::vector<Paragraph> words{
        {tr("Is it {word}?", {{"word", m_lexicon->list().alphabet.shown(word, context.settings.letters)}}),
         role::display},
        {tr("It is the only word that I know that fits."), role::lead.muted()}};
    const auto [text, buttons] = columnOf(area, space::normal, fill(), tall::mainButton);
    showSpokenText(ui, text, words);
    const auto reply = [&](bool right) { answer(context, MindReader::WordAnswer{word, right}); };
    showButtons(ui, buttons,
                {{{"undo"}, tr("Undo"), [&] { undo(); }, Face::Outline, Key::Backspace},
                 {{"no"}, tr("No, it is not"), [&] { reply(false); }},
                 {{"yes"}, tr("Yes, it is"), [&] { reply(true); }, Face::Primary, Key::Enter}});
    if (const auto typed = ui.takeTyped(); typed && text::lower(typed->character) == U'n')
        reply(false);
    else if (ui.takeKey(Key::Undo))
        undo();
}

void MindReaderScreen::answer(ScreenContext& context, const MindReader::Answer& given) {
    const int livesBefore = m_reader->position().lives;
    m_reader->answer(given);
    context.ui.cue(m_reader->position().lives < livesBefore ? Cue::Miss : Cue::Hit);
    think();
    if (m_reader->position().lives == 0)
        askForWord(context);
}

void MindReaderScreen::askForWord(ScreenContext& context) {
    askForText(
        context, {tr("What was your word?"), tr("Your word"), tr("Tell me"), m_lexicon->list().alphabet},
        [this](ScreenContext& later, const std::string& typed) {
            if (const auto reason = whyUnplayable(text::tidy(typed)))
                throw Error(tr("That cannot be it: {reason}.", {{"reason", *reason}}));
            const auto slip = m_reader->findSlip(typed, m_lexicon->list().alphabet, later.settings.letters);
            const bool solved = m_reader->position().solved();
            count(slip ? MindReadingTally{} : MindReadingTally{solved ? 1 : 0, solved ? 0 : 1});
            m_closingWords = slip.value_or(
                tr("“{word}”! Every answer that you gave was right.", {{"word", text::tidy(typed)}}));
        });
}

void MindReaderScreen::showEnding(ScreenContext& context, Rect area) {
    Ui& ui = context.ui;
    const bool solved = m_reader->position().solved();
    const auto [heading, places, closing, buttons] =
        columnOf(area, space::roomy, tall::header + space::roomy, fill().atLeast(tall::tile),
                 2 * tall::control, tall::mainButton);
    showSpokenText(ui, heading,
                   {{solved                 ? tr("I got it!")
                     : m_counted.player > 0 ? joined({verbatim("🏆"), tr("You beat me!")})
                                            : tr("No score this time"),
                     role::display}});
    if (m_counted.player > 0 && ui.live()) {
        if (!m_beatenAt)
            ui.cue(Cue::Win);
        m_beatenAt = m_beatenAt.value_or(ui.time());
        showConfettiShower(ui, *m_beatenAt);
    }
    const Phrase usual =
        solved ? tr("If that is not your word, tell me what was.") : tr("I would love to know what it was.");
    ui.label(m_closingWords.empty() ? usual : m_closingWords, closing,
             role::lead.wrapped().in(m_closingWords.empty() ? Ink::Muted : Ink::Accent));
    showPlaces(context, places, std::nullopt);
    showButtons(ui, buttons,
                {{{"undo"}, tr("Undo"), [&] { undo(); }, Face::Outline, Key::Backspace},
                 {{"tell"}, tr("Type my word"), [&] { askForWord(context); }},
                 {{"again"}, tr("Play again ({restartKey})"), [&] { playAgain(); }, Face::Primary}});
    if (const auto typed = ui.takeTyped(); typed && isRestartKey(*typed))
        playAgain();
}

} // namespace hangman::screens
