#pragma once

#include "ui/Ui.hpp"

#include <future>
#include <optional>
#include <thread>

namespace hangman::screens {

// Runs work on another thread, so that the window never stalls for the solver.
template <typename Value>
class Background {
public:
    template <typename Work>
    void start(Work work) {
        m_value.reset();
        // Unlike that of std::async, this future can be dropped without waiting. The work owns all it uses.
        std::packaged_task<Value()> task(std::move(work));
        m_future = task.get_future();
        std::thread(std::move(task)).detach();
    }

    // Returns null until the work is done, and keeps requesting frames meanwhile.
    const Value* poll(ui::Ui& ui) {
        if (m_future.valid() && m_future.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
            m_value = m_future.get();
        if (m_future.valid())
            ui.waitForWork();
        return m_value ? &*m_value : nullptr;
    }

    // Blocks until the value is ready. Use it for input that needs the value and must not be dropped.
    const Value& wait() {
        if (m_future.valid())
            m_value = m_future.get();
        return m_value.value();
    }

private:
    std::future<Value> m_future;
    std::optional<Value> m_value;
};

} // namespace hangman::screens
