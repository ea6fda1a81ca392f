#pragma once

#include "ui/Frame.hpp"

namespace hangman::print {

// Each picture becomes a page, with its window size taken as points. Text stays text. Throws Error.
std::string pdfOf(const std::vector<ui::Picture>& pages, const std::string& title, ui::Fonts& fonts);

} // namespace hangman::print
