#include "desktop/SoundDevice.hpp"

#include "ui/Sounds.hpp"

#include <alsa/asoundlib.h>

// ALSA reaches PulseAudio and PipeWire too. SFML's audio would load a dozen libraries before the first frame.
namespace hangman::desktop {

namespace {

void ignoreError(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                 const char* /*format*/, ...) {}

} // namespace

struct SoundDevice::State {
    std::unique_ptr<snd_pcm_t, decltype(&snd_pcm_close)> device{nullptr, snd_pcm_close};
};

SoundDevice::SoundDevice() : m_state(std::make_unique<State>()) {
    // The buffer has room for a whole cue, so that the next cue need not wait to cut it short.
    constexpr unsigned bufferMicroseconds = 2'000'000;
    // ALSA writes many lines to stderr when there is no device.
    snd_lib_error_set_handler(ignoreError);
    snd_pcm_t* device = nullptr;
    if (snd_pcm_open(&device, "default", SND_PCM_STREAM_PLAYBACK, 0) != 0)
        return;
    m_state->device.reset(device);
    if (snd_pcm_set_params(device, SND_PCM_FORMAT_S16, SND_PCM_ACCESS_RW_INTERLEAVED, 1, ui::sampleRate, 1,
                           bufferMicroseconds) != 0)
        m_state->device.reset();
}

SoundDevice::~SoundDevice() = default;

bool SoundDevice::play(ui::Cue cue, int volume) {
    snd_pcm_t* device = m_state->device.get();
    if (device == nullptr)
        return false;
    std::vector<std::int16_t> samples = ui::synthesise(cue, volume);
    // Silence follows the cue, since some devices play only whole periods.
    snd_pcm_uframes_t buffer = 0;
    snd_pcm_uframes_t period = 0;
    snd_pcm_get_params(device, &buffer, &period);
    samples.resize(samples.size() + period);
    snd_pcm_drop(device);
    snd_pcm_prepare(device);
    snd_pcm_writei(device, samples.data(), samples.size());
    if (snd_pcm_state(device) == SND_PCM_STATE_PREPARED)
        snd_pcm_start(device);
    return true;
}

} // namespace hangman::desktop
