#include "platform/posix/Spawn.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <unistd.h>

// NOLINTNEXTLINE(readability-redundant-declaration): macOS declares it in no header.
extern char** environ;

namespace hangman {

std::optional<pid_t> spawn(std::vector<std::string> command, std::optional<int> input,
                           std::optional<int> output) {
    std::vector<char*> arguments;
    arguments.reserve(command.size() + 1);
    for (std::string& word : command)
        arguments.push_back(word.data());
    arguments.push_back(nullptr);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (const auto& [stream, file] :
         {std::pair{STDIN_FILENO, input}, {STDOUT_FILENO, output}, {STDERR_FILENO, {}}})
        if (file)
            posix_spawn_file_actions_adddup2(&actions, *file, stream);
        else
            posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_RDWR, 0);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
#ifdef __APPLE__
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_CLOEXEC_DEFAULT);
#else
    posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
#endif
    pid_t process = 0;
    const bool started =
        posix_spawnp(&process, arguments[0], &actions, &attributes, arguments.data(), environ) == 0;
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return started ? std::optional(process) : std::nullopt;
}

} // namespace hangman
