#pragma once

#include <map>
#include <string>

namespace hangman::test {

// Returns the bytes of a zip file that holds these parts.
std::string zipOf(const std::map<std::string, std::string>& parts);

} // namespace hangman::test
