#include "views/SpellingView.hpp"

#include "core/Spelling.hpp"
#include "core/Text.hpp"
#include "views/WordView.hpp"

#include <algorithm>
#include <array>

namespace hangman::views {

using namespace ui;

void showWholeWord(Ui& ui, const Round& round, LetterCase letters, Rect area) {
    // A spelling is learnt as it is written, so a name keeps its capital.
    const std::string& word = round.secret().word;
    TextStyle style = role::display;
    style.size = area.h * 0.7F;
    ui.label(
        verbatim(letters == LetterCase::Small ? word : round.alphabet().shown(text::decode(word), letters)),
        area, style);
}

void showSlips(Ui& ui, const Round& round, LetterCase letters, Rect area) {
    constexpr std::size_t mostPlaces = 28;
    const Alphabet& alphabet = round.alphabet();
    std::vector<SpeltPlace> places =
        compareSpelling(round.misspellings().back(), round.secret().word, alphabet);
    // For a very long word, shows only the part that starts just before the first mistake.
    if (places.size() > mostPlaces) {
        const auto slip = std::ranges::find(places, false, &SpeltPlace::agrees) - places.begin();
        places.erase(places.begin(), places.begin() + std::clamp<std::ptrdiff_t>(
                                                          slip - 3, 0, std::ssize(places) - mostPlaces));
        places.resize(mostPlaces);
    }
    const std::array names{tr("You wrote"), tr("It should be")};
    const Extent nameWidth =
        largerOf(ui.widthOf(names[0], role::body), ui.widthOf(names[1], role::body)).atMost(area.w / 5);
    const float width = std::min({72 * ui.textBoost(), area.h / 2.6F,
                                  (area.w - nameWidth.natural - space::roomy) / toFloat(places.size())});
    const auto [margin, board] = rowOf(area.limited(area.w, std::max(2.6F * width, tall::header)),
                                       space::roomy, nameWidth, width * toFloat(places.size()));
    for (std::size_t line = 0; line < names.size(); ++line)
        ui.label(names.at(line), margin.row(line, 2), role::body.muted().right());

    for (std::size_t i = 0; i < places.size(); ++i) {
        const SpeltPlace& place = places[i];
        const Rect column = board.column(i, places.size());
        const Rect typed = column.row(0, 2).limited(width, 1.2F * width);
        if (!place.agrees)
            ui.draw(Box{column.inset(1), corner::small, ui.theme()[Ink::Card], ui.theme()[Ink::Accent],
                        pen::thin});
        if (place.typed != 0)
            drawLetter(ui, {alphabet.shown(place.typed, letters)}, typed,
                       ui.theme()[place.agrees ? Ink::Muted : Ink::Bad]);
        else
            ui.stroke({typed.at(0.3F, 0.75F), typed.at(0.5F, 0.45F), typed.at(0.7F, 0.75F)}, pen::thick,
                      Ink::Bad);
        if (place.right != 0)
            drawLetter(ui, {alphabet.shown(place.right, letters)},
                       column.row(1, 2).limited(width, 1.2F * width),
                       ui.theme()[place.agrees ? Ink::Text : Ink::Good]);
    }
}

} // namespace hangman::views
