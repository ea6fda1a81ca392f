#pragma once

#include <pugixml.hpp>

#include <string>
#include <string_view>

namespace hangman {

// Throws if the XML is malformed or deeper than `maxDepth`. The Error's text completes the caller's sentence.
pugi::xml_document parseXml(std::string_view content, int maxDepth);

// These ignore namespace prefixes, which each program chooses for itself.
std::string_view nameOf(pugi::xml_node node);
pugi::xml_node childOf(pugi::xml_node node, std::string_view name);
pugi::xml_attribute attributeOf(pugi::xml_node node, std::string_view name);
bool hasDescendant(pugi::xml_node node, std::string_view name);

// Comments may cut an element's text into several pieces.
std::string textOf(pugi::xml_node element);

} // namespace hangman
