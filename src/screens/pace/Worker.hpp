#pragma once

#include "core/Task.hpp"

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace hangman::screens {

// A thread that does one job at a time for the thread that made it.
class Worker {
public:
    using Job = std::function<void()>;
    using Deadline = std::chrono::steady_clock::time_point;

    Worker() : m_thread(&Worker::serve, this) {}
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    ~Worker();

    // Call only after finishesBy() has reported that the previous job is finished.
    void start(Job job);
    // Serves the job's askOwnerTo() requests while it waits. Rethrows whatever the job threw.
    bool finishesBy(Deadline deadline);
    TaskWatch& watch() { return m_watch; }

    // Lets a job run `request` on the owner's thread, which alone may use the window system.
    void askOwnerTo(const Job& request);

private:
    void serve();

    TaskWatch m_watch;
    std::mutex m_mutex;
    std::condition_variable m_changed;
    Job m_job;
    const Job* m_request = nullptr;
    std::exception_ptr m_failure;
    bool m_ending = false;
    std::thread m_thread;
};

} // namespace hangman::screens
