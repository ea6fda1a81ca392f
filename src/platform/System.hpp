#pragma once

#include "platform/Files.hpp"

#include <cstdio>
#include <optional>

// What differs between operating systems, below the window and the terminal.
namespace hangman {

long processId();
bool flushToDisk(const Path& path);
// Until its folder is flushed too, a power cut can undo a file's new name. The change has been made either
// way, so a failure is not reported.
void flushFolder(const Path& folder);
// Whether an error is of the kind that another program's brief hold on a file causes.
bool isPassingObstacle(std::error_code error);
// Empty if nobody writes to the pipe, or its writer falls silent.
std::optional<std::string> readPipe(const Path& path, std::size_t atMost);

Path executablePath();
Path homeFolder();
Path userDataFolder();
// Wherever the user has had it put, and under whatever name; their home if they have none.
Path documentsFolder();
// The roots of Windows' drives; none elsewhere.
std::vector<Path> drives();

// The program's arguments as UTF-8, without its own name.
std::vector<std::string> programArguments(int argc, char** argv);
// To stdout or stderr. A terminal shows the letters, and a file or a pipe gets the very bytes.
void printOn(std::FILE* stream, std::string_view utf8);
// One line, with nothing in it that a terminal would obey.
void printError(std::string_view line);

} // namespace hangman
