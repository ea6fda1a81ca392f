#pragma once

#include "modes/lists/ListMode.hpp"

namespace hangman {

// Practice repeats the words that a summary shows as missed, until each has been won.
Summary withOfferOfPractice(Summary summary, const Deal& last, const ListSetup& setup);
SharedMode readPractice(const Fields& file);

} // namespace hangman
