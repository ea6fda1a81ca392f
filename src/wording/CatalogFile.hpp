#pragma once

#include "core/Catalog.hpp"
#include "platform/Files.hpp"

namespace hangman {

// Lists English and each language that has a catalog.
std::vector<std::string> catalogLanguages(const Path& resources);
// English needs no file, and is used if a catalog is damaged. For a language with no catalog it throws Error,
// which lists the available codes.
Catalog loadCatalog(const Path& resources, std::string_view language);

} // namespace hangman
