#include "views/LetterBoxes.hpp"

#include "core/Text.hpp"
#include "core/WordGuess.hpp"
#include "views/WordView.hpp"

#include <algorithm>

namespace hangman::views {

using namespace ui;

void showLetterBoxes(Ui& ui, const Round& round, LetterCase letterCase, const TextBuffer& typed, Rect area,
                     Clashes clashes) {
    constexpr std::size_t mostSurplusBoxes = 4;
    const Theme& theme = ui.theme();
    const Alphabet& alphabet = round.alphabet();
    const auto boxesAfter = [&](std::size_t length) {
        return fillBoxes(alphabet.keysOf(text::encode(typed.characters().substr(0, length))),
                         round.position(), alphabet);
    };
    const auto [keys, reached] = boxesAfter(std::u32string::npos);
    const std::size_t caret = typed.caret() == typed.characters().size() ? keys.find(Position::hidden)
                                                                         : boxesAfter(typed.caret()).next;
    const std::size_t firstSelected = boxesAfter(typed.selection().first).next;
    const std::size_t selectionEnd = boxesAfter(typed.selection().second).next;
    const std::vector<Clash> found = clashesWith(round.position(), keys);

    // Letters past the end get boxes too: dropping them would send a word that was never typed.
    const auto letters = static_cast<std::size_t>(round.letterCount());
    std::u32string pattern = round.position().pattern;
    pattern.append(std::min(mostSurplusBoxes, keys.size() - std::min(keys.size(), letters)),
                   Position::hidden);
    const std::vector<Rect> cells = layOutWord(ui, pattern, area, 72 * ui.textBoost());
    const std::vector<Slot> slots = round.slots();

    for (std::size_t i = 0, place = 0; i < cells.size(); ++i) {
        if (pattern[i] == Alphabet::gap) {
            if (slots[i].glyph != U" ")
                drawLetter(ui, slots[i].glyph, cells[i], theme[Ink::Muted]);
            continue;
        }
        const bool wrong = place >= letters || (clashes == Clashes::Marked &&
                                                std::ranges::count(found, place, &Clash::place) > 0);
        const bool selected = place >= firstSelected && place < selectionEnd;
        const Ink edge = wrong ? Ink::Bad : place == caret ? Ink::Accent : Ink::Edge;
        const Rect box = cells[i].inset(cells[i].w * 0.05F);
        ui.draw(Box{box, box.w * 0.16F, theme[selected ? Ink::Key : Ink::Ground], theme[edge],
                    edge == Ink::Edge ? 2.0F : 3.0F});
        const Rect face = box.inset(box.w * 0.06F).moved({0, box.h * 0.02F});
        // A letter that the board shows keeps its accent.
        const bool known =
            i < slots.size() && slots[i].state == Slot::State::Found && slots[i].key == keys[place];
        if (keys[place] != Position::hidden)
            drawLetter(
                ui, text::decode(alphabet.shown(known ? slots[i].glyph : keys.substr(place, 1), letterCase)),
                face,
                theme[wrong             ? Ink::Bad
                      : place < reached ? Ink::Text
                                        : Ink::Muted]);
        ++place;
    }
}

} // namespace hangman::views
