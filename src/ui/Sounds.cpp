#include "ui/Sounds.hpp"

namespace hangman::ui {
namespace {

struct Note {
    float start;
    float seconds;
    float semitones; // The pitch is counted from concert A.
    float loudness;
};

std::vector<Note> tuneOf(Cue cue) {
    switch (cue) {
    case Cue::Press:
        return {{0, 0.05F, 3, 0.12F}};
    case Cue::Hit:
        return {{0, 0.16F, 7, 0.25F}, {0.07F, 0.24F, 10, 0.25F}};
    case Cue::Miss:
        return {{0, 0.16F, -9, 0.3F}, {0.09F, 0.24F, -12, 0.3F}};
    case Cue::Nudge:
        return {{0, 0.06F, -5, 0.16F}, {0.08F, 0.06F, -5, 0.16F}};
    case Cue::Win:
        return {{0, 0.25F, 3, 0.22F},
                {0.1F, 0.25F, 7, 0.22F},
                {0.2F, 0.25F, 10, 0.22F},
                {0.3F, 0.6F, 15, 0.22F},
                {0.3F, 0.6F, 7, 0.1F}};
    case Cue::Star:
        return {{0, 0.3F, 22, 0.12F}, {0.04F, 0.3F, 27, 0.08F}};
    case Cue::Tick:
        return {{0, 0.04F, 12, 0.3F}, {0.14F, 0.04F, 7, 0.2F}};
    case Cue::Loss:
        return {{0, 0.3F, -2, 0.22F}, {0.18F, 0.3F, -5, 0.22F}, {0.36F, 0.55F, -9, 0.24F}};
    }
    return {};
}

} // namespace

std::vector<std::int16_t> synthesise(Cue cue, int volume) {
    constexpr float attackSeconds = 0.006F;
    const float fullScale = 32767 * toFloat(volume) / 100;
    std::vector<std::int16_t> samples;
    for (const Note& note : tuneOf(cue)) {
        const auto first = static_cast<std::size_t>(note.start * sampleRate);
        const auto count = static_cast<std::size_t>(note.seconds * sampleRate);
        const float pitch = 2 * pi * 440 * std::exp2(note.semitones / 12);
        samples.resize(std::max(samples.size(), first + count));
        for (std::size_t i = 0; i < count; ++i) {
            const float time = toFloat(i) / sampleRate;
            const float fading = 1 - time / note.seconds;
            const float envelope = std::min(1.0F, time / attackSeconds) * fading * fading;
            const float wave = std::sin(pitch * time) + 0.2F * fading * fading * std::sin(4 * pitch * time);
            samples[first + i] = static_cast<std::int16_t>(toFloat(samples[first + i]) +
                                                           wave * envelope * note.loudness * fullScale);
        }
    }
    return samples;
}

} // namespace hangman::ui
