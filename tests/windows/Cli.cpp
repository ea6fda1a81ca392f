#include "windows/Cli.hpp"

namespace hangman::test {
namespace {

struct Pipe {
    Pipe() {
        constexpr DWORD room = 1U << 20U;
        HANDLE from = nullptr;
        HANDLE to = nullptr;
        CreatePipe(&from, &to, nullptr, room);
        reading.reset(from);
        writing.reset(to);
    }

    Handle reading;
    Handle writing;
};

HANDLE inheritable(const Handle& handle) {
    SetHandleInformation(handle.get(), HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    return handle.get();
}

} // namespace

Cli::Cli(const Path& dataFolder, const std::string& arguments, Streams streams) {
    Pipe in;
    Pipe out;
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    std::vector<char> attributes(size);
    STARTUPINFOEXW start{{.cb = sizeof start, .dwFlags = STARTF_USESTDHANDLES},
                         reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data())};
    InitializeProcThreadAttributeList(start.lpAttributeList, 1, 0, &size);
    if (streams == Streams::Console) {
        REQUIRE(CreatePseudoConsole({100, 50}, in.reading.get(), out.writing.get(), 0, &m_console) == S_OK);
        UpdateProcThreadAttribute(start.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_PSEUDOCONSOLE, m_console,
                                  sizeof m_console, nullptr, nullptr);
    } else {
        start.StartupInfo.hStdInput = inheritable(in.reading);
        start.StartupInfo.hStdOutput = start.StartupInfo.hStdError = inheritable(out.writing);
    }
    std::wstring line = pathFrom("\"" HANGMAN_BIN "/hangman-cli.exe\" --data-dir \"" + pathText(dataFolder) +
                                 "\" " + arguments);
    if (streams == Streams::Console)
        line.insert(0, pathFrom("\"" HANGMAN_BIN "/in-console.exe\" "));
    PROCESS_INFORMATION started{};
    const bool running =
        CreateProcessW(nullptr, line.data(), nullptr, nullptr, streams == Streams::Pipes,
                       EXTENDED_STARTUPINFO_PRESENT, nullptr, nullptr, &start.StartupInfo, &started) != 0;
    DeleteProcThreadAttributeList(start.lpAttributeList);
    REQUIRE(running);
    CloseHandle(started.hThread);
    m_process.reset(started.hProcess);
    m_input = std::move(in.writing);
    m_output = std::move(out.reading);
}

Cli::~Cli() {
    TerminateProcess(m_process.get(), EXIT_FAILURE);
    wait();
    m_output.reset();
    if (m_console != nullptr)
        ClosePseudoConsole(m_console);
}

void Cli::type(std::string_view utf8) const {
    DWORD written = 0;
    WriteFile(m_input.get(), utf8.data(), static_cast<DWORD>(utf8.size()), &written, nullptr);
}

const std::string& Cli::output() {
    DWORD count = 0;
    if (PeekNamedPipe(m_output.get(), nullptr, 0, nullptr, &count, nullptr) != 0 && count > 0) {
        std::string bytes(count, '\0');
        ReadFile(m_output.get(), bytes.data(), count, &count, nullptr);
        m_seen.append(bytes, 0, count);
    }
    return m_seen;
}

bool Cli::shows(std::string_view text) {
    const bool shown = eventually([&] { return output().find(text) != std::string::npos; });
    if (!shown)
        UNSCOPED_INFO(m_seen);
    return shown;
}

int Cli::wait() const {
    constexpr DWORD patience = 30'000;
    WaitForSingleObject(m_process.get(), patience);
    DWORD code = 0;
    GetExitCodeProcess(m_process.get(), &code);
    return static_cast<int>(code);
}

} // namespace hangman::test
