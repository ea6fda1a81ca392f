#pragma once

#include "ui/Ui.hpp"
#include "views/Figure.hpp"

namespace hangman::views {

struct FigurePose {
    int lives = 6;
    int livesLost = 0;
    std::optional<Mood> ending; // This is Won or Lost once the round is over.
    int livesLostBefore = 0;
    float change = 1; // This is the progress of the animation from `livesLostBefore`.
    float finale = 1; // This is the progress of the ending's animation.
};

void drawFigure(ui::Ui& ui, const Figure& figure, ui::Rect area, const FigurePose& pose,
                const Dress& dress = {});
// Draws an icon, a scene or an outfit on its own, as large as fits.
void drawArt(ui::Ui& ui, const Figure& art, ui::Rect area);

// Shows a figure that has no steps. `since` is the time when this mood began.
void showPortrait(ui::Ui& ui, const Figure& figure, ui::Rect area, Mood mood, double since);

// Animates a figure towards whatever it is told to show.
class FigureView {
public:
    void show(ui::Ui& ui, const Figure& figure, ui::Rect area, int lives, int livesLost,
              std::optional<Mood> ending, const Dress& dress = {});
    // Makes the next show() skip the animation, as a new round needs.
    void reset() { m_pose.reset(); }

private:
    std::optional<FigurePose> m_pose;
    double m_changedAt = 0;
};

constexpr float livesHeight = 64;
// Lives that have been won back fly in one by one, as `share` goes from 0 to 1.
struct ReturningLives {
    int count = 0;
    float share = 1;
};
// Draws a dot for each life, and a caption under them.
void drawLives(ui::Ui& ui, ui::Rect area, int lives, int left, const Phrase& caption,
               ReturningLives returning = {});

} // namespace hangman::views
