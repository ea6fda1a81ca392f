#include "ui/Layout.hpp"

namespace hangman::ui {
namespace {

bool takesRoom(const Extent& part) {
    return part.natural > 0 || part.stretch > 0;
}

} // namespace

Extent sumOf(float gap, const std::vector<Extent>& parts) {
    Extent sum;
    for (const Extent& part : parts)
        if (takesRoom(part))
            sum = {sum.natural + part.natural + (takesRoom(sum) ? gap : 0), sum.stretch + part.stretch,
                   sum.wish + part.wish};
    return sum;
}

std::vector<Rect> row(Rect area, float gap, const std::vector<Extent>& parts) {
    const Extent sum = sumOf(gap, parts);
    const float squeeze = sum.natural > area.w ? std::max(0.0F, area.w) / sum.natural : 1;
    float slack = std::max(0.0F, area.w - sum.natural);
    // If other parts stretch, enlarged text may take only half of the spare room.
    const float granted = sum.wish > 0 ? std::min(1.0F, slack * (sum.stretch > 0 ? 0.5F : 1) / sum.wish) : 0;
    slack -= sum.wish * granted;

    std::vector<Rect> rects;
    rects.reserve(parts.size());
    float x = area.x + (sum.stretch > 0 ? 0 : slack / 2);
    for (const Extent& part : parts) {
        const float length = part.natural * squeeze + part.wish * granted +
                             (part.stretch > 0 ? slack * part.stretch / sum.stretch : 0);
        rects.push_back({x, area.y, takesRoom(part) ? length : 0, area.h});
        x += takesRoom(part) ? length + gap * squeeze : 0;
    }
    return rects;
}

std::vector<Rect> column(Rect area, float gap, const std::vector<Extent>& parts) {
    const auto turned = [](Rect rect) { return Rect{rect.y, rect.x, rect.h, rect.w}; };
    std::vector<Rect> rects = row(turned(area), gap, parts);
    std::ranges::transform(rects, rects.begin(), turned);
    return rects;
}

} // namespace hangman::ui
