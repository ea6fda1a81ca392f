#include "platform/System.hpp"

#include <windows.h>

#include <fcntl.h>
#include <io.h>
#include <shellapi.h>
#include <shlobj.h>

namespace hangman {
namespace {

constexpr DWORD longestPath = 32768;

Path folderFromEnvironment(const wchar_t* name) {
    const wchar_t* value = _wgetenv(name);
    return value != nullptr ? value : L"";
}

} // namespace

long processId() {
    return static_cast<long>(GetCurrentProcessId());
}

bool flushToDisk(const Path& path) {
    const int descriptor = _wopen(path.c_str(), _O_WRONLY | _O_BINARY | _O_NOINHERIT);
    if (descriptor < 0)
        return false;
    const bool flushed = _commit(descriptor) == 0;
    _close(descriptor);
    return flushed;
}

void flushFolder(const Path& folder) {
    HANDLE handle =
        CreateFileW(folder.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                    nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (handle != INVALID_HANDLE_VALUE) {
        FlushFileBuffers(handle);
        CloseHandle(handle);
    }
}

// The standard library reports a sharing violation as permission_denied on open, and as io_error on rename.
bool isTransientFileError(std::error_code error) {
    return error == std::errc::permission_denied || error == std::errc::device_or_resource_busy ||
           error == std::errc::io_error;
}

// Windows has no such pipes in its file system.
std::optional<std::string> readPipe(const Path& /*path*/, std::size_t /*atMost*/) {
    return std::nullopt;
}

Path wholePath(const Path& path) {
    std::wstring whole(longestPath, L'\0');
    whole.resize(GetFullPathNameW(path.c_str(), longestPath, whole.data(), nullptr));
    return whole;
}

Path executablePath() {
    std::wstring path(longestPath, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
    // Wine names a program on a server as UNC\server\share, which is no path at all.
    if (path.starts_with(L"UNC\\"))
        path.replace(0, 3, L"\\");
    return wholePath(path);
}

Path homeFolder() {
    const Path home = folderFromEnvironment(L"USERPROFILE");
    return home.empty() ? Path(".") : home;
}

Path userDataFolder() {
    const Path appData = folderFromEnvironment(L"APPDATA");
    return (appData.empty() ? homeFolder() : appData) / "Hangman";
}

Path documentsFolder() {
    wchar_t* name = nullptr;
    const bool known = SHGetKnownFolderPath(FOLDERID_Documents, KF_FLAG_DEFAULT, nullptr, &name) == S_OK;
    Path folder = known ? Path(name) : homeFolder();
    CoTaskMemFree(name);
    return folder;
}

std::vector<Path> drives() {
    std::vector<Path> roots;
    for (char letter = 'A'; letter <= 'Z'; ++letter)
        if ((GetLogicalDrives() >> (letter - 'A') & 1U) != 0)
            roots.emplace_back(letter + std::string(":\\"));
    return roots;
}

// Before Windows 10 1903, argv is in a code page that loses most letters.
std::vector<std::string> programArguments(int argc, char** /*argv*/) {
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &argc);
    std::vector<std::string> arguments;
    for (int i = 1; i < argc; ++i)
        arguments.push_back(pathText(wide[i]));
    LocalFree(wide);
    return arguments;
}

void printOn(std::FILE* stream, std::string_view utf8) {
    const auto handle = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
    if (DWORD mode = 0; GetConsoleMode(handle, &mode) == 0) {
        // In text mode the \r\n of CSV would become \r\r\n.
        _setmode(_fileno(stream), _O_BINARY);
        std::fwrite(utf8.data(), 1, utf8.size(), stream);
        return;
    }
    // The text is written as UTF-16, since bytes would be read in the code page that the shell has set.
    std::wstring wide(utf8.size(), L'\0');
    const auto size = static_cast<int>(utf8.size());
    const int length = MultiByteToWideChar(CP_UTF8, 0, utf8.data(), size, wide.data(), size);
    DWORD written = 0;
    WriteConsoleW(handle, wide.data(), static_cast<DWORD>(length), &written, nullptr);
}

} // namespace hangman
