#include "platform/Viewer.hpp"

#include "platform/posix/Spawn.hpp"

#include <sys/wait.h>
#include <thread>

namespace hangman {

void openInViewer(const Path& file) {
#ifdef __APPLE__
    const char* program = "open";
#else
    const char* program = "xdg-open";
#endif
    // An absolute path cannot be mistaken for a flag.
    std::error_code ignored;
    if (const auto process = spawn({program, std::filesystem::absolute(file, ignored).string()}))
        std::thread([process] { waitpid(*process, nullptr, 0); }).detach();
}

} // namespace hangman
