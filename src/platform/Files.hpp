#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

// Functions that read or write throw FileError, naming the file and the cause.
namespace hangman {

using Path = std::filesystem::path;

// Windows paths are not UTF-8, so every conversion goes through these two.
Path pathFrom(std::string_view utf8);
std::string pathText(const Path& path);

bool pathExists(const Path& path);
// Returns 0 if there is no such file. Any other failure throws, so it is never mistaken for an empty file.
std::uintmax_t sizeOf(const Path& path);
// The result is sorted, and is empty if the folder cannot be read. An empty extension lists everything.
std::vector<Path> listFolder(const Path& folder, std::string_view extension = {});
// Returns `wanted` if no such file exists, or else "name 2.ext", "name 3.ext" and so on.
Path freePath(const Path& wanted);

// Returns a name that is safe on every system, and that a command cannot mistake for a flag.
std::string safeFileName(std::string_view wanted);

std::string readFile(const Path& path, std::uintmax_t from = 0, std::size_t atMost = std::string::npos);

enum class Durability {
    SurvivesKill,     // Use this for data that can be rebuilt or is written at every key press.
    SurvivesPowerCut, // The write waits for the disk.
};
// Writes a temporary file and renames it, so that the file is never half written.
void writeFile(const Path& path, std::string_view content, Durability durability);
// Waits for the disk. On failure the file is left as it was.
void appendToFile(const Path& path, std::string_view content);
void makeFolder(const Path& folder);
void moveFile(const Path& from, const Path& to);
void removePath(const Path& path);

} // namespace hangman
