#pragma once

#include "game/Mode.hpp"

namespace hangman {

constexpr std::string_view firstWordsModeName = "first-words";

// Deals a pictured word that suits how the child is getting on. All but a few keys are struck out.
Deal dealFirstWord(const Dealer& dealer);
SharedMode readFirstWords(const Fields& file);

} // namespace hangman
