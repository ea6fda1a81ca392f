#pragma once

#include "screens/pace/WaitCard.hpp"
#include "screens/pace/Worker.hpp"

#include <deque>
#include <optional>

namespace hangman::screens {

// Runs the screens on their own thread, so that they cannot stall the window. While they are busy, their last
// picture stays up, and a WaitCard appears after a delay. Keys are queued, and none is lost.
class Pacer {
public:
    struct Screens {
        std::function<ui::Frame(const ui::Input&)> update;
        // This is called only between jobs.
        std::function<WaitCard::Look()> look;
    };

    Pacer(Screens screens, Path resources);

    // Starts a job that must finish before the screens get any input.
    void prepare(Worker::Job job);
    // Returns within a few milliseconds of `patience`, and rethrows whatever the screens threw.
    const ui::Frame& update(const ui::Input& input);
    // While this is true, nothing that the screens use may be touched.
    bool busy() const { return m_busy; }
    // Waits up to `wait`, and returns whether the screens have handled all input so far.
    bool waitUntilIdle(std::chrono::milliseconds wait);
    // Asks the work to stop, as Cancel does. It stops only where that is safe.
    void stopWork() { m_worker.watch().stopAsked = true; }

    // These fonts are safe to draw with while the screens are busy.
    ui::Fonts& spareFonts() { return card().fonts(); }
    // Wraps the clipboard so that the screens can use it from their thread.
    ui::Clipboard clipboardForWorker(const ui::Clipboard& clipboard);

    static constexpr std::chrono::milliseconds patience{12};

private:
    void start(Worker::Job job);
    void takeResult();
    WaitCard& card();

    Screens m_screens;
    Path m_resources;
    std::deque<ui::Input> m_waiting;
    bool m_busy = false;
    Worker::Deadline m_cardDue;
    std::optional<WaitCard::Look> m_look;
    std::optional<WaitCard> m_card;
    ui::Frame m_made; // The worker writes this.
    ui::Frame m_latest;
    ui::Frame m_withCard;
    // This is declared last, so that its job ends before the members that it uses are destroyed.
    Worker m_worker;
};

} // namespace hangman::screens
