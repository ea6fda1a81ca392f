#include "desktop/Speaker.hpp"

#include "desktop/Sfml.hpp"
#include "ui/Sounds.hpp"

#include <fcntl.h>
#include <map>
#include <unistd.h>
#include <utility>

namespace hangman::desktop {

Speaker::~Speaker() {
    {
        const std::lock_guard lock(m_mutex);
        m_stopping = true;
    }
    m_changed.notify_one();
    if (m_thread.joinable())
        m_thread.join();
}

void Speaker::play(ui::Cue cue, int volume) {
    {
        const std::lock_guard lock(m_mutex);
        m_request = Request{cue, volume};
    }
    m_changed.notify_one();
    if (!m_thread.joinable())
        m_thread = std::thread(&Speaker::serve, this);
}

void Speaker::serve() {
    do {
        std::unique_lock lock(m_mutex);
        m_changed.wait(lock, [this] { return m_request || m_stopping; });
        if (m_stopping)
            return;
    } while (playUntilIdle());
}

#ifdef HANGMAN_SOUND

namespace {

// With no device, the sound libraries write dozens of lines straight to the descriptor.
class MutedErrors {
public:
    MutedErrors() : m_saved(dup(STDERR_FILENO)) {
        if (const int nowhere = open("/dev/null", O_WRONLY); nowhere >= 0) {
            dup2(nowhere, STDERR_FILENO);
            close(nowhere);
        }
    }
    MutedErrors(const MutedErrors&) = delete;
    MutedErrors& operator=(const MutedErrors&) = delete;
    ~MutedErrors() {
        dup2(m_saved, STDERR_FILENO);
        close(m_saved);
    }

private:
    int m_saved;
};

struct Voice {
    explicit Voice(ui::Cue cue) {
        if (loadMonoSamples(buffer, ui::synthesise(cue), ui::sampleRate))
            sound.emplace(buffer);
    }

    bool start(int volume) {
        if (!sound)
            return false;
        sound->setVolume(ui::toFloat(volume));
        sound->play();
        return sound->getStatus() == sf::Sound::Status::Playing;
    }

    sf::SoundBuffer buffer;
    std::optional<sf::Sound> sound;
};

} // namespace

bool Speaker::playUntilIdle() {
    constexpr std::chrono::seconds idleTime(8);
    auto muted = std::make_unique<MutedErrors>();
    std::map<ui::Cue, Voice> voices;
    while (true) {
        std::unique_lock lock(m_mutex);
        if (!m_changed.wait_for(lock, idleTime, [this] { return m_request || m_stopping; }) || m_stopping)
            return true;
        const Request request = std::exchange(m_request, std::nullopt).value();
        lock.unlock();
        if (!voices.try_emplace(request.cue, request.cue).first->second.start(request.volume) && muted)
            return false;
        muted.reset();
    }
}

#else

bool Speaker::playUntilIdle() {
    return false;
}

#endif

} // namespace hangman::desktop
