#include "desktop/SoundDevice.hpp"

#include "ui/Sounds.hpp"

#include <windows.h>

#include <mmsystem.h>

namespace hangman::desktop {
namespace {

template <typename Value>
std::string bytesOf(const Value& value) {
    return {reinterpret_cast<const char*>(&value), sizeof value};
}

std::string chunk(const char* name, const std::string& content) {
    return name + bytesOf(static_cast<DWORD>(content.size())) + content;
}

std::string wavOf(ui::Cue cue, int volume) {
    constexpr PCMWAVEFORMAT mono16Bit{{WAVE_FORMAT_PCM, 1, ui::sampleRate, 2 * ui::sampleRate, 2}, 16};
    std::string samples;
    for (const std::int16_t sample : ui::synthesise(cue, volume))
        samples += bytesOf(sample);
    return chunk("RIFF", "WAVE" + chunk("fmt ", bytesOf(mono16Bit)) + chunk("data", samples));
}

void stopPlaying() {
    PlaySoundA(nullptr, nullptr, 0);
}

} // namespace

struct SoundDevice::State {
    std::string wav; // Windows reads this buffer for as long as the sound plays.
};

SoundDevice::SoundDevice() : m_state(std::make_unique<State>()) {}

SoundDevice::~SoundDevice() {
    stopPlaying();
}

// With no device it is still worth trying again, since headphones may be plugged in.
bool SoundDevice::play(ui::Cue cue, int volume) {
    stopPlaying();
    m_state->wav = wavOf(cue, volume);
    PlaySoundA(m_state->wav.data(), nullptr, SND_MEMORY | SND_ASYNC | SND_NODEFAULT);
    return true;
}

} // namespace hangman::desktop
