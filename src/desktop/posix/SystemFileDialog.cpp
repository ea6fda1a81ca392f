#include "desktop/SystemFileDialog.hpp"

#include "platform/posix/Program.hpp"

namespace hangman::desktop {
namespace {

// Runs a dialog program, which prints the chosen path or exits with 1 if the user cancels.
class ProgramDialog final : public screens::FileDialog {
public:
    explicit ProgramDialog(std::vector<std::string> command) : m_program(std::move(command)) {}

    State poll() override {
        const auto code = m_program.exitCode();
        if (!code)
            return State::Open;
        return code == 1 ? State::Cancelled : code == 0 && !chosen().empty() ? State::Chosen : State::Failed;
    }

    Path chosen() const override {
        const std::string& printed = m_program.output();
        return printed.substr(0, printed.size() - (printed.ends_with('\n') ? 1 : 0));
    }

private:
    Program m_program;
};

} // namespace

std::unique_ptr<screens::FileDialog> openSystemFileDialog(const std::string& title, const Path& folder) {
    std::error_code ignored;
    const std::string start = std::filesystem::absolute(folder / "", ignored).string();
    for (const std::vector<std::string>& command :
         {std::vector<std::string>{"zenity", "--file-selection", "--title=" + title, "--filename=" + start},
          {"kdialog", "--title", title, "--getopenfilename", start}})
        if (auto dialog = std::make_unique<ProgramDialog>(command);
            dialog->poll() != screens::FileDialog::State::Failed)
            return dialog;
    return nullptr;
}

} // namespace hangman::desktop
