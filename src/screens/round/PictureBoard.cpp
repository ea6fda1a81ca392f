#include "screens/round/PictureBoard.hpp"

#include "core/Text.hpp"
#include "screens/round/FigurePanel.hpp"
#include "screens/round/Restart.hpp"
#include "screens/round/RoundSpeech.hpp"
#include "screens/shell/Art.hpp"
#include "screens/shell/Page.hpp"
#include "screens/shell/TextEntry.hpp"
#include "ui/Marks.hpp"
#include "views/Celebration.hpp"
#include "views/WordView.hpp"
#include "wording/Dictation.hpp"

#include <algorithm>
#include <utility>

namespace hangman::screens {

using namespace ui;

namespace {

// The few keys are in two rows, or in three once there are more than twelve.
std::vector<std::u32string> rowsOfKeys(const Round& round, bool upright) {
    constexpr std::size_t mostInTwoRows = 12;
    std::u32string keys = round.alphabet().keys();
    std::erase_if(keys, [&](char32_t key) { return round.rules().perkEffects.given.find(key) != notFound; });
    return cutIntoRows(keys,
                       keys.size() > mostInTwoRows || (upright && keys.size() == mostInTwoRows) ? 3 : 2);
}

} // namespace

void PictureBoard::show(ScreenContext& context) {
    Ui& ui = context.ui;
    const Bars bars = showBars(context, tall::header, {});
    showHeader(context, bars.header);
    const auto [figure, side] = splitBody(ui, bars.body, 0.32F, 0.3F);
    showFigure(context, figure);
    const auto [puzzle, keys] =
        columnOf(side.limited(measure::reading, side.h), space::roomy, fill(0.48F), fill(0.52F));
    showPuzzle(context, puzzle);
    showKeys(context, keys);
    takeKeys(context);
}

void PictureBoard::takeKeys(ScreenContext& context) {
    Ui& ui = context.ui;
    const bool over = m_game.round().over();
    if (ui.takeKey(Key::Escape)) {
        context.navigator.goTo(Place::Home);
    } else if (over && (ui.takeKey(Key::Enter) || ui.takeKey(Key::New))) {
        goOn(context);
    } else if (const auto typed = ui.takeTyped()) {
        if (!over)
            guess(context, typed->character);
        else if (isRestartKey(*typed) || typed->character == U' ')
            goOn(context);
    }
}

// The last key may be pressed twice, and the button that goes on appears where the keys were.
void PictureBoard::goOn(ScreenContext& context) {
    constexpr double settleSeconds = 0.5;
    if (context.ui.time() > m_movedAt + settleSeconds) {
        m_game.next();
        context.ui.wakeIn(0);
    }
}

void PictureBoard::guess(ScreenContext& context, char32_t letter) {
    const Outcome outcome = m_game.play(GuessLetter{letter});
    const Round& round = m_game.round();
    const auto key = round.alphabet().keyFor(letter);
    if (!key)
        return;
    const std::string language = languageOfRound(m_game);
    std::vector<Utterance> speech{{withLettersMarked(verbatim(text::encode(*key))).text, language}};
    if (round.over())
        speech.push_back(sayingOf(round.secret(), language));
    context.narrator.speak(speech);
    context.ui.cue(cueFor(round, outcome));
    m_keyboard.animate(
        *key, isRefusal(outcome) ? views::KeyboardView::Motion::Nudge : views::KeyboardView::Motion::Press,
        context.ui.time());
    if (!isRefusal(outcome)) {
        m_freshKey = *key;
        m_movedAt = context.ui.time();
    }
    context.ui.wakeIn(0);
}

void PictureBoard::showHeader(ScreenContext& context, Rect header) {
    constexpr double stickSeconds = 0.8;
    Ui& ui = context.ui;
    const Rect home = Rect(header).cutLeft(tall::header).limited(tall::header, tall::button);
    if (pressable(ui, {"menu"}, tr("Menu"), home, Face::Soft).pressed)
        context.navigator.goTo(Place::Home);
    views::drawArt(ui, context.artwork.icon("home"), home.inset(space::snug));

    const bool won = m_game.round().status() == Status::Won;
    std::vector<std::string> stickers = m_game.records().winnings.beginner.stickers;
    const bool full = std::ssize(stickers) >= Beginner::winsInRow;
    if (full && !won)
        stickers.clear();
    if (full && won)
        views::showConfettiShower(ui, m_movedAt);
    const SharedList words = context.library.suppliedList(m_game.deal().source);
    const Rect row = header.limited(Beginner::winsInRow * (tall::button + space::snug), tall::button);
    for (std::size_t i = 0; i < Beginner::winsInRow; ++i) {
        const Rect disc = row.column(i, Beginner::winsInRow).limited(row.h, row.h);
        ui.outline(disc, disc.h, Ink::Muted, pen::thin);
        if (i >= stickers.size() || !words)
            continue;
        const float share = won && i + 1 == stickers.size() ? ui.progress(m_movedAt, stickSeconds) : 1;
        const Rect sticker = disc.inset(-space::normal * std::sin(pi * share));
        ui.draw(Box{sticker, sticker.h, cream});
        const auto isTheSticker = [&](const Entry& entry) {
            const auto other = words->otherNames.find(entry.word);
            return entry.word == stickers[i] ||
                   (other != words->otherNames.end() && other->second == stickers[i]);
        };
        if (const auto entry = std::ranges::find_if(words->entries, isTheSticker);
            entry != words->entries.end())
            ui.picture(entry->picture, sticker.inset(sticker.h / 6));
    }
    ui.spokenText(trn("{count} sticker", "{count} stickers", stickers.size()));
}

void PictureBoard::showFigure(ScreenContext& context, Rect area) {
    const Round& round = m_game.round();
    const bool gallows =
        context.settings.figure == Settings{}.figure && !context.settingsFile.figureWasChosen();
    const std::string name = gallows ? "flower" : context.settings.figure;
    if (context.ui.interact({"change-figure"}, tr("Change the figure"), area, Ui::Role::Repeater).activated)
        changeFigure(context, name);
    m_figure.show(context.ui, context.artwork.figure(name), area, round.rules().lives, round.livesLost(),
                  endingOf(round), dressOf(context, m_game));
}

void PictureBoard::showPuzzle(ScreenContext& context, Rect area) {
    Ui& ui = context.ui;
    const Round& round = m_game.round();
    const std::vector<Utterance> speech{sayingOf(round.secret(), languageOfRound(m_game))};
    const float side = std::min(area.h, area.w * 0.36F);
    const bool speaks = canSay(context, speech);
    const auto [left, speaker, word] =
        rowOf(area, space::snug, side, Extent(tall::button).onlyIf(speaks), fill());
    const Rect picture = left.limited(side, side);
    drawPictureTile(ui, round.secret().picture, picture);
    if (speaks) {
        showSpeaker(context, {speaker.x, picture.bottom() - speaker.w, speaker.w, speaker.w},
                    tr("Say the word"), speech);
        if (ui.live() && !std::exchange(m_wordSaid, true))
            context.narrator.speak(speech);
    }
    views::showWord(ui, round, context.settings.letters,
                    word.limited(word.w, std::min(word.h, tall::tile + tall::header)), m_freshKey, m_movedAt,
                    tall::tile);
    if (!round.over())
        ui.spokenText(spellOutBoard(round));
}

void PictureBoard::showKeys(ScreenContext& context, Rect area) {
    Ui& ui = context.ui;
    const Round& round = m_game.round();
    if (round.over()) {
        const float side = std::min(area.h, tall::tile + tall::header);
        const Rect button = area.limited(1.5F * side, side);
        const Pressable control = pressable(ui, {"again"}, tr("Next word"), button, Face::Primary);
        const Rect arrow = button.limited(side * 0.45F, side * 0.5F);
        ui.draw(
            Polygon{{arrow.at(0.1F, 0), arrow.at(1.1F, 0.5F), arrow.at(0.1F, 1)}, ui.theme()[control.ink]});
        if (control.pressed)
            goOn(context);
        return;
    }
    if (const auto key =
            m_keyboard.show(ui, round.alphabet(), context.settings.letters, rowsOfKeys(round, ui.upright()),
                            area, [&](char32_t letter) { return round.keyState(letter); }))
        guess(context, *key);
}

} // namespace hangman::screens
