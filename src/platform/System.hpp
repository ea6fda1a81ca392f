#pragma once

#include "platform/Files.hpp"

#include <cstdio>
#include <optional>

// These functions differ between operating systems. The window and the terminal have their own headers.
namespace hangman {

long processId();
bool flushToDisk(const Path& path);
// Until its folder is flushed too, a power cut can undo a file's new name. The change has been made either
// way, so a failure is not reported.
void flushFolder(const Path& folder);
// Whether the error could come from another program briefly holding the file.
bool isTransientFileError(std::error_code error);
// Returns nothing if the pipe has no writer, or if its writer stops sending.
std::optional<std::string> readPipe(const Path& path, std::size_t atMost);

// Returns the path from its root, with no "." or ".." in it. MinGW's own functions break \\server\share.
Path wholePath(const Path& path);
Path executablePath();
Path homeFolder();
Path userDataFolder();
// Finds the Documents folder even if it was moved or renamed. Falls back on the home folder.
Path documentsFolder();
// Returns the roots of the drives on Windows, and nothing on other systems.
std::vector<Path> drives();

// Returns the program's arguments as UTF-8, without the program's name.
std::vector<std::string> programArguments(int argc, char** argv);
// Prints to stdout or stderr. A terminal shows the right letters, and a file or a pipe gets the exact bytes.
void printOn(std::FILE* stream, std::string_view utf8);
// Prints one line, with any control characters made harmless.
void printError(std::string_view line);

} // namespace hangman
