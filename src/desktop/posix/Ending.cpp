#include "desktop/Platform.hpp"
#include "platform/System.hpp"

#include <csignal>

namespace hangman::desktop {
namespace {

volatile std::sig_atomic_t endAsked = 0;

extern "C" void noteEndAsked(int signal) {
    endAsked = 1;
    // A second request ends the program whatever it is doing.
    std::signal(signal, SIG_DFL);
}

} // namespace

void Platform::listenForEnd() {
    for (const int signal : {SIGTERM, SIGINT, SIGHUP})
        std::signal(signal, noteEndAsked);
}

bool Platform::askedToEnd() {
    return endAsked != 0;
}

void showFatalError(const std::string& message) {
    printError("hangman: " + message);
}

} // namespace hangman::desktop
