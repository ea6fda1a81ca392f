#pragma once

#include "words/WordList.hpp"

namespace hangman {

// One file of words that come with the game.
struct Pack {
    std::string title;
    std::string icon;
    std::string credit;
    std::vector<Entry> entries; // An entry with no category of its own gets the title.
};

// These throw FileError.
Pack readPack(const Path& file);
// Each picture's name in one language, by its emoji.
using PictureNames = std::map<std::string, std::string>;
PictureNames readPictureNames(const Path& file);
// Maps each of the file's words that has been respelt to its old spelling.
std::map<std::string, std::string> readFormerSpellings(const Path& file);
// Makes a pack for each category, from the chosen pictures that have a name in `names`.
std::vector<Pack> packsOfPictures(const Path& choice, const PictureNames& names);

} // namespace hangman
