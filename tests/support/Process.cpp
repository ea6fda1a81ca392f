#include "support/Process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

namespace hangman::test {

Process::Process(const Command& command, const std::optional<std::string>& input) {
    if (input)
        m_folder.write("in", *input);
    else
        mkfifo((m_folder / "in").c_str(), 0600);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, (m_folder / "in").c_str(), O_RDWR, 0);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, (m_folder / "out").c_str(), O_WRONLY | O_CREAT,
                                     0600);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, (m_folder / "err").c_str(), O_WRONLY | O_CREAT,
                                     0600);
    Command words = command;
    std::vector<char*> argv;
    for (std::string& word : words)
        argv.push_back(word.data());
    argv.push_back(nullptr);
    const int error = posix_spawnp(&m_id, argv[0], &actions, nullptr, argv.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0)
        throw std::system_error(error, std::generic_category(), command[0]);
}

int Process::wait() {
    if (int status = 0; !m_exitCode) {
        waitpid(m_id, &status, 0);
        m_exitCode = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
    return *m_exitCode;
}

int Process::stop(int signal) {
    if (!m_exitCode)
        kill(m_id, signal);
    return wait();
}

Finished runToEnd(const Command& command, const std::string& input) {
    Process process(command, input);
    const int exitCode = process.wait();
    return {exitCode, process.output(), process.errors()};
}

Command program(const std::string& name, const Path& dataFolder, const Command& arguments) {
    Command command{pathText(Path(HANGMAN_BIN) / name), "--data-dir", pathText(dataFolder)};
    command.insert(command.end(), arguments.begin(), arguments.end());
    return command;
}

} // namespace hangman::test
