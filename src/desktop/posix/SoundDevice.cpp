#include "desktop/SoundDevice.hpp"

#include "desktop/Sfml.hpp"
#include "ui/Sounds.hpp"

#include <fcntl.h>
#include <map>
#include <unistd.h>

namespace hangman::desktop {

// Silences stderr, because the sound libraries write dozens of lines to it when there is no device.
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

struct LoadedCue {
    explicit LoadedCue(ui::Cue cue) {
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

struct SoundDevice::State {
    std::optional<MutedErrors> muted{std::in_place}; // Errors stay muted until a cue has played.
    std::map<ui::Cue, LoadedCue> cues;
};

SoundDevice::SoundDevice() : m_state(std::make_unique<State>()) {}

SoundDevice::~SoundDevice() = default;

bool SoundDevice::play(ui::Cue cue, int volume) {
    if (!m_state->cues.try_emplace(cue, cue).first->second.start(volume) && m_state->muted)
        return false;
    m_state->muted.reset();
    return true;
}

} // namespace hangman::desktop
