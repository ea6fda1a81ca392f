#include "views/Icons.hpp"

#include "ui/Marks.hpp"
#include "views/Figure.hpp"

namespace hangman::views {

using namespace ui;

namespace {

// Strokes SVG path data, as far along as `drawn`.
void drawPath(Ui& ui, std::string_view path, Vec origin, float scale, float width, Ink ink, float drawn = 1) {
    for (std::vector<Vec> line : parsePath(path)) {
        for (Vec& point : line)
            point = origin + point * scale;
        if (drawn > 0)
            ui.stroke(drawn < 1 ? leadingPart(line, drawn) : line, width * scale, ink);
    }
}

} // namespace

void drawIcon(Ui& ui, Icon icon, Rect area) {
    struct Drawing {
        std::string_view body;
        std::string_view accent;
    };
    // The drawings are in the order of Icon, each on a square of 48 units.
    static constexpr auto drawings = std::to_array<Drawing>({
        {"M 5 11 L 43 11 L 43 38 L 5 38 Z", "M 9 15 L 24 27 L 39 15"},
        {"M 24 5 C 49 5 49 35 24 35 L 20 35 L 10 43 L 11 32 C 0 24 4 5 24 5",
         "M 19 16 C 20 9 31 11 29 17 Q 28 19 24 21 L 24 23 M 24 29 L 24 29.2"},
        {"", "M 4 10 L 18 10 L 24 16 L 44 16 L 44 39 L 4 39 Z"},
        {"M 11 6 L 29 6 L 38 15 L 38 42 L 11 42 Z M 18 24 L 31 24 M 18 33 L 31 33", ""},
        {"", "M 12 24 L 36 24 M 24 12 L 24 36"},
    });
    const float scale = std::min(area.w, area.h) / 48;
    const Vec origin = area.centre() - Vec{24, 24} * scale;
    const Drawing& drawing = drawings.at(static_cast<std::size_t>(icon));
    drawPath(ui, drawing.body, origin, scale, 3, Ink::Text);
    drawPath(ui, drawing.accent, origin, scale, 3.4F, Ink::Accent);
}

void drawLogo(Ui& ui, Rect area, float drawn) {
    constexpr std::string_view letterA = "M 6 80 Q 16 50 27 22 Q 38 50 47 80 M 14 61 L 40 59";
    constexpr std::string_view letterN = "M 8 80 L 9 23 Q 26 54 44 79 L 45 22";
    // The logo's second A is a stick figure that stands over its blank.
    constexpr std::string_view cheering =
        "M 27 4 C 43 4 43 27 27 27 C 11 27 11 4 27 4 M 27 27 L 27 52 M 10 81 L 27 52 L 44 81 M 17 69 L 37 69 "
        "M 3 27 Q 14 40 27 40 Q 40 40 51 27";
    constexpr std::array<std::string_view, 7> letters{"M 8 22 L 9 80 M 45 22 L 44 80 M 9 52 L 44 50",
                                                      letterA,
                                                      letterN,
                                                      "M 45 30 C 24 10 4 32 6 54 C 8 88 48 86 46 55 L 29 56",
                                                      "M 4 80 L 8 23 L 27 60 L 45 22 L 50 80",
                                                      cheering,
                                                      letterN};
    constexpr Vec letterSize{66, 104};
    const float scale = std::min(area.w / (letterSize.x * letters.size()), area.h / letterSize.y);
    Vec origin = area.centre() - Vec{letterSize.x * letters.size() - 12, letterSize.y} * (scale / 2);
    for (std::size_t i = 0; i < letters.size(); ++i) {
        const bool figure = letters.at(i) == cheering;
        const float share = std::clamp(drawn * letters.size() - toFloat(i), 0.0F, 1.0F);
        drawPath(ui, letters.at(i), origin, scale, figure ? 5.5F : 7.5F, figure ? Ink::Accent : Ink::Text,
                 share);
        drawPath(ui, i % 2 == 0 ? "M 3 97 Q 27 95 51 97" : "M 3 96 Q 27 99 51 96", origin, scale, 4,
                 Ink::Muted);
        origin.x += letterSize.x * scale;
    }
}

} // namespace hangman::views
