#include "desktop/SoundDevice.hpp"

#include "ui/Sounds.hpp"

#include <SFML/Audio.hpp>

#include <optional>

namespace hangman::desktop {

struct SoundDevice::State {
    sf::SoundBuffer buffer;
    std::optional<sf::Sound> sound;
};

SoundDevice::SoundDevice() : m_state(std::make_unique<State>()) {}

SoundDevice::~SoundDevice() = default;

bool SoundDevice::play(ui::Cue cue, int volume) {
    const std::vector<std::int16_t> samples = ui::synthesise(cue, volume);
    m_state->sound.reset();
#if SFML_VERSION_MAJOR >= 3
    const bool loaded = m_state->buffer.loadFromSamples(samples.data(), samples.size(), 1, ui::sampleRate,
                                                        {sf::SoundChannel::Mono});
#else
    const bool loaded = m_state->buffer.loadFromSamples(samples.data(), samples.size(), 1, ui::sampleRate);
#endif
    if (loaded)
        m_state->sound.emplace(m_state->buffer).play();
    return loaded;
}

} // namespace hangman::desktop
