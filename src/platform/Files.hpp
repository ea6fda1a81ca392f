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
// 0 if there is no such file. Any other failure throws, so that it is never taken for an empty file.
std::uintmax_t sizeOf(const Path& path);
// Sorted, and empty if the folder cannot be read. An empty extension lists everything.
std::vector<Path> listFolder(const Path& folder, std::string_view extension = {});
// `wanted` if it is free, or else "name 2.ext", "name 3.ext" and so on.
Path freePath(const Path& wanted);

// A name that is safe on every system, and that a command cannot take for a flag.
std::string safeFileName(std::string_view wanted);

std::string readFile(const Path& path, std::uintmax_t from = 0, std::size_t atMost = std::string::npos);

enum class Durability {
    SurvivesKill,     // for what can be rebuilt or is written at every key press
    SurvivesPowerCut, // waits for the disk
};
// By temporary file and rename, so the file is always whole.
void writeFile(const Path& path, std::string_view content, Durability durability);
// Waits for the disk. On failure the file is left as it was.
void appendToFile(const Path& path, std::string_view content);
void moveFile(const Path& from, const Path& to);
void removePath(const Path& path);

} // namespace hangman
