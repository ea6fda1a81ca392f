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

    // Only once the last job has been seen to finish.
    void start(Job job);
    // Runs the job's errands while it waits. Throws whatever the job did.
    bool finishesBy(Deadline deadline);
    TaskWatch& watch() { return m_watch; }

    // For a job that needs the window system, which only the owner's thread may use.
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
