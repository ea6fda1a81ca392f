#include "platform/Terminal.hpp"

#include <array>
#include <future>
#include <thread>

#include <windows.h>

namespace hangman::terminal {
namespace {

// Windows cannot wait for a line with a time limit, so each read runs on a thread and may outlast the wait.
std::future<std::string> unfinishedRead;

bool isConsole(DWORD stream) {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(stream), &mode) != 0;
}

std::string readFromFile() {
    std::array<char, 4096> bytes{};
    DWORD count = 0;
    ReadFile(GetStdHandle(STD_INPUT_HANDLE), bytes.data(), bytes.size(), &count, nullptr);
    return {bytes.data(), count};
}

// Reads UTF-16, because reading bytes from a console gives zeros for letters outside ASCII.
std::string readFromConsole() {
    constexpr wchar_t controlZ = 0x1A;
    std::array<wchar_t, 4096> line{};
    DWORD count = 0;
    // Ctrl+C makes a read return nothing just before it ends the program. That is not the end of input.
    while (count == 0)
        if (ReadConsoleW(GetStdHandle(STD_INPUT_HANDLE), line.data(), line.size(), &count, nullptr) == 0)
            return {};
    if (line[0] == controlZ)
        return {};
    std::string utf8(3 * count, '\0');
    utf8.resize(WideCharToMultiByte(CP_UTF8, 0, line.data(), static_cast<int>(count), utf8.data(),
                                    static_cast<int>(utf8.size()), nullptr, nullptr));
    return utf8;
}

void pressEnter() {
    INPUT_RECORD enter{KEY_EVENT};
    enter.Event.KeyEvent = {
        .bKeyDown = TRUE, .wRepeatCount = 1, .wVirtualKeyCode = VK_RETURN, .uChar = {L'\r'}};
    DWORD written = 0;
    WriteConsoleInputW(GetStdHandle(STD_INPUT_HANDLE), &enter, 1, &written);
}

} // namespace

bool isInteractive() {
    return isConsole(STD_INPUT_HANDLE) && isConsole(STD_OUTPUT_HANDLE);
}

bool enableEscapes() {
    DWORD mode = 0;
    HANDLE output = GetStdHandle(STD_OUTPUT_HANDLE);
    return GetConsoleMode(output, &mode) != 0 &&
           SetConsoleMode(output, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

std::optional<std::string> read(std::optional<std::chrono::milliseconds> timeout) {
    if (!unfinishedRead.valid()) {
        std::packaged_task task(isConsole(STD_INPUT_HANDLE) ? readFromConsole : readFromFile);
        unfinishedRead = task.get_future();
        std::thread(std::move(task)).detach();
    }
    if (timeout && unfinishedRead.wait_for(*timeout) == std::future_status::timeout)
        return std::nullopt;
    return unfinishedRead.get();
}

void dropHalfTypedLine() {
    if (!isConsole(STD_INPUT_HANDLE))
        return;
    // The console holds what has been typed until the line is ended.
    if (unfinishedRead.valid()) {
        pressEnter();
        unfinishedRead.get();
    }
    FlushConsoleInputBuffer(GetStdHandle(STD_INPUT_HANDLE));
}

} // namespace hangman::terminal
