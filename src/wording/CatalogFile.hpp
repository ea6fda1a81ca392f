#pragma once

#include "core/Catalog.hpp"
#include "platform/Files.hpp"

#include <optional>

// gettext's own library is not used to read these: it goes by the process's locale, which must then
// be installed, and Windows has no such library.
namespace hangman {

// From the bytes of a .mo file; empty if they are damaged.
std::optional<Catalog> readCatalog(std::string_view bytes);
// English, and each language that has a catalog.
std::vector<std::string> catalogLanguages(const Path& resources);
// The catalog for a language code. English needs no file, and stands in for a damaged one.
// Throws Error, which lists the codes, for a language that has none.
Catalog loadCatalog(const Path& resources, std::string_view language);

} // namespace hangman
