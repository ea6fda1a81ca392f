#pragma once

#include "import/Sheet.hpp"
#include "storage/Json.hpp"
#include "words/Library.hpp"

// The readers of each format. They throw Error with the end of a sentence.
namespace hangman {

// Plain text, CSV, Markdown, flash cards and spelling dictionaries. `shape` gets any that the text names.
Sheet sheetOfText(std::string_view content, std::optional<Shape>& shape, Library& library);
// What listAsEditableText() writes.
Sheet sheetOfPlainLines(std::string_view content, std::size_t firstNumber);
Sheet sheetOfJson(const Json& root, const Languages& languages);
Sheet sheetOfKvtml(std::string_view content);

// The lists in a Python or JavaScript program, or in JSON that is written as loosely; empty if it has none.
std::optional<Json> literalsIn(std::string_view source);

} // namespace hangman
