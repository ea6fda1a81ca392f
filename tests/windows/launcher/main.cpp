// Runs the rest of its command line with the console as its standard streams, because Wine does not set those
// for a pseudo-console. This program's own name must be in quotes.
#include <cstdlib>
#include <string>

#include <windows.h>

namespace {

HANDLE openConsole(const wchar_t* end) {
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    return CreateFileW(end, GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, &inherited,
                       OPEN_EXISTING, 0, nullptr);
}

} // namespace

int main() {
    std::wstring line = GetCommandLineW();
    line.erase(0, line.find(L"\" ") + 2);
    STARTUPINFOW start{.cb = sizeof start, .dwFlags = STARTF_USESTDHANDLES};
    start.hStdInput = openConsole(L"CONIN$");
    start.hStdOutput = start.hStdError = openConsole(L"CONOUT$");
    PROCESS_INFORMATION started{};
    if (CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &start, &started) ==
        0)
        return EXIT_FAILURE;
    WaitForSingleObject(started.hProcess, INFINITE);
}
