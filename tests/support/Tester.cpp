#include "support/Tester.hpp"

#include "core/Text.hpp"
#include "screens/Places.hpp"

#include <thread>

namespace hangman::test {

ui::Fonts& sharedFonts() {
    static ui::Fonts fonts(Path(HANGMAN_RESOURCES) / "fonts");
    return fonts;
}

void Tester::launch(const Options& options) {
    app.reset();
    start(options);
    app.emplace(*game, *data, sharedFonts(), catalog,
                ui::Clipboard{[this] { return clipboard; },
                              [this](const std::string& copied) { clipboard = copied; }},
                openFileDialog, voice);
    if (const auto first = screens::firstDestination(options, *game, *data))
        app->open(*first);
    send();
}

void Tester::send(const ui::Event& event) {
    input.event = event;
    std::vector<std::string> failures = std::move(frame.failures);
    std::vector<std::string> notices = std::move(frame.notices);
    frame = relay ? relay(input) : app->update(input);
    frame.notices.insert(frame.notices.begin(), notices.begin(), notices.end());
    frame.failures.insert(frame.failures.begin(), failures.begin(), failures.end());
}

void Tester::type(std::string_view characters) {
    for (const char32_t character : text::decode(characters)) {
        send(character == U'\n' ? ui::Event(ui::KeyPress{ui::Key::Enter}) : ui::Event(ui::Typed{character}));
        const std::vector<ui::Cue> cues = frame.cues;
        send(ui::KeyRelease{});
        frame.cues.insert(frame.cues.begin(), cues.begin(), cues.end());
    }
}

void Tester::playAgain() {
    pass(0.6);
    type("z");
    pass(0.6);
}

void Tester::press(ui::Key key) {
    send(ui::KeyPress{key});
}

const ui::Widget* Tester::find(std::string_view label, std::size_t nth) const {
    for (const ui::Widget& widget : frame.widgets)
        if (widget.label == label && nth-- == 0)
            return &widget;
    return nullptr;
}

bool Tester::has(ui::Id id) const {
    return std::ranges::count(frame.widgets, id, &ui::Widget::id) > 0;
}

void Tester::click(std::string_view label, std::size_t nth) {
    const ui::Widget* widget = find(label, nth);
    if (widget == nullptr)
        throw std::runtime_error("No control “" + std::string(label) + "” among: " + screenText());
    clickAt(widget->rect.centre());
}

void Tester::use(ui::Id id) {
    const auto widget = std::ranges::find(frame.widgets, id, &ui::Widget::id);
    if (widget == frame.widgets.end())
        throw std::runtime_error("No control “" + std::string(id.name) + "” among: " + screenText());
    clickAt(widget->rect.centre());
}

void Tester::clickAt(ui::Vec point) {
    input.pointer = point * frame.picture.scale;
    send(ui::PointerDown{});
    send(ui::PointerUp{});
    const std::vector<ui::Cue> cues = frame.cues;
    input.pointer = {-1, -1};
    send();
    frame.cues = cues;
}

void Tester::pass(double seconds) {
    input.time += seconds;
    send();
}

void Tester::settle() {
    while (frame.waitingForWork) {
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
        send();
    }
    pass(2);
}

void Tester::change(const std::function<void(Settings&)>& edit) {
    Settings settings = data->settings.get();
    edit(settings);
    data->settings.set(settings);
    send();
}

std::string Tester::screenText() const {
    std::string all;
    for (const ui::Layer& layer : frame.picture.layers)
        for (const ui::TextRun& run : layer.texts)
            all += text::encode(run.characters) + ' ';
    return all;
}

bool Tester::sees(std::string_view text) const {
    return screenText().find(text) != std::string::npos;
}

std::vector<Entry> savedEntries(Tester& t) {
    t.click("Save");
    return t.data->ownLists.lists().at(0)->entries;
}

} // namespace hangman::test
