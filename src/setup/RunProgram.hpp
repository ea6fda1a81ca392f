#pragma once

#include "core/Catalog.hpp"
#include "setup/Environment.hpp"

namespace hangman {

constexpr std::string_view uiLanguageFlag = "--ui-language";

// Runs a program and returns its exit code. Any fatal error, even lack of memory, goes to `complain`.
int runProgram(void (*complain)(const std::string&), Audience audience, int argc, char** argv,
               const std::function<int(const std::vector<std::string>&, const Catalog&)>& run);

} // namespace hangman
