#pragma once

#include <stdexcept>

namespace hangman {

// A problem that the user can act on. Its message is shown as it is.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// An Error caused by what a file holds, or by its absence.
class FileError : public Error {
public:
    using Error::Error;
};

} // namespace hangman
