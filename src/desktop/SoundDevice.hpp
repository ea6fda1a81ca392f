#pragma once

#include "ui/Frame.hpp"

#include <memory>

namespace hangman::desktop {

// The system's sound device. It opens at the first cue, which can be slow, and stays open until destroyed.
class SoundDevice {
public:
    SoundDevice();
    SoundDevice(const SoundDevice&) = delete;
    SoundDevice& operator=(const SoundDevice&) = delete;
    ~SoundDevice();

    // Returns without waiting for the cue to end. The result is false if trying again would not help.
    bool play(ui::Cue cue, int volume);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace hangman::desktop
