#include "desktop/SystemFileDialog.hpp"

#include "platform/System.hpp"
#include "platform/posix/Program.hpp"

namespace hangman::desktop {
namespace {

struct DialogProgram {
    std::vector<std::string> command;
    int exitCodeOfCancel;
};

// Runs the first of the programs that works. Each prints the chosen path.
class ProgramDialog final : public screens::FileDialog {
public:
    explicit ProgramDialog(std::vector<DialogProgram> programs) : m_left(std::move(programs)) {}

    State poll() override {
        for (; !m_left.empty(); m_left.erase(m_left.begin()), m_running.reset()) {
            if (!m_running)
                m_running = std::make_unique<Program>(m_left.front().command);
            const auto code = m_running->exitCode();
            if (!code)
                return State::Open;
            if (code == m_left.front().exitCodeOfCancel)
                return State::Cancelled;
            if (code == 0 && !chosen().empty())
                return State::Chosen;
        }
        return State::Failed;
    }

    Path chosen() const override {
        const std::string& printed = m_running->output();
        return printed.substr(0, printed.size() - (printed.ends_with('\n') ? 1 : 0));
    }

private:
    std::vector<DialogProgram> m_left;
    std::unique_ptr<Program> m_running;
};

} // namespace

std::unique_ptr<screens::FileDialog> openSystemFileDialog(const std::string& title, const Path& folder) {
    const std::string start = wholePath(folder / "").string();
    // zenity exits with 1 when it cannot open the display, so Cancel is given a code of its own.
    return std::make_unique<ProgramDialog>(
        std::vector<DialogProgram>{{{"env", "ZENITY_CANCEL=3", "ZENITY_ESC=3", "zenity", "--file-selection",
                                     "--title=" + title, "--filename=" + start},
                                    3},
                                   {{"kdialog", "--title", title, "--getopenfilename", start}, 1}});
}

} // namespace hangman::desktop
