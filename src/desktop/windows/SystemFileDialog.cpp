#include "desktop/SystemFileDialog.hpp"

#include <array>
#include <chrono>
#include <future>
#include <thread>

#include <windows.h>

#include <commdlg.h>

namespace hangman::desktop {
namespace {

// Finds the game's window from the screens' thread, which owns none. It was just used, so it is in front.
HWND gameWindow() {
    HWND front = GetForegroundWindow();
    DWORD process = 0;
    GetWindowThreadProcessId(front, &process);
    return process == GetCurrentProcessId() ? front : nullptr;
}

// The dialog runs a message loop, so it has its own thread. The game's window takes no input while it is
// open.
class WindowsDialog final : public screens::FileDialog {
public:
    WindowsDialog(const std::string& title, const Path& folder) {
        std::packaged_task task(ask);
        m_answer = task.get_future();
        std::thread(std::move(task), gameWindow(), pathFrom(title), folder).detach();
    }

    State poll() override {
        return m_answer.wait_for(std::chrono::seconds(0)) == std::future_status::ready ? m_answer.get().state
                                                                                       : State::Open;
    }
    Path chosen() const override { return m_answer.get().file; }

private:
    struct Answer {
        State state;
        Path file;
    };

    static Answer ask(HWND owner, const Path& wideTitle, const Path& folder) {
        std::array<wchar_t, 4096> file{};
        OPENFILENAMEW request{};
        request.lStructSize = sizeof request;
        request.hwndOwner = owner;
        request.lpstrFile = file.data();
        request.nMaxFile = static_cast<DWORD>(file.size());
        request.lpstrInitialDir = folder.c_str();
        request.lpstrTitle = wideTitle.c_str();
        request.Flags = OFN_FILEMUSTEXIST | OFN_NOCHANGEDIR | OFN_HIDEREADONLY;
        if (GetOpenFileNameW(&request) != 0)
            return {State::Chosen, file.data()};
        return {CommDlgExtendedError() == 0 ? State::Cancelled : State::Failed, {}};
    }

    std::shared_future<Answer> m_answer;
};

} // namespace

std::unique_ptr<screens::FileDialog> openSystemFileDialog(const std::string& title, const Path& folder) {
    return std::make_unique<WindowsDialog>(title, folder);
}

} // namespace hangman::desktop
