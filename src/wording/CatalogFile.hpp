#pragma once

#include "core/Catalog.hpp"
#include "platform/Files.hpp"

#include <optional>

namespace hangman {

// Lists English and each language that has a catalog.
std::vector<std::string> catalogLanguages(const Path& resources);
// Returns the one of `codes` that best suits a locale: "pt_BR" if there is such a catalog, or else "pt".
std::optional<std::string> catalogSuiting(std::string_view locale, const std::vector<std::string>& codes);
// English needs no file, and is used if a catalog is damaged. For a language with no catalog it throws Error,
// which lists the available codes.
Catalog loadCatalog(const Path& resources, std::string_view language);

} // namespace hangman
