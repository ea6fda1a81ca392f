#include "ui/Ui.hpp"

#include "core/Text.hpp"

#include <algorithm>
#include <utility>

namespace hangman::ui {
namespace {

float fitScale(Vec window, Vec canvas) {
    return std::min(window.x / canvas.x, window.y / canvas.y);
}

// Any other key has no direction.
Vec directionOfArrow(Key key) {
    return {toFloat(key == Key::Right) - toFloat(key == Key::Left),
            toFloat(key == Key::Down) - toFloat(key == Key::Up)};
}

// Controls in line with the arrow key's direction rank ahead of nearer ones off to the side.
std::optional<float> distanceTowards(Rect from, Rect to, Vec way) {
    const bool sideways = way.y == 0;
    const Vec offset = to.centre() - from.centre();
    const float along = offset.x * way.x + offset.y * way.y;
    const float across = std::abs(sideways ? offset.y : offset.x);
    const float apart = std::max(0.0F, across - (sideways ? from.h + to.h : from.w + to.w) / 2);
    if (along < (sideways ? from.w : from.h) / 2)
        return std::nullopt;
    return along + 8 * apart + across / 4;
}

} // namespace

void Ui::begin(const Input& input, const Theme& theme, Preferences preferences) {
    m_elapsed = input.time - m_input.time;
    m_input = input;
    m_theme = theme;
    m_preferences = preferences;
    m_live = true;

    // Larger text first enlarges everything, as far as the smallest canvas allows, and then only the text.
    const Vec window{std::max(input.windowSize.x, 1.0F), std::max(input.windowSize.y, 1.0F)};
    const bool tallWindow = window.y > window.x;
    const float most = fitScale(window, tallWindow ? smallestTallCanvas : smallestWideCanvas);
    const float usual =
        std::max(fitScale(window, tallWindow ? Vec{640, 1000} : Vec{1180, 720}), std::min(1.0F, most));
    const float scale =
        std::min(usual * (preferences.zoom == Zoom::WholeCanvas ? preferences.textScale : 1), most);
    m_textBoost = usual * preferences.textScale / scale;
    m_canvas = {0, 0, window.x / scale, window.y / scale};
    m_frame = {{window, scale, theme[Ink::Ground], {Layer{}}}};
}

Frame Ui::end() {
    m_live = true;
    if (std::ranges::none_of(m_frame.widgets, &Widget::focused) || peek<PointerDown>() != nullptr)
        m_focus.reset();
    if (peek<PointerUp>() != nullptr)
        m_pressed.reset();
    if (const auto* press = peek<KeyPress>(); press != nullptr && !m_frame.widgets.empty())
        moveFocus(*press);
    return std::move(m_frame);
}

void Ui::moveFocus(const KeyPress& press) {
    const std::vector<Widget>& widgets = m_frame.widgets;
    const auto current = std::ranges::find_if(widgets, &Widget::focused);
    const Vec way = directionOfArrow(press.key);
    if (press.key != Key::Tab && way == Vec{})
        return;
    if (current == widgets.end()) {
        m_focus = (press.shift ? widgets.back() : widgets.front()).id;
    } else if (press.key == Key::Tab) {
        const auto index = static_cast<std::size_t>(current - widgets.begin());
        m_focus = widgets[(index + (press.shift ? widgets.size() - 1 : 1)) % widgets.size()].id;
    } else {
        std::optional<float> nearest;
        for (const Widget& widget : widgets)
            if (const auto distance = distanceTowards(current->rect, widget.rect, way);
                distance && (!nearest || *distance < *nearest)) {
                nearest = distance;
                m_focus = widget.id;
            }
    }
}

// Detects the second half of a double click, which must not act again or press a control that has just
// appeared.
bool Ui::isBounce(Id id, Role role) const {
    if (!m_lastClick || (m_input.pointer - m_lastClick->pointer).length() >= 5)
        return false;
    const double since = time() - m_lastClick->time;
    return since > 0 && (m_lastClick->id == id ? role == Role::Button && since < 0.5 : since < 0.35);
}

Interaction Ui::interact(Id id, const Phrase& label, Rect rect, Role role) {
    if (!m_live)
        return {};
    Interaction interaction{.hovered = rect.contains(pointer()), .focused = m_focus == id};
    if (interaction.hovered && peek<PointerDown>() != nullptr && !isBounce(id, role))
        m_pressed = id;
    interaction.pressed = interaction.hovered && m_pressed == id;
    if (interaction.pressed && peek<PointerUp>() != nullptr) {
        interaction.activated = true;
        m_lastClick = Click{id, m_input.pointer, time()};
        m_pressed.reset();
    }
    if (interaction.focused) {
        m_focusRole = role;
        outline(rect.inset(-4.5F), 15, Ink::Text, 3);
        const auto* press = peek<KeyPress>();
        const auto* typed = peek<Typed>();
        interaction.activated =
            interaction.activated ||
            (role != Role::Field && ((press != nullptr && press->key == Key::Enter && !press->held) ||
                                     (typed != nullptr && typed->character == U' ' && !typed->held)));
    }
    if (interaction.activated)
        consume();
    m_frame.widgets.push_back({id, say(label), rect, interaction.focused});
    return interaction;
}

bool Ui::takeKey(Key key) {
    const auto* press = peek<KeyPress>();
    if (press == nullptr || press->key != key || press->held || (key == Key::Enter && buttonHasFocus()))
        return false;
    consume();
    return true;
}

std::optional<Typed> Ui::takeTyped() {
    const auto* typed = peek<Typed>();
    if (typed == nullptr || typed->held || (typed->character == U' ' && buttonHasFocus()))
        return std::nullopt;
    const Typed taken = *typed;
    consume();
    return taken;
}

int Ui::takeWheelNotch() {
    constexpr double gestureGapSeconds = 0.5;
    const auto* wheel = peek<Wheel>();
    if (wheel == nullptr)
        return 0;
    const bool sameGesture = time() < std::exchange(m_wheelMovedAt, time()) + gestureGapSeconds;
    m_wheelTurned = (sameGesture ? m_wheelTurned : 0) + wheel->notches;
    consume();
    if (std::abs(m_wheelTurned) < 1)
        return 0;
    return std::exchange(m_wheelTurned, 0) > 0 ? 1 : -1;
}

float Ui::progress(double start, double seconds) {
    const double share = (time() - start) / seconds;
    if (m_preferences.reducedMotion || share >= 1)
        return 1;
    wakeIn(0);
    return toFloat(std::max(share, 0.0));
}

void Ui::wakeIn(double seconds) {
    m_frame.wakeIn = std::min(m_frame.wakeIn.value_or(seconds), seconds);
}

void Ui::waitForWork() {
    m_frame.waitingForWork = true;
    wakeIn(0.02);
}

TextStyle Ui::commonStyle(const std::vector<std::pair<Phrase, Rect>>& texts, TextStyle style) {
    style.size *= m_textBoost;
    for (const auto& [text, box] : texts)
        for (const TextRun& run : layOutText(m_fonts, text::decode(say(text)), box, style))
            style.size = std::min(style.size, run.size());
    // The size is reduced slightly, so that rounding never makes one of the texts shrink again.
    style.size *= 0.999F / m_textBoost;
    return style;
}

Extent Ui::widthOf(const Phrase& text, const TextStyle& style) {
    // The width is increased slightly, so that rounding never wraps text that was measured to fit.
    const float width = m_fonts.width(text::decode(say(text)), style.weight) * style.size * 1.01F;
    return {width, 0, width * (m_textBoost - 1)};
}

Extent Ui::heightOf(const Phrase& text, const TextStyle& style, float width) {
    if (text.empty())
        return {};
    const std::u32string characters = text::decode(say(text));
    TextStyle enlarged = style;
    enlarged.size *= m_textBoost;
    const float height = heightOfText(m_fonts, characters, width, style);
    return {height, 0, m_textBoost > 1 ? heightOfText(m_fonts, characters, width, enlarged) - height : 0};
}

Extent Ui::lineOf(const TextStyle& style) const {
    const float height = style.size * 1.4F;
    return {height, 0, height * (m_textBoost - 1)};
}

std::string Ui::forVoice(const Phrase& text) const {
    Catalog speaking = m_catalog;
    speaking.restartKey = withLettersMarked(verbatim(m_catalog.restartKey)).text;
    return speaking(withLettersMarked(text));
}

void Ui::spokenText(const Phrase& text) {
    if (m_live && !text.empty())
        m_frame.spokenText.push_back(forVoice(text));
}

void Ui::announce(const Phrase& text) {
    if (!text.empty())
        m_frame.news.push_back(forVoice(text));
}

void Ui::detail(const Phrase& text) {
    if (m_live && !m_frame.widgets.empty() && m_frame.widgets.back().focused)
        m_frame.widgets.back().detail = say(text);
}

void Ui::picture(std::string_view emoji, Rect box, float opacity) {
    std::u32string characters = text::decode(emoji);
    const float size =
        std::min({box.h, box.w / EmojiFont::width, EmojiFont::tallestPixels / m_frame.picture.scale});
    if (size >= 1 && m_fonts.emoji().has(characters))
        draw(TextRun{std::move(characters), Rect::around(box.centre(), size * EmojiFont::width, size),
                     Weight::Regular, m_theme[Ink::Text].faded(opacity)});
}

void Ui::slantedLabel(const Phrase& text, Vec start, float length, float slant, TextStyle style) {
    const float height = style.size * 1.2F;
    for (TextRun& run : layOutText(m_fonts, text::decode(say(text)),
                                   {start.x, start.y - height / 2, length, height}, style.left().elided())) {
        run.colour = m_theme[style.ink];
        run.slant = slant;
        draw(std::move(run));
    }
}

void Ui::label(const Phrase& text, Rect box, TextStyle style) {
    label(text, box, style, m_theme[style.ink]);
}

void Ui::label(const Phrase& text, Rect box, TextStyle style, Colour colour) {
    style.size *= m_textBoost;
    for (TextRun& run : layOutText(m_fonts, text::decode(say(text)), box, style)) {
        run.colour = colour;
        draw(std::move(run));
    }
}

} // namespace hangman::ui
