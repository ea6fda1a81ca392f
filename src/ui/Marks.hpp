#pragma once

#include "ui/Ui.hpp"

// Small things that are drawn and not used.
namespace hangman::ui {

void card(Ui& ui, Rect rect);
// Pictures lie on this in every theme, since they were drawn for a pale ground.
constexpr Colour cream{246, 243, 231, 255};
constexpr Colour inkOnPale{20, 28, 26, 255};
void drawPictureTile(Ui& ui, std::string_view emoji, Rect rect);
// A track, filled from the left as far as `share` of it.
void drawBar(Ui& ui, Rect track, double share, Ink ink);
void drawTick(Ui& ui, Vec centre, float size, Ink ink);
void drawCross(Ui& ui, Vec centre, float size, Ink ink);
// A tick or a cross, so that colour is never the only sign.
void drawVerdict(Ui& ui, Rect rect, bool good);
// A line with a slight bow, as a hand would draw it.
std::vector<Vec> bowedLine(Vec from, Vec to, float bow);
// As much of a line as a hand has drawn when it is `share` of the way along.
std::vector<Vec> leadingPart(const std::vector<Vec>& line, float share);

struct Paragraph {
    Phrase text;
    TextStyle style;
};
Extent heightOf(Ui& ui, const std::vector<Paragraph>& paragraphs, float width, float gap = space::snug);
// The same as showParagraphs(), for those that a listener needs too.
void showSpokenText(Ui& ui, Rect area, const std::vector<Paragraph>& paragraphs, float gap = space::snug);
// One under another, in the middle of the area.
void showParagraphs(Ui& ui, Rect area, const std::vector<Paragraph>& paragraphs, float gap = space::snug);

} // namespace hangman::ui
