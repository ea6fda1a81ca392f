#pragma once

#include "core/Catalog.hpp"
#include "ui/Input.hpp"
#include "ui/Layout.hpp"
#include "ui/TextLayout.hpp"

namespace hangman::ui {

// Every screen must work on a canvas as small as one of these.
constexpr Vec smallestWideCanvas{800, 560};
constexpr Vec smallestTallCanvas{540, 820};

// What a larger text size enlarges.
enum class Zoom { WholeCanvas, TextOnly };

struct Preferences {
    float textScale = 1;
    bool reducedMotion = false;
    Zoom zoom = Zoom::WholeCanvas;
};

struct Interaction {
    bool hovered = false;
    bool pressed = false;
    bool focused = false;
    bool activated = false;
};

// The immediate-mode core: input comes in, widgets report themselves, and a Frame goes out.
class Ui {
public:
    Ui(Fonts& fonts, const Catalog& catalog, Clipboard clipboard)
        : m_fonts(fonts), m_catalog(catalog), m_clipboard(std::move(clipboard)) {}

    void begin(const Input& input, const Theme& theme, Preferences preferences);
    Frame end();

    Rect canvas() const { return m_canvas; }
    bool upright() const { return m_canvas.h > m_canvas.w; }
    const Theme& theme() const { return m_theme; }
    Fonts& fonts() { return m_fonts; }
    std::string say(const Phrase& phrase) const { return m_catalog(phrase); }
    const Catalog& catalog() const { return m_catalog; }
    const Clipboard& clipboard() const { return m_clipboard; }
    // Returns the part of the text scale that enlarging the whole canvas could not give.
    float textBoost() const { return m_textBoost; }

    // What lies under a dialog is drawn, but is not live: it gets no input and no focus.
    void setLive(bool live) { m_live = live; }
    bool live() const { return m_live; }
    bool windowFocused() const { return m_input.windowFocused; }
    Vec pointer() const { return m_input.pointer * (1 / m_frame.picture.scale); }

    enum class Role {
        Button,   // A double click presses it once.
        Repeater, // It is a button that is meant to be pressed several times in a row.
        Field,
    };
    Interaction interact(Id id, const Phrase& label, Rect rect, Role role = Role::Button);
    // Whether the pointer went down on this control and is still down, wherever it is now.
    bool holds(Id id) const { return m_live && m_pressed == id; }
    bool buttonHasFocus() const { return m_focus.has_value() && m_focusRole != Role::Field; }
    void clearFocus() { m_focus.reset(); }

    // Each event is taken at most once. A held key acts once, except where peek() is used to let it repeat.
    template <typename Kind>
    const Kind* peek() const {
        return m_live ? std::get_if<Kind>(&m_input.event) : nullptr;
    }
    void consume() { m_input.event = {}; }
    // While a button has the focus, Enter and Space are left for that button.
    bool takeKey(Key key);
    std::optional<Typed> takeTyped();
    // Returns -1 or 1 once the wheel has turned a whole notch, and otherwise 0.
    int takeWheelNotch();

    double time() const { return m_input.time; }
    double secondsSinceLastFrame() const { return m_elapsed; }
    // Returns an animation's progress from 0 to 1, and requests more frames until it is done.
    float progress(double start, double seconds);
    void wakeIn(double seconds);
    void waitForWork();
    void noteWordCell(float width) { m_frame.wordCell = width; }
    void cue(Cue cue) { m_frame.cues.push_back(cue); }

    // These are read aloud: spoken text when it changes, an announcement at once, and a detail after the name
    // of the last control.
    void spokenText(const Phrase& text);
    void announce(const Phrase& text);
    void detail(const Phrase& text);

    void newLayer() { m_frame.picture.layers.emplace_back(); }
    void draw(Drawable shape) { m_frame.picture.layers.back().shapes.push_back(std::move(shape)); }
    void draw(TextRun run) { m_frame.picture.layers.back().texts.push_back(std::move(run)); }
    void box(Rect rect, float radius, Ink fill) { draw(Box{rect, radius, m_theme[fill]}); }
    void outline(Rect rect, float radius, Ink edge, float width) {
        draw(Box{rect, radius, {}, m_theme[edge], width});
    }
    void stroke(std::vector<Vec> points, float width, Ink ink) {
        draw(Stroke{std::move(points), width, m_theme[ink]});
    }
    void label(const Phrase& text, Rect box, TextStyle style = role::body);
    // Use this for text on a background that is the same in every theme.
    void label(const Phrase& text, Rect box, TextStyle style, Colour colour);
    // Draws one line of text that starts at a point and climbs to the right.
    void slantedLabel(const Phrase& text, Vec start, float length, float slant, TextStyle style);
    // Draws an emoji in the middle of the box, as large as fits.
    void picture(std::string_view emoji, Rect box, float opacity = 1);
    // Returns the style at the largest size that lets every one of these texts fit its box.
    TextStyle commonStyle(const std::vector<std::pair<Phrase, Rect>>& texts, TextStyle style);
    // These return the room that text needs. An empty phrase needs none.
    Extent widthOf(const Phrase& text, const TextStyle& style);
    Extent heightOf(const Phrase& text, const TextStyle& style, float width);
    Extent lineOf(const TextStyle& style) const;

private:
    struct Click {
        Id id;
        Vec pointer;
        double time;
    };

    void moveFocus(const KeyPress& press);
    bool isBounce(Id id, Role role) const;

    Fonts& m_fonts;
    std::string forVoice(const Phrase& text) const;

    const Catalog& m_catalog;
    Clipboard m_clipboard;
    Input m_input;
    Theme m_theme;
    Preferences m_preferences;
    Rect m_canvas;
    float m_textBoost = 1;
    double m_elapsed = 0;
    bool m_live = true;
    std::optional<Click> m_lastClick;
    float m_wheelTurned = 0;
    double m_wheelMovedAt = 0;
    std::optional<Id> m_pressed;
    std::optional<Id> m_focus;
    Role m_focusRole = Role::Button;
    Frame m_frame;
};

} // namespace hangman::ui
