#pragma once

#include "words/Library.hpp"

namespace hangman {

// A user's choices, by folded word: an emoji, or `noPicture`.
using PictureChoices = std::map<std::string, std::string>;

// Gives each entry that has no picture the one for its word, if there is one, and obeys `noPicture`.
void givePictures(WordList& list, Library& library);
// Returns the entries to store, with only those pictures that givePictures() would not give again.
std::vector<Entry> withOwnPicturesOnly(const WordList& list, Library& library);
PictureChoices pictureChoicesOf(const WordList& list, Library& library);

// A picture, with all the words that it shows.
struct NamedPicture {
    std::string emoji;
    std::vector<std::string> names;
};
// Lists the pictures named in this language first, and then the rest under their English names.
std::vector<NamedPicture> allPictures(const std::string& language, Library& library);

} // namespace hangman
