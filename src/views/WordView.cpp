#include "views/WordView.hpp"

#include "ui/Marks.hpp"

#include <algorithm>
#include <span>

namespace hangman::views {
using namespace ui;

namespace {

constexpr float cellAspect = 1.2F;
constexpr float gapShare = 0.6F;

using WordLines = std::vector<std::u32string_view>;

float cellsIn(std::u32string_view line) {
    return toFloat(line.size()) - (1 - gapShare) * toFloat(std::ranges::count(line, Alphabet::gap));
}

WordLines breakLines(std::u32string_view spelling, std::size_t perLine) {
    WordLines lines;
    while (!spelling.empty()) {
        std::size_t length = spelling.size();
        if (length > perLine) {
            const auto lastGap = spelling.find_last_of(Alphabet::gap, perLine);
            length = lastGap == std::u32string_view::npos || lastGap == 0 ? perLine : lastGap + 1;
        }
        lines.push_back(spelling.substr(0, length));
        spelling.remove_prefix(length);
    }
    return lines;
}

float cellWidthFor(const WordLines& lines, Rect area, float largest) {
    float width = std::min(largest, area.h / (toFloat(lines.size()) * cellAspect));
    for (const std::u32string_view line : lines)
        width = std::min(width, area.w / cellsIn(line));
    return width;
}

} // namespace

std::vector<Rect> layOutWord(Ui& ui, std::u32string_view spelling, Rect area, float largestCell) {
    // An extra line is used only if it makes the letters larger. A break inside a word must gain even more.
    WordLines best;
    float bestScore = 0;
    for (std::size_t perLine = spelling.size(); perLine > 0; --perLine) {
        WordLines lines = breakLines(spelling, perLine);
        // The breaks do not depend on the size of text, so larger text can only make the word larger.
        const float cellWidth = cellWidthFor(lines, area, widestCell);
        float score = cellWidth;
        for (const std::u32string_view line : std::span(lines).first(lines.size() - 1))
            score *= line.back() == Alphabet::gap ? 0.76F : 0.62F;
        score *= std::min(1.0F, cellWidth / 30);
        if (best.empty() || score > bestScore) {
            bestScore = score;
            best = std::move(lines);
        }
    }

    const float width = cellWidthFor(best, area, largestCell);
    ui.noteWordCell(width);
    std::vector<Rect> cells;
    float y = area.centre().y - toFloat(best.size()) * width * cellAspect / 2;
    for (const std::u32string_view line : best) {
        float x = area.centre().x - cellsIn(line) * width / 2;
        for (const char32_t key : line) {
            cells.push_back({x, y, key == Alphabet::gap ? width * gapShare : width, width * cellAspect});
            x += cells.back().w;
        }
        y += width * cellAspect;
    }
    return cells;
}

void drawLetter(Ui& ui, std::u32string glyph, Rect cell, Colour colour) {
    const float ems = std::max(0.1F, ui.fonts().width(glyph, Weight::Bold));
    const float size = std::min(cell.h * 0.7F, cell.w * 0.96F / ems);
    ui.draw(
        TextRun{std::move(glyph),
                {cell.centre().x - ems * size / 2, cell.y + cell.h * 0.75F - size * 0.86F, ems * size, size},
                Weight::Bold,
                colour});
}

void drawUnderline(Ui& ui, Rect cell, Underline underline, Ink ink) {
    const float width = std::max(2.0F, cell.w / 17);
    if (underline == Underline::Solid) {
        ui.stroke(bowedLine(cell.at(0.12F, 0.94F), cell.at(0.88F, 0.94F), cell.w * 0.015F * std::sin(cell.x)),
                  width, ink);
        return;
    }
    for (const float across : {0.2F, 0.4F, 0.6F, 0.8F})
        ui.stroke({cell.at(across, 0.94F)}, width * 1.25F, ink);
}

float heightOfWord(Ui& ui, const Round& round, Rect area) {
    const std::vector<Rect> cells =
        layOutWord(ui, round.position().pattern, area, widestCell * ui.textBoost());
    return cells.back().bottom() - cells.front().y;
}

void showWord(Ui& ui, const Round& round, LetterCase letters, Rect area, char32_t freshKey, double freshSince,
              float largestCell) {
    const std::vector<Slot> slots = round.slots();
    const std::vector<Rect> cells =
        layOutWord(ui, round.position().pattern, area, largestCell * ui.textBoost());
    const bool won = round.status() == Status::Won;
    for (std::size_t i = 0; i < slots.size(); ++i) {
        const Slot& slot = slots[i];
        const bool neverFound = slot.state == Slot::State::NeverFound;
        const bool fresh = slot.state == Slot::State::Found && slot.key == freshKey;
        if (slot.state != Slot::State::Given)
            drawUnderline(ui, cells[i], neverFound ? Underline::Dotted : Underline::Solid,
                          neverFound && !won ? Ink::Bad : Ink::Text);
        if (slot.state == Slot::State::Hidden || slot.glyph == U" ")
            continue;

        const double delay = 0.25 * static_cast<double>(i) / static_cast<double>(slots.size());
        const float landing = fresh        ? easeOut(ui.progress(freshSince - 0.06, 0.3))
                              : neverFound ? easeOut(ui.progress(freshSince + delay, 0.3))
                                           : 1;
        const float cheer = won ? std::sin(pi * ui.progress(freshSince + 0.25 + 2 * delay, 0.35)) : 0;
        const Ink ink = neverFound                        ? (won ? Ink::Accent : Ink::Bad)
                        : won || (fresh && !round.over()) ? Ink::Good
                                                          : Ink::Text;
        std::u32string glyph = slot.glyph;
        glyph.front() = round.alphabet().shown(glyph.front(), letters);
        drawLetter(ui, glyph, cells[i].moved({0, -cells[i].h * (0.25F * (1 - landing) + 0.14F * cheer)}),
                   ui.theme()[ink].faded(landing));
    }
}

void showWrongWords(Ui& ui, const Round& round, LetterCase letters, Rect area) {
    std::u32string line;
    const auto& words = round.position().wrongWords;
    // The newest come first, since some rules allow more wrong words than there is room for.
    for (auto word = words.rbegin(); word != words.rend(); ++word) {
        line += line.empty() ? U"" : U"    ";
        for (const char32_t key : spacedLike(*word, round.position().pattern))
            line += round.alphabet().shown(key, letters);
    }
    TextStyle style = role::body.elided();
    style.size *= ui.textBoost();
    for (TextRun& run : layOutText(ui.fonts(), line, area, style)) {
        const auto pointAt = [&](std::size_t index) {
            return run.bounds.at(0, 0.52F) +
                   Vec{ui.fonts().width(run.characters.substr(0, index), run.weight) * run.size(), 0};
        };
        for (std::size_t start = 0; start < run.characters.size();) {
            const std::size_t end = std::min(run.characters.find(U"  ", start), run.characters.size());
            ui.stroke({pointAt(start), pointAt(end)}, 1.5F, Ink::Bad);
            start = run.characters.find_first_not_of(U' ', end);
        }
        run.colour = ui.theme()[Ink::Bad];
        ui.draw(std::move(run));
    }
}

} // namespace hangman::views
