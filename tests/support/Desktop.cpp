#include "support/Desktop.hpp"

#include "core/Text.hpp"

namespace hangman::test {

Desktop::Desktop()
    : m_server({"Xvfb", "-displayfd", "1", "-screen", "0", "1600x1000x24", "-noreset", "-nolisten", "tcp"}) {
    if (!eventually([this] { return m_server.output().ends_with('\n'); }))
        throw std::runtime_error("Xvfb did not start: " + m_server.errors());
    setenv("DISPLAY", (':' + std::string(text::trim(m_server.output()))).c_str(), 1);
    m_manager.emplace(Command{"openbox", "--sm-disable", "--startup", "echo ready"});
    if (!eventually([this] { return m_manager->output().find("ready") != std::string::npos; }))
        throw std::runtime_error("Openbox did not start: " + m_manager->errors());
}

Desktop::~Desktop() {
    m_manager.reset();
    // SIGTERM lets the server remove its socket.
    m_server.stop(SIGTERM);
    unsetenv("DISPLAY");
}

std::string xdotool(Command arguments) {
    arguments.insert(arguments.begin(), "xdotool");
    return std::string(text::trim(runToEnd(arguments).output));
}

} // namespace hangman::test
