#pragma once

#include "core/Entry.hpp"

#include <vector>

// The marks that other programs put in text: bullets, HTML, Markdown and Anki's clozes.
namespace hangman {

// How much of a line is its bullet or number, with the space around that; 0 if it has none.
std::size_t bulletLength(std::string_view line);

bool holdsHtml(std::string_view content);
// Drops tags and sounds, and resolves entities.
std::string withoutHtml(std::string_view html);

// Whether a text has a heading, a table, a link, code or bold type. Any other is not taken for Markdown.
bool isMarkdown(std::string_view content);
// Drops emphasis and the targets of links.
std::string withoutMarkdown(std::string_view cell);

bool holdsCloze(std::string_view cell);
std::string withClozesFilled(std::string_view cell);
// An entry for each cloze, whose clue is the sentence with a blank in its place.
std::vector<Entry> entriesOfClozes(std::string_view cell);

} // namespace hangman
