#include "x11/Probe.hpp"

#include <algorithm>
#include <cstring>
#include <poll.h>
#include <stdexcept>

#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>
#include <X11/extensions/Xdamage.h>

namespace hangman::test {

struct Probe::State {
    Display* display = XOpenDisplay(nullptr);
    Damage damage = 0;
    int damageEvent = 0;
};

Probe::Probe() : m_state(std::make_unique<State>()) {
    int unused = 0;
    if (m_state->display == nullptr ||
        XDamageQueryExtension(m_state->display, &m_state->damageEvent, &unused) == 0)
        throw std::runtime_error("There is no display with the DAMAGE extension.");
    // Ignores X errors, because a window can close while it is being inspected.
    XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });
}

Probe::~Probe() {
    XCloseDisplay(m_state->display);
}

Probe::WindowId Probe::activeWindow() {
    Window window = 0;
    int revert = 0;
    XGetInputFocus(m_state->display, &window, &revert);
    XWindowAttributes attributes{};
    // With nothing else to focus, the window manager focuses a tiny window of its own.
    const bool real = XGetWindowAttributes(m_state->display, window, &attributes) != 0 &&
                      window != attributes.root && attributes.width > 100;
    return real ? window : 0;
}

std::vector<std::uint32_t> Probe::pixels(WindowId window) {
    XWindowAttributes attributes{};
    if (window == 0 || XGetWindowAttributes(m_state->display, window, &attributes) == 0)
        return {};
    XImage* image =
        XGetImage(m_state->display, window, 0, 0, attributes.width, attributes.height, AllPlanes, ZPixmap);
    if (image == nullptr)
        return {};
    std::vector<std::uint32_t> all(static_cast<std::size_t>(image->width) * image->height);
    std::memcpy(all.data(), image->data, all.size() * sizeof all[0]);
    XDestroyImage(image);
    return all;
}

bool Probe::showsSomething(WindowId window) {
    const std::vector<std::uint32_t> all = pixels(window);
    return std::ranges::adjacent_find(all, std::not_equal_to{}) != all.end();
}

void Probe::tap(char character) {
    const unsigned code = XKeysymToKeycode(m_state->display, static_cast<KeySym>(character));
    XTestFakeKeyEvent(m_state->display, code, True, CurrentTime);
    XTestFakeKeyEvent(m_state->display, code, False, CurrentTime);
    XFlush(m_state->display);
}

void Probe::watch(WindowId window) {
    m_state->damage = XDamageCreate(m_state->display, window, XDamageReportNonEmpty);
}

std::optional<Probe::Time> Probe::nextPaint(std::chrono::milliseconds patience) {
    Display* display = m_state->display;
    for (pollfd socket{ConnectionNumber(display), POLLIN, 0};
         XPending(display) > 0 || poll(&socket, 1, static_cast<int>(patience.count())) > 0;) {
        XEvent event{};
        XNextEvent(display, &event);
        if (event.type == m_state->damageEvent + XDamageNotify) {
            const Time time = std::chrono::steady_clock::now();
            XDamageSubtract(display, m_state->damage, None, None);
            XFlush(display);
            return time;
        }
    }
    return std::nullopt;
}

} // namespace hangman::test
