#include "platform/System.hpp"

#include "core/Error.hpp"
#include "core/Text.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <cstdlib>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

namespace hangman {
namespace {

Path folderFromEnvironment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

// Reads XDG_DOCUMENTS_DIR from the desktop's user-dirs.dirs file.
std::string documentsInUserDirs() {
    constexpr std::string_view key = "XDG_DOCUMENTS_DIR=\"";
    const Path config = folderFromEnvironment("XDG_CONFIG_HOME");
    std::string content;
    try {
        content = readFile((config.is_absolute() ? config : homeFolder() / ".config") / "user-dirs.dirs");
    } catch (const FileError&) {
        return {};
    }
    std::string folder;
    for (const std::string_view whole : text::split(content, '\n')) {
        const std::string_view line = text::trim(whole);
        if (!line.starts_with(key))
            continue;
        folder.clear();
        for (std::size_t i = key.size(); i + 1 < line.size() && line[i] != '"'; ++i)
            folder += line[line[i] == '\\' ? ++i : i];
    }
    return folder;
}

} // namespace

long processId() {
    return getpid();
}

bool flushToDisk(const Path& path) {
    const int descriptor = open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (descriptor < 0)
        return false;
    // Some network file systems cannot flush, which is no reason to refuse a save.
    const bool flushed = fsync(descriptor) == 0 || errno == EINVAL;
    close(descriptor);
    return flushed;
}

void flushFolder(const Path& folder) {
    if (const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC); descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

bool isTransientFileError(std::error_code error) {
    return error == std::errc::device_or_resource_busy;
}

std::optional<std::string> readPipe(const Path& path, std::size_t atMost) {
    constexpr int millisecondsForWriterToCome = 1000;
    constexpr int millisecondsOfSilence = 10'000;
    // An ordinary open would wait for a writer for ever.
    pollfd pipe{open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC), POLLIN, 0};
    if (pipe.fd < 0)
        return std::nullopt;
    std::optional<std::string> content = "";
    std::array<char, 16384> piece{};
    poll(&pipe, 1, millisecondsForWriterToCome);
    while (content && content->size() < atMost) {
        const auto count = read(pipe.fd, piece.data(), std::min(piece.size(), atMost - content->size()));
        if (count == 0)
            break;
        if (count > 0)
            content->append(piece.data(), static_cast<std::size_t>(count));
        else if (errno != EAGAIN || poll(&pipe, 1, millisecondsOfSilence) <= 0)
            content.reset();
    }
    close(pipe.fd);
    return content && content->empty() ? std::nullopt : content;
}

Path executablePath() {
    std::error_code ignored;
#ifdef __APPLE__
    std::array<char, 4096> path{};
    auto size = static_cast<std::uint32_t>(path.size());
    _NSGetExecutablePath(path.data(), &size);
    return std::filesystem::canonical(path.data(), ignored);
#else
    return std::filesystem::read_symlink("/proc/self/exe", ignored);
#endif
}

Path wholePath(const Path& path) {
    std::error_code ignored;
    return std::filesystem::absolute(path, ignored).lexically_normal();
}

Path homeFolder() {
    const Path home = folderFromEnvironment("HOME");
    return home.empty() ? Path(".") : home;
}

Path userDataFolder() {
#ifdef __APPLE__
    return homeFolder() / "Library" / "Application Support" / "Hangman";
#else
    const Path xdg = folderFromEnvironment("XDG_DATA_HOME");
    return (xdg.is_absolute() ? xdg : homeFolder() / ".local" / "share") / "hangman";
#endif
}

Path documentsFolder() {
    constexpr std::string_view home = "$HOME/";
    for (const std::string& named : {folderFromEnvironment("XDG_DOCUMENTS_DIR").string(),
                                     documentsInUserDirs(), std::string("Documents")}) {
        Path folder = homeFolder() / named.substr(named.starts_with(home) ? home.size() : 0);
        if (!named.empty() && pathExists(folder))
            return folder;
    }
    return homeFolder();
}

std::vector<Path> drives() {
    return {};
}

std::vector<std::string> programArguments(int argc, char** argv) {
    return {argv + std::min(argc, 1), argv + argc};
}

void printOn(std::FILE* stream, std::string_view utf8) {
    std::fwrite(utf8.data(), 1, utf8.size(), stream);
}

} // namespace hangman
