#pragma once

#include "core/Catalog.hpp"

#include <memory>
#include <stdexcept>

namespace hangman {

// A problem that the user can act on. They are shown reason(), and what() is the same text in English.
class Error : public std::runtime_error {
public:
    explicit Error(Phrase reason)
        : std::runtime_error(inEnglish(reason)), m_reason(std::make_shared<const Phrase>(std::move(reason))) {
    }

    const Phrase& reason() const { return *m_reason; }

private:
    std::shared_ptr<const Phrase> m_reason; // It is shared because copying an exception must not throw.
};

// An Error caused by what a file holds, or by its absence.
class FileError : public Error {
public:
    using Error::Error;
};

} // namespace hangman
