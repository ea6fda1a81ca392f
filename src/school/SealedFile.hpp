#pragma once

#include "storage/Json.hpp"

// Files that leave the data folder. Each has a checksum, so that a damaged one is never half read.
namespace hangman {

std::string sealed(const char* kind, int version, const Json& content);

struct Unsealed {
    std::string kind;
    Json content;
};
// Throws an Error whose text completes the caller's sentence. That is `ifForeign` for any other kind of file.
Unsealed unseal(std::string_view bytes, const std::vector<std::string>& kinds, int latestVersion,
                const Phrase& ifForeign);

} // namespace hangman
