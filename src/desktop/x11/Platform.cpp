#include "desktop/Platform.hpp"

#include "core/Error.hpp"
#include "core/Text.hpp"

#include <array>
#include <clocale>
#include <cmath>
#include <cstdlib>
#include <utility>

#include <GL/glx.h>
#include <X11/XKBlib.h>
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <langinfo.h>
#include <poll.h>
#include <xkbcommon/xkbcommon.h>

namespace hangman::desktop {

// SFML does not report exposure, so a second connection listens for it.
struct Platform::State {
    std::unique_ptr<Display, decltype(&XCloseDisplay)> display{XOpenDisplay(nullptr), XCloseDisplay};
    ::Window window = 0;
    bool exposed = false;

    void drain() {
        while (XPending(display.get()) > 0) {
            XEvent event{};
            XNextEvent(display.get(), &event);
            exposed = exposed || event.type == Expose;
        }
    }

    // Xlib may have read input off SFML's socket already, and then poll() would not see it.
    bool hasQueuedInput(Display* sfml) const {
        struct Query {
            ::Window window;
            bool found;
        } query{window, false};
        const auto look = [](Display*, XEvent* event, XPointer argument) -> Bool {
            auto* asked = reinterpret_cast<Query*>(argument);
            asked->found = asked->found || event->xany.window == asked->window;
            return False;
        };
        XEvent unused{};
        XCheckIfEvent(sfml, &unused, look, reinterpret_cast<XPointer>(&query));
        return query.found;
    }
};

Platform::Platform() : m_state(std::make_unique<State>()) {
    if (!m_state->display)
        throw Error(
            tr("There is no display to open a window on. To play in this terminal, run hangman-cli."));
    listenForEnd();
    // Xlib takes its table of dead keys from the locale, and that of "C" has only Western letters.
    if (std::setlocale(LC_CTYPE, "") == nullptr || std::string_view(nl_langinfo(CODESET)) != "UTF-8") {
        std::setlocale(LC_CTYPE, "C.UTF-8");
        // SFML 2.6 and 3 read the locale from the environment again.
        setenv("LC_CTYPE", "C.UTF-8", 1);
    }
}

Platform::~Platform() = default;

KeyConventions Platform::keyConventions() {
    return KeyConventions::X11;
}

float Platform::displayScale() const {
    const char* dpi = XGetDefault(m_state->display.get(), "Xft", "dpi");
    return dpi != nullptr ? std::clamp(std::strtof(dpi, nullptr) / 96, 1.0F, 4.0F) : 1;
}

void Platform::adopt(sf::Window& window, sf::Vector2u smallest) {
    Display* display = m_state->display.get();
    m_state->window = nativeHandle(window);
    std::string name = "hangman";
    XClassHint classHint{name.data(), name.data()};
    XSetClassHint(display, m_state->window, &classHint);
    XSizeHints sizeHints{};
    sizeHints.flags = PMinSize;
    sizeHints.min_width = static_cast<int>(smallest.x);
    sizeHints.min_height = static_cast<int>(smallest.y);
    XSetWMNormalHints(display, m_state->window, &sizeHints);
    XSelectInput(display, m_state->window, ExposureMask);
    XSync(display, False);
    // Otherwise a held key arrives as releases and presses, just like a tapped one.
    if (Display* sfml = glXGetCurrentDisplay())
        XkbSetDetectableAutoRepeat(sfml, True, nullptr);
}

bool Platform::setMode(WindowMode mode) {
    Display* display = m_state->display.get();
    XEvent event{};
    event.xclient.type = ClientMessage;
    event.xclient.window = m_state->window;
    event.xclient.message_type = XInternAtom(display, "_NET_WM_STATE", False);
    event.xclient.format = 32;
    event.xclient.data.l[0] = mode == WindowMode::FullScreen ? 1 : 0;
    event.xclient.data.l[1] = static_cast<long>(XInternAtom(display, "_NET_WM_STATE_FULLSCREEN", False));
    XSendEvent(display, DefaultRootWindow(display), False, SubstructureRedirectMask | SubstructureNotifyMask,
               &event);
    XFlush(display);
    return true;
}

bool Platform::wait(std::optional<double> seconds) {
    // A request for the game's clipboard can be queued without waking poll(), so every sleep has a limit.
    constexpr double longestSleep = 1;
    Display* sfml = glXGetCurrentDisplay();
    m_state->drain();
    if (!m_state->exposed && (sfml == nullptr || !m_state->hasQueuedInput(sfml))) {
        std::array<pollfd, 2> sockets{{{ConnectionNumber(m_state->display.get()), POLLIN, 0},
                                       {sfml != nullptr ? ConnectionNumber(sfml) : -1, POLLIN, 0}}};
        const double limit =
            std::clamp(seconds.value_or(longestSleep), 0.0, sfml != nullptr ? longestSleep : 0.01);
        poll(sockets.data(), sockets.size(), static_cast<int>(std::ceil(limit * 1000)));
        m_state->drain();
    }
    return std::exchange(m_state->exposed, false);
}

char32_t Platform::latinAtPlaceOf(char32_t letter) const {
    constexpr auto places = std::to_array<std::pair<KeyCode, char32_t>>(
        {{29, U'y'}, {38, U'a'}, {52, U'z'}, {53, U'x'}, {54, U'c'}, {55, U'v'}, {57, U'n'}});
    for (const auto& [code, latin] : places)
        for (int group = 0; group < XkbNumKbdGroups; ++group) {
            const KeySym symbol = XkbKeycodeToKeysym(m_state->display.get(), code, group, 0);
            if (text::lower(xkb_keysym_to_utf32(static_cast<xkb_keysym_t>(symbol))) == text::lower(letter))
                return latin;
        }
    return 0;
}

char32_t Platform::letterAtPlaceOfZ() const {
    constexpr KeyCode placeOfZ = 52;
    XkbStateRec state{};
    XkbGetState(m_state->display.get(), XkbUseCoreKbd, &state);
    m_state->drain();
    return xkb_keysym_to_utf32(
        static_cast<xkb_keysym_t>(XkbKeycodeToKeysym(m_state->display.get(), placeOfZ, state.group, 0)));
}

} // namespace hangman::desktop
