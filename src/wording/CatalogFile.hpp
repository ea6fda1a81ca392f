#pragma once

#include "core/Catalog.hpp"
#include "platform/Files.hpp"

namespace hangman {

// English, and each language that has a catalog.
std::vector<std::string> catalogLanguages(const Path& resources);
// English needs no file, and stands in for a damaged one. Throws Error, which lists the codes, for a
// language that has no catalog.
Catalog loadCatalog(const Path& resources, std::string_view language);

} // namespace hangman
