#pragma once

#include "ui/Ui.hpp"

// These functions draw small things that take no input.
namespace hangman::ui {

void card(Ui& ui, Rect rect);
// Pictures have this background in every theme, since they were designed for a pale one.
constexpr Colour cream{246, 243, 231, 255};
constexpr Colour inkOnPale{20, 28, 26, 255};
void drawPictureTile(Ui& ui, std::string_view emoji, Rect rect);
// Draws a progress bar, filled from the left up to `share` of the track.
void drawBar(Ui& ui, Rect track, double share, Ink ink);
void drawTick(Ui& ui, Vec centre, float size, Ink ink);
void drawCross(Ui& ui, Vec centre, float size, Ink ink);
// Draws a tick or a cross, so that colour is never the only sign.
void drawVerdict(Ui& ui, Rect rect, bool good);
// Returns a slightly curved line that looks hand-drawn.
std::vector<Vec> bowedLine(Vec from, Vec to, float bow);
// Returns the first `share` of a line, to animate its drawing.
std::vector<Vec> leadingPart(const std::vector<Vec>& line, float share);

struct Paragraph {
    Phrase text;
    TextStyle style;
};
Extent heightOf(Ui& ui, const std::vector<Paragraph>& paragraphs, float width, float gap = space::snug);
// Works like showParagraphs(), and also adds the paragraphs to the spoken text.
void showSpokenText(Ui& ui, Rect area, const std::vector<Paragraph>& paragraphs, float gap = space::snug);
// Draws the paragraphs one under another, in the middle of the area.
void showParagraphs(Ui& ui, Rect area, const std::vector<Paragraph>& paragraphs, float gap = space::snug);

} // namespace hangman::ui
