#include "screens/pace/Worker.hpp"

#include <utility>

namespace hangman::screens {
namespace {

std::exception_ptr failureOf(const Worker::Job& job) {
    try {
        job();
    } catch (...) {
        return std::current_exception();
    }
    return nullptr;
}

} // namespace

Worker::~Worker() {
    m_watch.stopAsked = true;
    {
        const std::lock_guard lock(m_mutex);
        m_ending = true;
    }
    m_changed.notify_all();
    m_thread.join();
}

void Worker::start(Job job) {
    m_watch.stopAsked = false;
    {
        const std::lock_guard lock(m_mutex);
        m_job = std::move(job);
    }
    m_changed.notify_all();
}

bool Worker::finishesBy(Deadline deadline) {
    std::unique_lock lock(m_mutex);
    while (m_changed.wait_until(lock, deadline, [this] { return !m_job || m_request != nullptr; })) {
        if (!m_job) {
            if (m_failure)
                std::rethrow_exception(std::exchange(m_failure, nullptr));
            return true;
        }
        m_failure = failureOf(*std::exchange(m_request, nullptr));
        m_changed.notify_all();
    }
    return false;
}

void Worker::askOwnerTo(const Job& request) {
    std::unique_lock lock(m_mutex);
    m_request = &request;
    m_changed.notify_all();
    m_changed.wait(lock, [this] { return m_request == nullptr || m_ending; });
    m_request = nullptr;
    if (m_failure)
        std::rethrow_exception(std::exchange(m_failure, nullptr));
}

void Worker::serve() {
    watchThisThread(&m_watch);
    std::unique_lock lock(m_mutex);
    while (true) {
        m_changed.wait(lock, [this] { return m_job || m_ending; });
        if (!m_job)
            return;
        lock.unlock();
        const std::exception_ptr failure = failureOf(m_job);
        lock.lock();
        m_failure = failure;
        m_job = nullptr;
        m_changed.notify_all();
    }
}

} // namespace hangman::screens
