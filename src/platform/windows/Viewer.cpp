#include "platform/Viewer.hpp"
#include "platform/System.hpp"

#include <thread>

#include <windows.h>

#include <objbase.h>
#include <shellapi.h>

namespace hangman {

// Uses a thread, because the shell can take seconds to start a viewer or to ask which one to use.
void openInViewer(const Path& file) {
    std::thread([whole = wholePath(file)] {
        const HRESULT com = CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE);
        SHELLEXECUTEINFOW request{};
        request.cbSize = sizeof request;
        request.fMask = SEE_MASK_NOASYNC; // The call must finish before this thread ends.
        request.lpFile = whole.c_str();
        request.nShow = SW_SHOWNORMAL;
        ShellExecuteExW(&request);
        if (SUCCEEDED(com))
            CoUninitialize();
    }).detach();
}

} // namespace hangman
