#pragma once

#include "import/formats/office/Archive.hpp"

// These turn a document into an OfficePage's text. The text of their Errors completes the caller's sentence.
namespace hangman {

std::string textOfDocx(Archive& archive);
std::string textOfXlsx(Archive& archive);
// Reads both .odt and .ods.
std::string textOfOpenDocument(Archive& archive);

} // namespace hangman
