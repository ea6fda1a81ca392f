#include "platform/posix/Program.hpp"

#include "platform/posix/Spawn.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>

namespace hangman {
namespace {

struct Pipe {
    Pipe() {
        if (pipe(ends.data()) != 0)
            ends = {-1, -1};
    }
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;
    ~Pipe() {
        for (const int end : ends)
            if (end >= 0)
                close(end);
    }

    std::array<int, 2> ends{};
};

} // namespace

Program::Program(std::vector<std::string> command, const std::string& input) {
    const Pipe in;
    Pipe out;
    // The input is written before the program starts, so that an early exit cannot break the pipe.
    fcntl(in.ends[1], F_SETFL, O_NONBLOCK);
    if (out.ends[0] < 0 || write(in.ends[1], input.data(), input.size()) != std::ssize(input))
        return;
    std::swap(m_pipe, out.ends[0]);
    fcntl(m_pipe, F_SETFL, O_NONBLOCK);

    if (const auto process = spawn(std::move(command), in.ends[0], out.ends[1])) {
        m_process = *process;
        m_exitCode.reset();
    }
}

Program::~Program() {
    if (!m_exitCode) {
        kill(m_process, SIGKILL);
        waitpid(m_process, nullptr, 0);
    }
    if (m_pipe >= 0)
        close(m_pipe);
}

std::optional<int> Program::exitCode() {
    constexpr std::size_t mostOutput = std::size_t{1} << 20U;
    if (m_exitCode)
        return m_exitCode;
    int status = 0;
    if (const pid_t ended = waitpid(m_process, &status, WNOHANG); ended != 0)
        m_exitCode = ended > 0 && WIFEXITED(status) ? WEXITSTATUS(status) : neverRan;
    std::array<char, 4096> bytes{};
    for (ssize_t length = 0;
         m_output.size() < mostOutput && (length = read(m_pipe, bytes.data(), bytes.size())) > 0;)
        m_output.append(bytes.data(), static_cast<std::size_t>(length));
    return m_exitCode;
}

} // namespace hangman
