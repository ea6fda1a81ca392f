#include "screens/pace/Pacer.hpp"

#include "core/Text.hpp"
#include "support/Catch.hpp"
#include "support/Steps.hpp"
#include "support/Watching.hpp"

#include <algorithm>
#include <thread>

namespace hangman::test {
namespace {

// These screens record each letter. An s keeps them busy until stopped, and a w until released.
struct SlowScreens {
    ~SlowScreens() { released = true; }

    ui::Frame update(const ui::Input& input) {
        const auto* typed = std::get_if<ui::Typed>(&input.event);
        if (std::holds_alternative<ui::KeyPress>(input.event) ||
            std::holds_alternative<ui::PointerDown>(input.event))
            seen += '!';
        if (typed == nullptr)
            return {};
        try {
            work(typed->character);
            seen += text::encode(typed->character);
        } catch (const Cancelled&) {
            seen += '-';
        }
        return {.cues = {ui::Cue::Hit}};
    }

    void work(char32_t letter) {
        std::optional<Stoppable> stoppable;
        if (letter == U's')
            stoppable.emplace();
        for (; (letter == U's' || letter == U'w') && !released; Task::stopIfAsked())
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }

    void send(const ui::Event& event = {}) {
        window.event = event;
        frame = pacer.update(window);
        cues += frame.cues.size();
    }
    void waitForCard() {
        while (frame.picture.layers.empty())
            send();
    }
    void finish() {
        while (pacer.busy())
            send();
    }

    std::atomic<bool> released = false;
    std::string seen;
    std::size_t cues = 0;
    ui::Input window{{1280, 720}};
    ui::Frame frame;
    screens::Pacer pacer{{[this](const ui::Input& input) { return update(input); },
                          [] { return screens::WaitCard::Look({}, {}); }},
                         HANGMAN_RESOURCES};
};

void openOwnList(Tester& t) {
    t.launch();
    t.clipboard = "cat\ndog";
    clickAll(t, {"Menu", "Lists and classes", "New", "Paste", "Save"});
}

} // namespace

TEST_CASE("Frames keep coming during long work, and keys wait their turn", "[screens]") {
    SlowScreens screens;
    for (const char32_t letter : std::u32string_view(U"awbc"))
        screens.send(ui::Typed{letter});
    screens.waitForCard();
    CHECK(screens.frame.picture.layers.back().texts.at(0).characters == U"Working on it…");
    CHECK(screens.frame.wakeIn == 0);
    screens.send(ui::Typed{U'd'});

    screens.released = true;
    screens.finish();
    CHECK(screens.seen == "awbcd");
    CHECK(screens.cues == 5);
    CHECK(screens.frame.picture.layers.empty());
}

TEST_CASE("Cancel and Esc stop work, and do not reach the screens", "[screens]") {
    SlowScreens screens;
    screens.send(ui::Typed{U's'});
    while (screens.frame.widgets.empty())
        screens.send();
    if (GENERATE(true, false)) {
        screens.send(ui::KeyPress{ui::Key::Escape});
    } else {
        screens.window.pointer = screens.frame.widgets.at(0).rect.centre() * screens.frame.picture.scale;
        screens.send(ui::PointerDown{});
        screens.send(ui::PointerUp{});
    }
    screens.finish();
    screens.send(ui::Typed{U'a'});
    screens.finish();
    CHECK(screens.seen == "-a");
}

TEST_CASE("Work that must be finished offers no Cancel", "[screens]") {
    SlowScreens screens;
    screens.send(ui::Typed{U'w'});
    screens.waitForCard();
    CHECK(screens.frame.widgets.empty());
    screens.send(ui::KeyPress{ui::Key::Escape});
    screens.released = true;
    screens.finish();
    CHECK(screens.seen == "w");
}

TEST_CASE("The clipboard is used on the window's thread, and a failure is thrown there", "[screens]") {
    SlowScreens screens;
    std::thread::id reader;
    const auto read = [&] {
        reader = std::this_thread::get_id();
        return "copied";
    };
    const ui::Clipboard clipboard = screens.pacer.clipboardForWorker({read, {}});
    screens.pacer.prepare([&] { throw std::runtime_error(clipboard.read()); });
    CHECK_THROWS_WITH(screens.finish(), "copied");
    CHECK(reader == std::this_thread::get_id());
}

TEST_CASE("Editing, a report and printing can be cancelled, and change nothing", "[screens]") {
    Tester t;
    openOwnList(t);
    const std::string button = GENERATE("Edit", "Report", "Print");
    CAPTURE(button);
    Watching watch;
    watch.stopAsked = true;
    t.click(button);
    if (button == "Print")
        clickAll(t, {"Puzzles", "A4"});
    CHECK_THAT(t.screenText(), CONTAINS("Stopped. Nothing has changed."));
    CHECK(t.find("Play all words") != nullptr);
    CHECK(listFolder(t.folder / "documents").empty());
    CHECK(t.frame.failures.empty());
}

TEST_CASE("A preview that was cancelled keeps its text, and starts again at the next key", "[screens]") {
    Tester t;
    openOwnList(t);
    t.click("Edit");
    Watching watch;
    watch.stopAsked = true;
    t.type("hen\n");
    CHECK_THAT(t.screenText(), CONTAINS("The preview was stopped"));
    watch.stopAsked = false;
    t.type("owl\n");
    CHECK_THAT(t.screenText(), CONTAINS("4 words"));
}

} // namespace hangman::test
