#include "desktop/GameWindow.hpp"

#include "core/Script.hpp"
#include "core/Text.hpp"

#include <utility>

namespace hangman::desktop {
namespace {

constexpr double frameSeconds = 0.015;
// The window's size is saved once it has not changed for this long.
constexpr double resizeSettleSeconds = 0.5;

sf::Vector2u firstSize(const Settings& settings, float displayScale) {
    const sf::Vector2u desktop = desktopSize();
    const ui::Vec screen{ui::toFloat(desktop.x), ui::toFloat(desktop.y)};
    ui::Vec size{ui::toFloat(settings.windowWidth), ui::toFloat(settings.windowHeight)};
    if (size.x <= 0 || size.y <= 0) {
        size = ui::Vec{1280, 720} * std::max(displayScale, std::min(screen.x / 1920, screen.y / 1200));
        size = {std::min(size.x, screen.x * 0.94F), std::min(size.y, screen.y * 0.88F)};
    }
    return {static_cast<unsigned>(std::min(std::max(size.x, 480.0F), screen.x)),
            static_cast<unsigned>(std::min(std::max(size.y, 480.0F), screen.y))};
}

} // namespace

GameWindow::GameWindow(Platform& platform, screens::Pacer& pacer, Hooks hooks, Settings settings, Path icon)
    : m_platform(platform), m_pacer(pacer), m_hooks(std::move(hooks)), m_settings(std::move(settings)),
      m_icon(std::move(icon)), m_keys(Platform::keyConventions(), [&platform](char32_t letter) {
          return platform.latinAtPlaceOf(letter);
      }) {
    // Silences SFML's warnings about features that the game does not need, such as vertical sync.
    sf::err().rdbuf(nullptr);
    open(WindowMode::Framed);
    followLayout();
}

void GameWindow::followLayout() {
    const char32_t letter = m_platform.letterAtPlaceOfZ();
    m_input.atZPlace = text::isLetter(letter) && scriptOf(letter) != Script::Latin ? letter : U'z';
}

void GameWindow::open(WindowMode mode) {
    openWindow(m_window,
               mode == WindowMode::FullScreen ? desktopSize()
                                              : firstSize(m_settings, m_platform.displayScale()),
               "Hangman", mode);
    m_platform.adopt(m_window, {480, 480});
    const std::string bytes = pathExists(m_icon) ? readFile(m_icon) : "";
    if (sf::Image icon; !bytes.empty() && icon.loadFromMemory(bytes.data(), bytes.size()))
        setIcon(m_window, icon);
}

double GameWindow::now() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - m_start).count();
}

Keys::Events GameWindow::translate(const WindowEvent& event) {
    using Kind = WindowEvent::Kind;
    switch (event.kind) {
    case Kind::Resized:
        m_resizedAt = now();
        break;
    case Kind::FocusGained:
    case Kind::FocusLost:
        m_input.windowFocused = event.kind == Kind::FocusGained;
        followLayout();
        return m_keys.forget();
    case Kind::KeyDown:
        return m_keys.keyDown(event);
    case Kind::KeyUp:
        // A key press may have switched the layout. Checking on release does not delay any letter.
        followLayout();
        return m_keys.keyUp(event);
    case Kind::Text:
        return m_keys.text(event.character);
    case Kind::PointerMoved:
        m_input.pointer = event.pointer;
        break;
    case Kind::PointerLeft:
        m_input.pointer = {-1, -1};
        break;
    case Kind::PointerDown:
    case Kind::PointerUp:
        m_input.pointer = event.pointer;
        return {event.kind == Kind::PointerDown ? ui::Event(ui::PointerDown{}) : ui::Event(ui::PointerUp{})};
    case Kind::Wheel:
        return {ui::Wheel{-event.wheel}};
    case Kind::Closed:
        m_closeAsked = true;
        break;
    case Kind::Other:
        break;
    }
    return {};
}

void GameWindow::step(const ui::Event& event) {
    m_input.windowSize = {ui::toFloat(m_window.getSize().x), ui::toFloat(m_window.getSize().y)};
    m_input.time = now();
    m_input.event = event;
    m_frame = &m_pacer.update(m_input);
    if (!m_frame->cues.empty())
        m_cue = m_frame->cues.back();
}

void GameWindow::followSettings() {
    SettingsFile* file = m_pacer.busy() ? nullptr : m_hooks.settings();
    if (file == nullptr)
        return;
    m_settings = file->get();
    const WindowMode wanted = m_settings.fullScreen ? WindowMode::FullScreen : WindowMode::Framed;
    if (m_mode != wanted && !m_platform.setMode(wanted))
        open(wanted);
    m_mode = wanted;
    if (!m_resizedAt || (now() < *m_resizedAt + resizeSettleSeconds && !m_closing))
        return;
    m_resizedAt.reset();
    if (!m_settings.fullScreen) {
        m_settings.windowWidth = static_cast<int>(m_window.getSize().x);
        m_settings.windowHeight = static_cast<int>(m_window.getSize().y);
        file->set(m_settings);
    }
}

void GameWindow::followRequestToClose() {
    if (!m_closeAsked && !Platform::askedToEnd())
        return;
    if (m_pacer.busy()) {
        m_pacer.stopWork();
        return;
    }
    m_closeAsked = false;
    m_closing = Platform::askedToEnd() || m_hooks.mayClose();
    if (!m_closing)
        step({});
}

void GameWindow::takeEvents() {
    bool upToDate = false;
    while (const auto event = pollEvent(m_window)) {
        upToDate = upToDate && event->kind == WindowEvent::Kind::KeyUp;
        for (const ui::Event& input : translate(*event)) {
            step(input);
            upToDate = true;
        }
    }
    if (!upToDate)
        step({});
}

void GameWindow::draw() {
    if (m_frame->picture.layers.empty())
        return;
    m_renderer.draw(m_window, m_frame->picture, m_pacer.busy() ? m_pacer.spareFonts() : m_hooks.fonts());
    m_window.display();
    m_shown = m_frame->picture;
    m_needsRepaint = m_renderer.wantsSecondPicture();
}

void GameWindow::run() {
    while (!m_closing) {
        takeEvents();
        followRequestToClose();
        if (m_needsRepaint || m_frame->picture != m_shown)
            draw();
        followSettings();
        if (m_cue && m_settings.sound && m_settings.volume > 0)
            m_speaker.play(*m_cue, m_settings.volume);
        m_cue.reset();

        std::optional<double> sleep =
            m_resizedAt ? std::min(m_frame->wakeIn.value_or(1), resizeSettleSeconds) : m_frame->wakeIn;
        // While the screens are busy, the loop already waits for them, so it needs no other sleep.
        if (sleep)
            sleep = m_pacer.busy() ? 0 : std::max(*sleep, frameSeconds) - (now() - m_input.time);
        if (!m_closing && !m_renderer.wantsSecondPicture() && m_platform.wait(sleep))
            m_needsRepaint = true;
    }
}

} // namespace hangman::desktop
