#pragma once

namespace hangman {

// How a figure or an opponent feels about the round.
enum class Mood { Calm, Uneasy, Worried, Lost, Won };

} // namespace hangman
