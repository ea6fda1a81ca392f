#include "views/FigureView.hpp"

#include "ui/Marks.hpp"
#include "views/Celebration.hpp"

#include <algorithm>
#include <set>

namespace hangman::views {
namespace {

using namespace ui;

struct Placement {
    Vec origin;
    Vec xAxis{1, 0};
    Vec yAxis{0, 1};
    float opacity = 1;
    float drawn = 1; // This is the share of each stroke that has been drawn.

    Vec operator()(Vec point) const { return origin + xAxis * point.x + yAxis * point.y; }
    float size() const { return std::sqrt(std::abs(xAxis.x * yAxis.y - xAxis.y * yAxis.x)); }

    void apply(const Motion& motion, Vec pivot, float overall) {
        const float share = std::clamp(
            (overall - motion.span.x) / std::max(0.001F, motion.span.y - motion.span.x), 0.0F, 1.0F);
        const float wobble = std::sin(3 * pi * share) * (1 - share * share);
        const Vec way = direction((motion.turn * share + motion.sway * wobble) * pi / 180);
        const Vec scale = mix({1, 1}, motion.scale, share);
        Placement local{{}, way * scale.x, Vec{-way.y, way.x} * scale.y};
        local.origin = pivot + motion.move * share - Vec{0, motion.hop * std::abs(wobble)} - local(pivot);
        const Vec moved = (*this)(local.origin);
        const Vec across = (*this)(local.xAxis) - origin;
        yAxis = (*this)(local.yAxis) - origin;
        xAxis = across;
        origin = moved;
        opacity *= std::lerp(1.0F, motion.opacity, share * share);
    }
};

// Every scene is pale in the middle, whatever the theme.
Colour inkOnScene(Ink ink) {
    static const std::map<Ink, Colour> colours{{Ink::Muted, {122, 82, 48, 255}},
                                               {Ink::Good, {44, 110, 63, 255}},
                                               {Ink::Bad, {217, 72, 63, 255}},
                                               {Ink::Accent, {224, 138, 0, 255}},
                                               {Ink::Key, {223, 230, 238, 255}}};
    return colours.contains(ink) ? colours.at(ink) : Colour{61, 52, 80, 255};
}

class FigurePainter {
public:
    FigurePainter(Ui& ui, const Figure& figure, const FigurePose& pose, const Dress& dress)
        : m_ui(ui), m_pose(pose), m_dress(dress) {
        collectSteps(figure.root);
        // A win restores the figure to its state with no lives lost.
        const int target = pose.ending == Mood::Won    ? 0
                           : pose.ending == Mood::Lost ? pose.lives
                                                       : pose.livesLost;
        m_stepsDone = std::lerp(stepsAfter(pose.livesLostBefore), stepsAfter(target), pose.change);
        const float danger = toFloat(pose.livesLost) / toFloat(pose.lives);
        const bool lastLife = pose.livesLost > 0 && pose.livesLost == pose.lives - 1;
        m_mood = pose.ending.value_or(danger > 0.66F || lastLife ? Mood::Worried
                                      : danger > 0.34F           ? Mood::Uneasy
                                                                 : Mood::Calm);
    }

    void paint(const Part& part, Placement placement) {
        if (part.minLives > m_pose.lives ||
            (!part.moods.empty() && std::ranges::find(part.moods, m_mood) == part.moods.end()))
            return;
        if ((part.backdrop && m_dress.scene != nullptr) ||
            (part.replacedBy && m_dress.worn.contains(*part.replacedBy)))
            return;
        if (part.won && m_mood == Mood::Won)
            placement.apply(*part.won, part.pivot, m_pose.finale);
        if (part.lost && m_mood == Mood::Lost)
            placement.apply(*part.lost, part.pivot, m_pose.finale);
        if (part.gradual)
            placement.apply(*part.gradual, part.pivot,
                            m_stepsDone / toFloat(std::max<std::size_t>(1, m_steps.size())));
        if (part.step > 0) {
            const float share = std::clamp(
                m_stepsDone - toFloat(std::distance(m_steps.begin(), m_steps.find(part.step))), 0.0F, 1.0F);
            if (part.leave)
                placement.apply(*part.leave, part.pivot, share);
            else
                placement.drawn *= share;
        }
        if (placement.drawn <= 0 || placement.opacity <= 0.01F)
            return;
        for (const std::vector<Vec>& line : part.lines)
            paintLine(part, line, placement);
        for (const Part& child : part.parts)
            paint(child, placement);
        if (part.head) {
            constexpr float outfitsHead = 100;
            const float scale = part.head->radius / outfitsHead;
            const Placement onHead{placement(part.head->centre), placement.xAxis * scale,
                                   placement.yAxis * scale, placement.opacity, placement.drawn};
            for (const auto& worn : m_dress.worn)
                FigurePainter(m_ui, *worn.second, {}, {}).paint(worn.second->root, onHead);
        }
    }

private:
    void collectSteps(const Part& part) {
        if (part.minLives > m_pose.lives)
            return;
        if (part.step > 0)
            m_steps.insert(part.step);
        for (const Part& child : part.parts)
            collectSteps(child);
    }

    // Returns whole steps if there is at least one for each life, and fractions of a step otherwise.
    float stepsAfter(int livesLost) const {
        const float steps = toFloat(livesLost * std::ssize(m_steps)) / toFloat(m_pose.lives);
        return std::ssize(m_steps) >= m_pose.lives ? std::floor(steps) : steps;
    }

    std::optional<Colour> colourOf(const Paint& paint) const {
        if (const auto* ink = std::get_if<Ink>(&paint))
            return m_dress.scene != nullptr ? inkOnScene(*ink) : m_ui.theme()[*ink];
        const auto* colour = std::get_if<Colour>(&paint);
        return colour != nullptr ? std::optional(*colour) : std::nullopt;
    }

    void paintLine(const Part& part, std::vector<Vec> line, const Placement& placement) {
        std::ranges::transform(line, line.begin(), placement);
        if (const auto fill = colourOf(part.fill))
            m_ui.draw(Polygon{line, fill->faded(placement.opacity * placement.drawn)});
        if (const auto stroke = colourOf(part.stroke))
            m_ui.draw(Stroke{placement.drawn < 1 ? leadingPart(line, placement.drawn) : line,
                             part.width * placement.size(), stroke->faded(placement.opacity)});
    }

    Ui& m_ui;
    FigurePose m_pose;
    Dress m_dress;
    std::set<int> m_steps;
    float m_stepsDone = 0;
    Mood m_mood = Mood::Calm;
};

// Returns the rectangle that the figure was drawn in.
Rect paintFigure(Ui& ui, const Figure& figure, Rect area, const FigurePose& pose, const Dress& dress = {}) {
    const float scale = std::min(area.w / figure.size.x, area.h / figure.size.y);
    const Rect frame = Rect::around(area.centre(), figure.size.x * scale, figure.size.y * scale);
    if (dress.scene != nullptr)
        paintFigure(ui, *dress.scene, frame, {});
    FigurePainter(ui, figure, pose, dress).paint(figure.root, {frame.at(0, 0), {scale, 0}, {0, scale}});
    return frame;
}

} // namespace

void drawArt(Ui& ui, const Figure& art, Rect area) {
    if (!art.slot) {
        paintFigure(ui, art, area, {});
        return;
    }
    // These are the middles of the three places on a head, in the order of WornOn.
    constexpr std::array middles{155.0F, -15.0F, -140.0F};
    const float scale = std::min(area.w, area.h) / (art.slot == WornOn::Hat ? 290 : 240);
    const Vec origin = area.centre() - Vec{0, middles.at(static_cast<std::size_t>(*art.slot)) * scale};
    FigurePainter(ui, art, {}, {}).paint(art.root, {origin, {scale, 0}, {0, scale}});
}

void drawFigure(Ui& ui, const Figure& figure, Rect area, const FigurePose& pose, const Dress& dress) {
    const Rect frame = paintFigure(ui, figure, area, pose, dress);
    if (pose.ending == Mood::Won)
        drawConfetti(ui, frame, pose.finale);
}

void showPortrait(Ui& ui, const Figure& figure, Rect area, Mood mood, double since) {
    constexpr double seconds = 0.9;
    paintFigure(ui, figure, area, {.ending = mood, .finale = ui.progress(since, seconds)});
}

void FigureView::show(Ui& ui, const Figure& figure, Rect area, int lives, int livesLost,
                      std::optional<Mood> ending, const Dress& dress) {
    constexpr double changeSeconds = 0.5;
    constexpr double finaleSeconds = 2;
    if (!m_pose || m_pose->livesLost != livesLost || m_pose->ending != ending) {
        m_changedAt = m_pose ? ui.time() : ui.time() - 2 * finaleSeconds;
        m_pose = FigurePose{lives, livesLost, ending, m_pose ? m_pose->livesLost : livesLost};
    }
    m_pose->change = easeOut(ui.progress(m_changedAt, changeSeconds));
    if (ending)
        m_pose->finale =
            ui.progress(m_changedAt + (ending == Mood::Lost ? changeSeconds / 2 : 0), finaleSeconds);
    drawFigure(ui, figure, area, *m_pose, dress);
}

void drawLives(Ui& ui, Rect area, int lives, int left, const Phrase& caption, ReturningLives returning) {
    const Rect dots = area.cutTop(area.h * 0.48F);
    const float step = std::min(30.0F, dots.w / toFloat(lives));
    const float size = step * 0.68F;
    for (int life = 0; life < lives; ++life) {
        const Rect dot =
            Rect::around(dots.centre() + Vec{step * (toFloat(life) - toFloat(lives - 1) / 2), 0}, size, size);
        const int turn = life - (left - returning.count);
        if (turn < 0) {
            ui.box(dot, size, Ink::Accent);
            continue;
        }
        ui.outline(dot, size, Ink::Muted, 2);
        const float arrived =
            easeOut(std::clamp(returning.share * toFloat(returning.count) - toFloat(turn), 0.0F, 1.0F));
        const float side = size * (2.2F - 1.2F * arrived);
        if (life < left && arrived > 0)
            ui.box(Rect::around(dot.centre() - Vec{0, 3 * step * (1 - arrived)}, side, side), side, Ink::Hit);
    }
    ui.label(caption, area, role::note.muted());
}

} // namespace hangman::views
