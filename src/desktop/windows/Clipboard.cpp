#include "desktop/Clipboard.hpp"

#include <cstring>

#include <windows.h>

// On Windows, SFML before 3.1 splits an emoji in two when it pastes, and drops it when it copies.
namespace hangman::desktop {
namespace {

std::string readClipboard() {
    std::string utf8;
    if (OpenClipboard(nullptr) == 0)
        return utf8;
    HANDLE data = GetClipboardData(CF_UNICODETEXT);
    if (const auto* wide = static_cast<const wchar_t*>(GlobalLock(data))) {
        const int length = lstrlenW(wide);
        utf8.resize(WideCharToMultiByte(CP_UTF8, 0, wide, length, nullptr, 0, nullptr, nullptr));
        WideCharToMultiByte(CP_UTF8, 0, wide, length, utf8.data(), static_cast<int>(utf8.size()), nullptr,
                            nullptr);
        GlobalUnlock(data);
    }
    CloseClipboard();
    return utf8;
}

void writeClipboard(const std::string& utf8) {
    if (OpenClipboard(nullptr) == 0)
        return;
    const int length = MultiByteToWideChar(CP_UTF8, 0, utf8.c_str(), -1, nullptr, 0);
    HGLOBAL data = GlobalAlloc(GMEM_MOVEABLE, length * sizeof(wchar_t));
    if (auto* wide = static_cast<wchar_t*>(GlobalLock(data))) {
        MultiByteToWideChar(CP_UTF8, 0, utf8.c_str(), -1, wide, length);
        GlobalUnlock(data);
        EmptyClipboard();
        SetClipboardData(CF_UNICODETEXT, data);
    }
    CloseClipboard();
}

} // namespace

ui::Clipboard systemClipboard() {
    return {readClipboard, writeClipboard};
}

} // namespace hangman::desktop
