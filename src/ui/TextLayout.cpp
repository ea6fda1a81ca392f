#include "ui/TextLayout.hpp"

namespace hangman::ui {
namespace {

constexpr float lineSpacing = 1.3F;
constexpr float smallestText = 11;

using Lines = std::vector<std::u32string_view>;

struct Wrapped {
    Lines lines;
    bool brokeWord = false;
};

std::size_t fittingLength(Fonts& fonts, std::u32string_view characters, float ems, Weight weight) {
    std::size_t length = 0;
    for (float used = 0; length < characters.size() && characters[length] != U'\n';) {
        const Fonts::Cluster cluster = fonts.firstCluster(characters.substr(length), weight);
        if (used + cluster.width > ems + 0.001F)
            break;
        used += cluster.advance;
        length += cluster.length;
    }
    return length;
}

Wrapped wrap(Fonts& fonts, std::u32string_view characters, float ems, Weight weight) {
    Wrapped wrapped;
    while (!characters.empty()) {
        std::size_t length = fittingLength(fonts, characters, ems, weight);
        if (length < characters.size() && characters[length] != U'\n') {
            const auto space = characters.find_last_of(U' ', length);
            const auto joint = characters.substr(0, length).find_last_of(U"-/\\");
            wrapped.brokeWord = wrapped.brokeWord ||
                                (space == std::u32string_view::npos && joint == std::u32string_view::npos);
            length = space != std::u32string_view::npos ? space
                     : joint != std::u32string_view::npos
                         ? joint + 1
                         : std::max(length, fonts.firstCluster(characters, weight).length);
        }
        wrapped.lines.push_back(characters.substr(0, length));
        characters.remove_prefix(length);
        if (characters.starts_with(U' ') || characters.starts_with(U'\n'))
            characters.remove_prefix(1);
    }
    return wrapped;
}

// Narrows the text as far as it can without adding a line, so that no word is left alone on the last line.
void balance(Fonts& fonts, std::u32string_view characters, float ems, Weight weight, Lines& lines) {
    for (int step = 1; lines.size() > 1 && step < 10; ++step) {
        Wrapped narrower = wrap(fonts, characters, ems * (1 - 0.05F * toFloat(step)), weight);
        if (narrower.lines.size() > lines.size() || narrower.brokeWord)
            return;
        lines = std::move(narrower.lines);
    }
}

std::size_t linesThatFit(float height, float size) {
    return 1 + static_cast<std::size_t>(std::max(0.0F, (height - 1.1F * size) / (size * lineSpacing)));
}

// Returns the largest size at which the text fits, or else the smallest readable size.
float fittingSize(Fonts& fonts, std::u32string_view characters, Rect box, const TextStyle& style) {
    float size = std::min(style.size, box.h / 1.1F);
    const float oneLine = box.w / std::max(0.01F, fonts.width(characters, style.weight));
    if (style.overflow == Overflow::Elide)
        return std::min(size, std::max(oneLine, std::min(size, 15.0F)));
    if (style.overflow == Overflow::Shrink && characters.find(U'\n') == std::u32string_view::npos &&
        oneLine >= std::max(smallestText, std::min(size * 0.7F, 16.0F)))
        return std::min(size, oneLine);
    for (; size > smallestText; size = std::max(smallestText, size * 0.94F)) {
        const Wrapped wrapped = wrap(fonts, characters, box.w / size, style.weight);
        if (wrapped.lines.size() <= linesThatFit(box.h, size) && (!wrapped.brokeWord || size <= 15))
            break;
    }
    return size;
}

} // namespace

float heightOfText(Fonts& fonts, std::u32string_view characters, float width, const TextStyle& style) {
    const std::size_t lines = wrap(fonts, characters, width / style.size, style.weight).lines.size();
    return (toFloat(lines) * lineSpacing + 0.1F) * style.size;
}

std::vector<TextRun> layOutText(Fonts& fonts, std::u32string_view characters, Rect box,
                                const TextStyle& style) {
    // Text is cut short only where no smaller size or second line would show it whole.
    if (style.overflow == Overflow::Elide) {
        TextStyle shrinking = style;
        shrinking.overflow = Overflow::Shrink;
        if (auto whole = layOutText(fonts, characters, box, shrinking);
            whole.empty() || whole.back().fit == Fit::Whole)
            return whole;
    }
    const float size = std::max(1.0F, fittingSize(fonts, characters, box, style));
    Lines lines = wrap(fonts, characters, box.w / size, style.weight).lines;
    if (style.align == Align::Centre && style.overflow != Overflow::Elide)
        balance(fonts, characters, box.w / size, style.weight, lines);
    const std::size_t shown =
        std::min(lines.size(), style.overflow == Overflow::Elide ? 1 : linesThatFit(box.h, size));

    std::vector<TextRun> runs;
    float y = box.centre().y - size / 2 - toFloat(shown - 1) * size * lineSpacing / 2;
    for (std::size_t i = 0; i < shown; ++i) {
        TextRun run{std::u32string(lines[i]), {}, style.weight};
        if (i + 1 == shown && shown < lines.size()) {
            const std::u32string_view rest =
                characters.substr(static_cast<std::size_t>(lines[i].data() - characters.data()));
            const float room = box.w / size - fonts.advance(U'…', style.weight);
            run.characters =
                std::u32string(rest.substr(0, fittingLength(fonts, rest, room, style.weight))) + U'…';
            run.fit = style.overflow == Overflow::Elide ? Fit::Elided : Fit::Clipped;
        }
        const float width = fonts.width(run.characters, style.weight) * size;
        const float spare = style.align == Align::Left    ? 0
                            : style.align == Align::Right ? box.w - width
                                                          : (box.w - width) / 2;
        run.bounds = {box.x + spare, y, width, size};
        runs.push_back(std::move(run));
        y += size * lineSpacing;
    }
    return runs;
}

} // namespace hangman::ui
