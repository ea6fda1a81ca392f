#pragma once

#include "core/Entry.hpp"

#include <vector>

// These handle the markup that other programs put in text: bullets, HTML, Markdown and Anki's clozes.
namespace hangman {

// Returns the length of a line's bullet or number and the space around it, or 0 if it has none.
std::size_t bulletLength(std::string_view line);

bool holdsHtml(std::string_view content);
// Drops tags and sounds, and resolves entities.
std::string withoutHtml(std::string_view html);

// Text counts as Markdown only if it has a heading, a table, a link, code or bold type.
bool isMarkdown(std::string_view content);
// Drops emphasis and the targets of links.
std::string withoutMarkdown(std::string_view cell);

bool holdsCloze(std::string_view cell);
std::string withClozesFilled(std::string_view cell);
// Makes an entry for each cloze (Anki's fill-in blank). The clue is the sentence with that word blanked.
std::vector<Entry> entriesOfClozes(std::string_view cell);

} // namespace hangman
