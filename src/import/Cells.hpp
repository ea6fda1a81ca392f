#pragma once

#include "words/Library.hpp"

// These test what a cell or a line looks like.
namespace hangman {

// Splits a cell at spaces, and keeps the parts that have a letter.
std::vector<std::string_view> wordsOf(std::string_view cell);
std::size_t countWords(std::string_view cell);
bool hasLetter(std::string_view cell);
// Whether most of its letters can be drawn.
bool canBeDrawn(std::string_view cell);
bool isCapitalised(std::string_view cell);
// Whether it is a word's ending, as a dictionary writes it: "-en" or "¨e".
bool isEnding(std::string_view cell);
bool isShouted(std::string_view cell);
// Whether it is short enough to be a word of a spelling list.
bool isBrief(std::string_view cell);
bool endsSentence(std::string_view cell);
// How much a text looks like something to guess, from 0 to 1.
double likenessToWord(std::string_view text);
// Below this likeness, a text is more likely a sentence or a line that was not split.
constexpr double wordlike = 0.6;
// Whether it is an address, a file name, a sound or a pronunciation.
bool isReference(std::string_view cell);

// Returns the share of these cells that are English.
double englishShare(const std::vector<std::string_view>& cells, Library& library);
// Whether one side is plainly in another language or script than the other.
bool differInLanguage(const std::vector<std::string_view>& left, const std::vector<std::string_view>& right,
                      Library& library);

} // namespace hangman
