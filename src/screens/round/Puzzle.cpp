#include "screens/round/Puzzle.hpp"

#include "screens/round/ClueCard.hpp"
#include "screens/round/OpponentCard.hpp"
#include "screens/round/RoundSpeech.hpp"
#include "views/WordView.hpp"

#include <algorithm>

namespace hangman::screens {

using namespace ui;
using namespace views;

namespace {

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

void Puzzle::show(ScreenContext& context, Game& game, Rect area) const {
    Ui& ui = context.ui;
    const Round& round = game.round();
    const bool playing = !round.over() && !paused;
    const RoundLabels labels = game.labels(context.settings.letters);
    const Phrase topic = joined(
        {topicOfRound(context, game), trn("{count} letter", "{count} letters", round.letterCount())}, " · ");
    const bool clued = playing && round.clueShown();
    const Utterance said = clued ? clueOfRound(context, game) : Utterance();
    const ClueCard clue{topic, clued ? round.secret().picture : "", said.text, {said}};
    const bool anyWrong = playing && !round.position().wrongWords.empty();
    const bool opposed = playing && !guessingWord && labels.opponent;

    const auto [top, word, wrong, bottom] =
        layOutPuzzle(ui, guessingWord && !paused ? nullptr : &round, area,
                     clued     ? clue.height(ui, area.w)
                     : opposed ? Extent(tall::tile)
                               : Extent(playing ? tall::control : tall::line),
                     anyWrong ? tall::line - space::snug : 0, playing && !guessingWord ? tall::control : 0);
    if (clued)
        clue.show(context, top);
    else if (opposed)
        showOpponentCard(context, *labels.opponent, topic, top, movedAt);
    else
        ui.label(topic, top, role::body.muted());
    // Hides the word while paused, so that pausing gives no extra time to think.
    if (paused) {
        ui.label(tr("Paused"), word, role::display.muted());
        return;
    }

    if (anyWrong)
        showWrongWords(ui, round, context.settings.letters, wrong);
    if (guessingWord)
        return;
    showWord(ui, round, context.settings.letters, word, freshKey, movedAt);
    const Ink ink = message.tone == Tone::Good ? Ink::Good : message.tone == Tone::Bad ? Ink::Bad : Ink::Text;
    if (playing)
        ui.label(context.remark.empty() ? message.text : context.remark, bottom,
                 role::lead.in(context.remark.empty() ? ink : Ink::Accent));
}

} // namespace hangman::screens
