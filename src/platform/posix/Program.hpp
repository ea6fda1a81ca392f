#pragma once

#include <optional>
#include <string>
#include <vector>

namespace hangman {

// Runs another program from the PATH, with no shell. Its error output is discarded, and it is ended when this
// object is destroyed.
class Program {
public:
    static constexpr int neverRan = -1;

    // `input` must be under 4 KB, so that it fits in the pipe's buffer.
    explicit Program(std::vector<std::string> command, const std::string& input = {});
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program();

    // Returns nothing while the program runs. It never waits.
    std::optional<int> exitCode();
    // Returns the output collected up to the last call of exitCode().
    const std::string& output() const { return m_output; }

private:
    std::optional<int> m_exitCode = neverRan;
    std::string m_output;
    int m_process = 0;
    int m_pipe = -1;
};

} // namespace hangman
