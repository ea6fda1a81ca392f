#include "desktop/Platform.hpp"

#include "platform/System.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <cmath>
#include <utility>

#include <windows.h>

#include <commctrl.h>
#include <mmsystem.h>

namespace hangman::desktop {
namespace {

std::atomic<bool> endAsked = false;

LONG_PTR styleOf(HWND window) {
    return GetWindowLongPtrW(window, GWL_STYLE);
}

} // namespace

struct Platform::State {
    HWND window = nullptr;
    sf::Vector2u smallest;
    bool exposed = false;
    WINDOWPLACEMENT framed{sizeof(WINDOWPLACEMENT)};

    // Sees the messages that SFML does not report.
    static LRESULT CALLBACK listen(HWND window, UINT message, WPARAM first, LPARAM second, UINT_PTR /*id*/,
                                   DWORD_PTR self) {
        auto& state = *reinterpret_cast<State*>(self);
        const LRESULT result = DefSubclassProc(window, message, first, second);
        if (message == WM_PAINT)
            state.exposed = true;
        else if (message == WM_GETMINMAXINFO)
            reinterpret_cast<MINMAXINFO*>(second)->ptMinTrackSize = state.smallestWithFrame();
        else if (message == WM_ENDSESSION && first != FALSE)
            endAsked = true;
        return result;
    }

    POINT smallestWithFrame() const {
        RECT area{0, 0, static_cast<LONG>(smallest.x), static_cast<LONG>(smallest.y)};
        AdjustWindowRect(&area, static_cast<DWORD>(styleOf(window)), FALSE);
        return {area.right - area.left, area.bottom - area.top};
    }
};

Platform::Platform() : m_state(std::make_unique<State>()) {}

Platform::~Platform() = default;

KeyConventions Platform::keyConventions() {
    return KeyConventions::Windows;
}

bool Platform::askedToEnd() {
    return endAsked;
}

float Platform::displayScale() const {
    HDC screen = GetDC(nullptr);
    const int dpi = GetDeviceCaps(screen, LOGPIXELSX);
    ReleaseDC(nullptr, screen);
    return std::clamp(ui::toFloat(dpi) / 96, 1.0F, 4.0F);
}

void Platform::adopt(sf::Window& window, sf::Vector2u smallest) {
    m_state->window = nativeHandle(window);
    m_state->smallest = smallest;
    SetWindowSubclass(m_state->window, State::listen, 0, reinterpret_cast<DWORD_PTR>(m_state.get()));
}

// SFML's full screen always uses the first monitor, so this covers the window's own monitor instead.
bool Platform::setMode(WindowMode mode) {
    HWND window = m_state->window;
    // SFML queues the resize at once and leaves no message to wake the next wait(), so this flag does that.
    m_state->exposed = true;
    constexpr UINT flags = SWP_FRAMECHANGED | SWP_NOOWNERZORDER;
    if (mode == WindowMode::Framed) {
        SetWindowLongPtrW(window, GWL_STYLE, styleOf(window) | WS_OVERLAPPEDWINDOW);
        SetWindowPlacement(window, &m_state->framed);
        SetWindowPos(window, nullptr, 0, 0, 0, 0, flags | SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER);
        return true;
    }
    MONITORINFO monitor{sizeof monitor};
    GetMonitorInfoW(MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST), &monitor);
    GetWindowPlacement(window, &m_state->framed);
    SetWindowLongPtrW(window, GWL_STYLE, styleOf(window) & ~WS_OVERLAPPEDWINDOW);
    const RECT& area = monitor.rcMonitor;
    SetWindowPos(window, HWND_TOP, area.left, area.top, area.right - area.left, area.bottom - area.top,
                 flags);
    return true;
}

bool Platform::wait(std::optional<double> seconds) {
    constexpr double longestSleep = 60;
    if (!m_state->exposed) {
        const double limit = std::clamp(seconds.value_or(longestSleep), 0.0, longestSleep);
        // The default timer tick is as long as a frame, and would halve an animation's frame rate.
        const bool fineTick = limit < 0.1 && timeBeginPeriod(1) == TIMERR_NOERROR;
        MsgWaitForMultipleObjectsEx(0, nullptr, static_cast<DWORD>(std::ceil(limit * 1000)), QS_ALLINPUT,
                                    MWMO_INPUTAVAILABLE);
        if (fineTick)
            timeEndPeriod(1);
    }
    return std::exchange(m_state->exposed, false);
}

// The system reports Latin key names under any layout, so Keys needs no lookup.
char32_t Platform::latinAtPlaceOf(char32_t /*letter*/) const {
    return 0;
}

char32_t Platform::letterAtPlaceOfZ() const {
    const std::array<BYTE, 256> noKeysDown{};
    std::array<wchar_t, 4> typed{};
    // The flag leaves a pending dead key alone.
    constexpr UINT keepState = 4;
    if (ToUnicode('Z', 0, noKeysDown.data(), typed.data(), static_cast<int>(typed.size()), keepState) == 1)
        return typed[0];
    return U'z';
}

void showFatalError(const std::string& message) {
    printError("hangman: " + message);
    MessageBoxW(nullptr, pathFrom(message).c_str(), L"Hangman", MB_ICONERROR);
}

} // namespace hangman::desktop
