#pragma once

#include <pugixml.hpp>

#include <string>
#include <string_view>

namespace hangman {

// Throws Error, with the end of a sentence, if it has a mistake or is nested deeper than `maxDepth`.
pugi::xml_document parseXml(std::string_view content, int maxDepth);

// These go by names less their prefixes, which each program chooses for itself.
std::string_view nameOf(pugi::xml_node node);
pugi::xml_node childOf(pugi::xml_node node, std::string_view name);
pugi::xml_attribute attributeOf(pugi::xml_node node, std::string_view name);
bool hasDescendant(pugi::xml_node node, std::string_view name);

// Comments may cut an element's text into several pieces.
std::string textOf(pugi::xml_node element);

} // namespace hangman
