#pragma once

#include "ui/Frame.hpp"

namespace hangman::ui {

constexpr unsigned sampleRate = 22050;

// Returns mono samples of a few soft, marimba-like notes. The volume is from 0 to 100.
std::vector<std::int16_t> synthesise(Cue cue, int volume);

} // namespace hangman::ui
