#pragma once

#include "import/formats/ListText.hpp"
#include "import/formats/office/Archive.hpp"

// These turn a document into an OfficePage's text. The text of their Errors completes the caller's sentence.
namespace hangman {

// `root` is the outermost element of the package's main part.
std::string textOfDocx(Archive& archive, const std::string& mainPart, pugi::xml_node root);
std::string textOfXlsx(Archive& archive, const std::string& mainPart, pugi::xml_node root);
// Reads both .odt and .ods.
ListText textOfOpenDocument(Archive& archive);

} // namespace hangman
