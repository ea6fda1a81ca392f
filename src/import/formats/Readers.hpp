#pragma once

#include "import/Sheet.hpp"
#include "import/formats/Preamble.hpp"
#include "import/formats/Separator.hpp"
#include "storage/Json.hpp"
#include "words/Library.hpp"

// There is a reader for each format. They throw an Error whose text completes the caller's sentence.
namespace hangman {

// Reads plain text, CSV, Markdown, flash cards and spelling dictionaries, less their preamble.
Sheet sheetOfText(std::string_view content, const Preamble& preamble, const Separator& separator,
                  const ReadOptions& options);
// Reads what listAsEditableText() writes.
Sheet sheetOfPlainLines(std::string_view content, std::size_t firstNumber);
Sheet sheetOfJson(const Json& root, const Languages& languages);
Sheet sheetOfKvtml(std::string_view content);

// Finds the lists in a Python or JavaScript program, or in loosely written JSON, if there are any.
std::optional<Json> literalsIn(std::string_view source);

} // namespace hangman
