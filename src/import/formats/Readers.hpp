#pragma once

#include "import/Sheet.hpp"
#include "storage/Json.hpp"
#include "words/Library.hpp"

// There is a reader for each format. They throw an Error whose text completes the caller's sentence.
namespace hangman {

// Reads plain text, CSV, Markdown, flash cards and spelling dictionaries. The text may set `shape`.
Sheet sheetOfText(std::string_view content, std::optional<Shape>& shape, Library& library);
// Reads what listAsEditableText() writes.
Sheet sheetOfPlainLines(std::string_view content, std::size_t firstNumber);
Sheet sheetOfJson(const Json& root, const Languages& languages);
Sheet sheetOfKvtml(std::string_view content);

// Finds the lists in a Python or JavaScript program, or in loosely written JSON, if there are any.
std::optional<Json> literalsIn(std::string_view source);

} // namespace hangman
