#include "screens/pace/Pacer.hpp"

#include <string>
#include <utility>

namespace hangman::screens {
namespace {

using Steady = std::chrono::steady_clock;

// With a shorter delay, the card would flash up for work that is nearly done.
constexpr std::chrono::milliseconds cardDelay(300);

// A click or an Esc was meant for the card, and not for whatever screen comes after it.
bool isForCard(const ui::Event& event) {
    const auto* press = std::get_if<ui::KeyPress>(&event);
    return std::holds_alternative<ui::PointerDown>(event) || std::holds_alternative<ui::Wheel>(event) ||
           (press != nullptr && press->key == ui::Key::Escape);
}

} // namespace

Pacer::Pacer(Screens screens, Path resources)
    : m_screens(std::move(screens)), m_resources(std::move(resources)) {}

void Pacer::prepare(Worker::Job job) {
    start([this, job = std::move(job)] {
        job();
        m_made = {};
    });
}

void Pacer::start(Worker::Job job) {
    m_look = m_screens.look();
    m_cardDue = Steady::now() + cardDelay;
    m_worker.start(std::move(job));
    m_busy = true;
}

void Pacer::takeResult() {
    m_made.cues.insert(m_made.cues.begin(), m_latest.cues.begin(), m_latest.cues.end());
    m_latest = std::move(m_made);
}

bool Pacer::waitUntilIdle(std::chrono::milliseconds wait) {
    const Worker::Deadline deadline = Steady::now() + wait;
    while (true) {
        // Clears the flag first, because a job that throws is also finished.
        if (m_busy) {
            m_busy = false;
            m_busy = !m_worker.finishesBy(deadline);
            if (m_busy)
                return false;
            takeResult();
        }
        if (m_waiting.empty())
            return true;
        start([this, input = m_waiting.front()] { m_made = m_screens.update(input); });
        m_waiting.pop_front();
    }
}

const ui::Frame& Pacer::update(const ui::Input& input) {
    const auto cardIsDue = [this] { return m_busy && Steady::now() >= m_cardDue; };
    const bool late = m_busy;
    const bool eventful = input.event.index() != 0;
    if (!late || (eventful && !(cardIsDue() && isForCard(input.event))))
        m_waiting.push_back(input);

    m_latest.cues.clear();
    // Input that arrives while the screens are busy does not wait, so a burst of keys cannot stall the
    // window.
    waitUntilIdle(late && eventful ? std::chrono::milliseconds(0) : patience);
    if (late || m_busy)
        m_latest.wakeIn = 0;
    if (!cardIsDue())
        return m_latest;
    m_withCard = card().show(input, m_look.value(), m_latest.picture, m_worker.watch());
    m_withCard.wakeIn = 0;
    return m_withCard;
}

WaitCard& Pacer::card() {
    return m_card ? *m_card : m_card.emplace(m_resources);
}

ui::Clipboard Pacer::clipboardForWorker(const ui::Clipboard& clipboard) {
    const auto read = [this, clipboard] {
        std::string copied;
        m_worker.askOwnerTo([&] { copied = clipboard.read(); });
        return copied;
    };
    const auto write = [this, clipboard](const std::string& copied) {
        m_worker.askOwnerTo([&] { clipboard.write(copied); });
    };
    return {read, write};
}

} // namespace hangman::screens
