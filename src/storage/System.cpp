#include "storage/System.hpp"

#include <array>
#include <cerrno>
#include <cstdlib>
#include <fcntl.h>
#include <unistd.h>
#include <utility>

#ifdef _WIN32
#include <windows.h>

#include <io.h>
#include <shellapi.h>
#else
#include <sys/file.h>
#endif
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

namespace hangman {
namespace {

#ifdef _WIN32
int openForWriting(const Path& path) {
    return _wopen(path.c_str(), _O_RDWR | _O_CREAT | _O_NOINHERIT, 0666);
}

Path folderFromEnvironment(const char* name) {
    const wchar_t* value = _wgetenv(Path(name).c_str());
    return value != nullptr ? value : L"";
}
#else
int openForWriting(const Path& path) {
    return open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
}

Path folderFromEnvironment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}
#endif

} // namespace

long processId() {
    return getpid();
}

bool flushToDisk(const Path& path) {
    const int descriptor = openForWriting(path);
    if (descriptor < 0)
        return false;
#ifdef _WIN32
    const bool flushed = _commit(descriptor) == 0;
#else
    // Some network file systems cannot flush, which is no reason to refuse a save.
    const bool flushed = fsync(descriptor) == 0 || errno == EINVAL;
#endif
    close(descriptor);
    return flushed;
}

Path executablePath() {
    std::error_code ignored;
#if defined(_WIN32)
    std::wstring path(32768, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
    return std::filesystem::absolute(path, ignored);
#elif defined(__APPLE__)
    std::array<char, 4096> path{};
    auto size = static_cast<std::uint32_t>(path.size());
    _NSGetExecutablePath(path.data(), &size);
    return std::filesystem::canonical(path.data(), ignored);
#else
    return std::filesystem::read_symlink("/proc/self/exe", ignored);
#endif
}

Path homeFolder() {
#ifdef _WIN32
    const Path home = folderFromEnvironment("USERPROFILE");
#else
    const Path home = folderFromEnvironment("HOME");
#endif
    return home.empty() ? Path(".") : home;
}

Path userDataFolder() {
#if defined(_WIN32)
    const Path appData = folderFromEnvironment("APPDATA");
    return (appData.empty() ? homeFolder() : appData) / "Hangman";
#elif defined(__APPLE__)
    return homeFolder() / "Library" / "Application Support" / "Hangman";
#else
    const Path xdg = folderFromEnvironment("XDG_DATA_HOME");
    return (xdg.is_absolute() ? xdg : homeFolder() / ".local" / "share") / "hangman";
#endif
}

std::vector<Path> drives() {
    std::vector<Path> roots;
#ifdef _WIN32
    for (char letter = 'A'; letter <= 'Z'; ++letter)
        if ((GetLogicalDrives() >> (letter - 'A') & 1U) != 0)
            roots.emplace_back(letter + std::string(":\\"));
#endif
    return roots;
}

std::vector<std::string> programArguments(int argc, [[maybe_unused]] char** argv) {
#ifdef _WIN32
    // argv is in the ANSI code page, which loses most letters.
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &argc);
    std::vector<std::string> arguments;
    for (int i = 1; i < argc; ++i)
        arguments.push_back(pathText(wide[i]));
    LocalFree(wide);
    return arguments;
#else
    return {argv + std::min(argc, 1), argv + argc};
#endif
}

FileLock::FileLock(const Path& path) {
    std::error_code ignored;
    std::filesystem::create_directories(path.parent_path(), ignored);
    m_descriptor = openForWriting(path);
}

bool FileLock::take(Patience patience) const {
    if (m_descriptor < 0)
        return true;
#ifdef _WIN32
    OVERLAPPED start{};
    const DWORD flags =
        LOCKFILE_EXCLUSIVE_LOCK | (patience == Patience::Wait ? 0 : LOCKFILE_FAIL_IMMEDIATELY);
    return LockFileEx(reinterpret_cast<HANDLE>(_get_osfhandle(m_descriptor)), flags, 0, 1, 0, &start) != 0;
#else
    while (flock(m_descriptor, patience == Patience::Wait ? LOCK_EX : LOCK_EX | LOCK_NB) != 0)
        if (errno != EINTR)
            return errno != EWOULDBLOCK;
    return true;
#endif
}

FileLock FileLock::wait(const Path& path) {
    FileLock lock(path);
    lock.take(Patience::Wait);
    return lock;
}

std::optional<FileLock> FileLock::tryTake(const Path& path) {
    FileLock lock(path);
    return lock.take(Patience::GiveUp) ? std::optional(std::move(lock)) : std::nullopt;
}

FileLock::FileLock(FileLock&& other) noexcept : m_descriptor(std::exchange(other.m_descriptor, -1)) {}

FileLock& FileLock::operator=(FileLock&& other) noexcept {
    std::swap(m_descriptor, other.m_descriptor);
    return *this;
}

FileLock::~FileLock() {
    if (m_descriptor >= 0)
        close(m_descriptor);
}

} // namespace hangman
