#include "platform/Terminal.hpp"

#include <array>
#include <cerrno>
#include <cstdlib>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

namespace hangman::terminal {

bool isInteractive() {
    return isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0;
}

bool enableEscapes() {
    const char* term = std::getenv("TERM");
    return isatty(STDOUT_FILENO) != 0 && (term == nullptr || std::string_view(term) != "dumb");
}

std::optional<std::string> read(std::optional<std::chrono::milliseconds> timeout) {
    std::array<char, 4096> buffer{};
    while (true) {
        pollfd input{STDIN_FILENO, POLLIN, 0};
        if (timeout && poll(&input, 1, static_cast<int>(timeout->count())) <= 0)
            return std::nullopt;
        const auto count = ::read(STDIN_FILENO, buffer.data(), buffer.size());
        if (count >= 0 || errno != EINTR)
            return std::string(buffer.data(), count > 0 ? static_cast<std::size_t>(count) : 0);
    }
}

void dropHalfTypedLine() {
    tcflush(STDIN_FILENO, TCIFLUSH);
}

} // namespace hangman::terminal
