#pragma once

#include "import/formats/office/Archive.hpp"

// These give a document as an OfficePage's text, and throw Error with the end of a sentence.
namespace hangman {

std::string textOfDocx(Archive& archive);
std::string textOfXlsx(Archive& archive);
// Both .odt and .ods.
std::string textOfOpenDocument(Archive& archive);

} // namespace hangman
