#pragma once

#include "school/Classes.hpp"

// The part of a class's migration from format 1 that needs other files. storage/Formats.cpp has the rest.
namespace hangman {

// What each pupil was called in the register, by their id.
using RegisteredNames = std::map<std::string, std::string>;

// There are none if the class needs no upgrade.
std::optional<RegisteredNames> namesInOldClass(const Fields& fields);
// Gives each assignment its words, and each pupil their marks and their name in the register. It can be
// repeated. Throws FileError.
void finishUpgrade(SchoolClass& schoolClass, const RegisteredNames& names, Classes& classes, Store& store);

} // namespace hangman
