#pragma once

#include <atomic>
#include <cstddef>
#include <exception>

namespace hangman {

// Lets another thread see the progress of long work, and ask it to stop.
struct TaskWatch {
    std::atomic<float> share = 0; // Progress runs from 0 to 1, and stays 0 while it is unknown.
    std::atomic<bool> stoppable = false;
    std::atomic<bool> stopAsked = false;
};

// Makes this thread's tasks report to `watch`. Without a watch, tasks cost almost nothing.
void watchThisThread(TaskWatch* watch);

class Cancelled : public std::exception {};

// Work can be cancelled only while one of these exists. Create one where the result is not essential.
class Stoppable {
public:
    Stoppable();
    Stoppable(const Stoppable&) = delete;
    Stoppable& operator=(const Stoppable&) = delete;
    ~Stoppable();

private:
    bool m_outermost;
};

// Reports the progress of work in equal steps. A nested task reports within its parent's current step.
class Task {
public:
    explicit Task(std::size_t steps);
    Task(const Task&) = delete;
    Task& operator=(const Task&) = delete;
    ~Task();

    // These two throw Cancelled if the work has been asked to stop.
    void finishStep();
    static void stopIfAsked();

private:
    double share() const { return m_start + m_stepWidth * static_cast<double>(m_done); }

    Task* m_outer;
    double m_start;
    double m_stepWidth;
    std::size_t m_done = 0;
};

} // namespace hangman
