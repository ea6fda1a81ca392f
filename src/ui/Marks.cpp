#include "ui/Marks.hpp"

namespace hangman::ui {
namespace {

std::vector<Extent> heightsOf(Ui& ui, const std::vector<Paragraph>& paragraphs, float width) {
    std::vector<Extent> heights;
    heights.reserve(paragraphs.size());
    for (const Paragraph& paragraph : paragraphs)
        heights.push_back(paragraph.style.overflow == Overflow::Wrap
                              ? ui.heightOf(paragraph.text, paragraph.style, width)
                              : ui.lineOf(paragraph.style).onlyIf(!paragraph.text.empty()));
    return heights;
}

} // namespace

void card(Ui& ui, Rect rect) {
    ui.draw(Box{rect, corner::card, ui.theme()[Ink::Card], ui.theme()[Ink::Edge], pen::thin});
}

void drawPictureTile(Ui& ui, std::string_view emoji, Rect rect) {
    const float side = std::min(rect.w, rect.h);
    const Rect tile = rect.limited(side, side);
    ui.draw(Box{tile, std::min(corner::card, side / 6), cream});
    ui.picture(emoji, tile.inset(side * 0.09F));
}

void drawBar(Ui& ui, Rect track, double share, Ink ink) {
    ui.box(track, track.h / 2, Ink::Key);
    ui.box({track.x, track.y, track.w * toFloat(share), track.h}, track.h / 2, ink);
}

void drawTick(Ui& ui, Vec centre, float size, Ink ink) {
    ui.stroke({centre + Vec{-0.5F, 0} * size, centre + Vec{-0.15F, 0.38F} * size,
               centre + Vec{0.5F, -0.42F} * size},
              std::max(1.8F, size / 5.5F), ink);
}

void drawCross(Ui& ui, Vec centre, float size, Ink ink) {
    for (const float slant : {-0.4F, 0.4F})
        ui.stroke({centre - Vec{slant, 0.4F} * size, centre + Vec{slant, 0.4F} * size},
                  std::max(1.8F, size / 5.5F), ink);
}

std::vector<Vec> bowedLine(Vec from, Vec to, float bow) {
    constexpr int segments = 6;
    const Vec along = to - from;
    const Vec side = Vec{along.y, -along.x} * (bow / std::max(along.length(), 1.0F));
    std::vector<Vec> points;
    for (int i = 0; i <= segments; ++i) {
        const float share = toFloat(i) / segments;
        points.push_back(mix(from, to, share) + side * (4 * share * (1 - share)));
    }
    return points;
}

std::vector<Vec> leadingPart(const std::vector<Vec>& line, float share) {
    float left = 0;
    for (std::size_t i = 1; i < line.size(); ++i)
        left += (line[i] - line[i - 1]).length() * share;
    std::vector<Vec> part{line.front()};
    for (std::size_t i = 1; i < line.size() && left > 0; ++i) {
        const float length = (line[i] - line[i - 1]).length();
        part.push_back(length <= left ? line[i] : mix(line[i - 1], line[i], left / length));
        left -= length;
    }
    return part;
}

void drawVerdict(Ui& ui, Rect rect, bool good) {
    (good ? drawTick : drawCross)(ui, rect.centre(), tall::mark, good ? Ink::Good : Ink::Bad);
}

Extent heightOf(Ui& ui, const std::vector<Paragraph>& paragraphs, float width, float gap) {
    return sumOf(gap, heightsOf(ui, paragraphs, width));
}

void showSpokenText(Ui& ui, Rect area, const std::vector<Paragraph>& paragraphs, float gap) {
    showParagraphs(ui, area, paragraphs, gap);
    for (const Paragraph& paragraph : paragraphs)
        ui.spokenText(paragraph.text);
}

void showParagraphs(Ui& ui, Rect area, const std::vector<Paragraph>& paragraphs, float gap) {
    const std::vector<Rect> rects = column(area, gap, heightsOf(ui, paragraphs, area.w));
    for (std::size_t i = 0; i < paragraphs.size(); ++i)
        ui.label(paragraphs[i].text, rects[i], paragraphs[i].style);
}

} // namespace hangman::ui
