#pragma once

#include <optional>
#include <string>
#include <vector>

namespace hangman {

// Another program, found on the PATH and run with no shell between. Its errors go nowhere, and it
// is ended when this is destroyed.
class Program {
public:
    static constexpr int neverRan = -1;

    // `input` is short enough to wait in a pipe: under 4 KB.
    explicit Program(std::vector<std::string> command, const std::string& input = {});
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program();

    // Empty while it runs. It never waits.
    std::optional<int> exitCode();
    // As of the last exitCode().
    const std::string& output() const { return m_output; }

private:
    std::optional<int> m_exitCode = neverRan;
    std::string m_output;
    int m_process = 0;
    int m_pipe = -1;
};

} // namespace hangman
