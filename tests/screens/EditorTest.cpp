#include "support/Catch.hpp"
#include "support/Steps.hpp"
#include "support/Tester.hpp"
#include "ui/TextBuffer.hpp"

namespace hangman::test {
namespace {

void paste(Tester& t, const std::string& text) {
    t.launch();
    t.clipboard = text;
    clickAll(t, {"Menu", "Lists and classes", "New", "Paste"});
}

// Returns a point, in pixels, inside the field's first text run that begins with `start`.
ui::Vec pointInField(const Tester& t, std::u32string_view start, float share) {
    for (const ui::TextRun& run : t.frame.picture.layers.back().texts)
        if (run.characters.starts_with(start))
            return run.bounds.at(share, 0.5F) * t.frame.picture.scale;
    throw std::runtime_error("No such line");
}

std::string selection(Tester& t) {
    t.clipboard.clear();
    t.press(ui::Key::Copy);
    return t.clipboard;
}

class FakeDialog final : public screens::FileDialog {
public:
    FakeDialog(const State& state, Path file) : m_state(state), m_file(std::move(file)) {}
    State poll() override { return m_state; }
    Path chosen() const override { return m_file; }

private:
    const State& m_state;
    Path m_file;
};

} // namespace

TEST_CASE("Two clicks swap words and clues, and one leaves a row out or takes it back", "[screens]") {
    Tester t;
    paste(t, "Pets for this week\ncat,chat\ndog,chien\nhen,poule");
    CHECK_THAT(t.screenText(), CONTAINS("Pets for this week it is a title"));
    t.use({"column", 1});
    t.click("Word");
    t.use({"row", 2});
    CHECK_THAT(t.screenText(), CONTAINS("dog · chien you left it out") && CONTAINS("2 words"));
    t.use({"row", 3});
    t.use({"row", 3});
    // The corrections survive an edit.
    t.type("\nowl,hibou");
    CHECK(savedEntries(t) ==
          std::vector<Entry>{{"chat", "cat"}, {"poule", "hen", "", "🐔"}, {"hibou", "owl", "", "🦉"}});
}

TEST_CASE("An emoji of several characters is stepped over and deleted whole", "[screens]") {
    ui::TextBuffer buffer;
    buffer.paste("a🇫🇷🇩🇪👩‍🚀b");
    for (const ui::Key key :
         {ui::Key::Left, ui::Key::Backspace, ui::Key::Left, ui::Key::Left, ui::Key::Delete})
        buffer.edit({key}, {});
    CHECK(buffer.text() == "a🇩🇪b");
}

TEST_CASE("Every column of a wide table can be reached", "[screens]") {
    Tester t;
    paste(t,
          "id,word,level,week,tags,page,rank,score,notes,status,source\n1,cat,1,1,a,1,1,1,x,y,the last one");
    for (int turn = 0; turn < 11 && !t.has({"column", 10}); ++turn)
        t.use({"more-columns"});
    t.use({"column", 10});
    t.click("Clue");
    CHECK(savedEntries(t) == std::vector<Entry>{{"cat", "the last one", "", "🐈"}});
}

TEST_CASE("A file's encoding is chosen by how its letters look", "[screens]") {
    Tester t;
    t.folder.write("documents/a.txt", "ma\xE8ka\nku\xE6\x61");
    t.launch();
    clickAll(t, {"Menu", "Lists and classes", "Open a file", "a.txt"});
    CHECK(t.sees("Do these words look right? mačka kuća"));
    t.click("No, show others");
    CHECK_THAT(t.screenText(), CONTAINS("Windows-1252 maèka kuæa"));
    t.click("Windows-1252");
    CHECK_THAT(t.screenText(), CONTAINS("Encoding Windows-1252"));
    t.click("Encoding");
    t.click("Windows-1250");
    CHECK(savedEntries(t) == std::vector<Entry>{{"mačka", "", "", "🐈"}, {"kuća", "", "", "🏠"}});
}

TEST_CASE("A list that is played where it lies, and a register, are asked about too", "[screens]") {
    Tester t;
    t.launch(t.withWords("m\xE8re"));
    CHECK(t.sees("Do these words look right? mère"));
    clickAll(t, {"No, show others", "Windows-1250"});
    CHECK(t.round().secret().word == "mčre");

    t.folder.write("documents/a.txt", "Zo\xEB Hill\nAmy Smith");
    clickAll(t, {"Menu", "Lists and classes", "Classes", "New class", "Open a file", "a.txt"});
    CHECK(t.sees("Do these words look right? Zo"));
    CHECK_FALSE(t.sees("2 pupils"));
    clickAll(t, {"No, show others", "Windows-1252"});
    CHECK(t.sees("2 pupils Zoë Hill"));
}

TEST_CASE("Text is selected by dragging, double-clicking and triple-clicking", "[screens]") {
    Tester t;
    paste(t, "sea otter\nheron\nbadger");
    t.pass(1);
    const ui::Vec to = pointInField(t, U"heron", 1);
    t.input.pointer = pointInField(t, U"sea", 0);
    t.send(ui::PointerDown{});
    t.input.pointer = to;
    t.send();
    t.send(ui::PointerUp{});
    t.input.pointer = pointInField(t, U"sea", 0.8F);
    t.send();
    CHECK(selection(t) == "sea otter\nheron");
    t.pass(1);
    for (const char* selected : {"", "otter", "sea otter\n"}) {
        t.send(ui::PointerDown{});
        t.send(ui::PointerUp{});
        CHECK(selection(t) == selected);
        t.pass(0.1);
    }
}

TEST_CASE("Any edits are undone to the start, and redone to the end", "[screens]") {
    checkProperty(
        [] {
            using ui::Key;
            ui::TextBuffer buffer(ui::TextBuffer::Kind::Page, 40);
            buffer.load("cat\ndog");
            const ui::Clipboard clipboard{[] { return "sea lion"; }, [](const std::string&) {}};
            for (int step = anyFrom(0, 40); step > 0; --step)
                if (anyFrom(0, 2) == 0)
                    buffer.insert(U"x");
                else
                    buffer.edit({anyOf(std::vector{Key::Left, Key::Up, Key::End, Key::Backspace, Key::Delete,
                                                   Key::Enter, Key::Paste, Key::Cut, Key::SelectAll,
                                                   Key::Undo, Key::Redo}),
                                 false, anyFrom(0, 1) == 1},
                                clipboard);
            const std::string last = buffer.text();
            int undone = 0;
            for (; buffer.canUndo(); ++undone)
                buffer.undo();
            RC_ASSERT(buffer.text() == "cat\ndog");
            while (undone-- > 0)
                buffer.redo();
            RC_ASSERT(buffer.text() == last);
        },
        300);
}

TEST_CASE("The system's dialog opens a file, and the game's browser stands in if it fails", "[screens]") {
    using State = screens::FileDialog::State;
    const auto [ending, shown] = GENERATE(table<State, std::string>(
        {{State::Chosen, "2 words"}, {State::Cancelled, "No lists yet"}, {State::Failed, "Pets.txt"}}));
    Tester t;
    State state = State::Open;
    const Path file = t.folder.write("documents/Pets.txt", "cat\ndog");
    t.openFileDialog = [&](const std::string&, const Path&) {
        return std::make_unique<FakeDialog>(state, file);
    };
    t.launch();
    clickAll(t, {"Menu", "Lists and classes", "Open a file"});
    CHECK_THAT(t.screenText(), CONTAINS("Which file?"));
    state = ending;
    t.pass(0.1);
    CHECK_THAT(t.screenText(), CONTAINS(shown));
}

TEST_CASE("A bad file from the system's dialog leads back to the screen that asked for it", "[screens]") {
    Tester t;
    auto state = screens::FileDialog::State::Open;
    const Path file = t.folder.write("documents/scan.pdf", "%PDF-1.4");
    t.openFileDialog = [&](const std::string&, const Path&) {
        return std::make_unique<FakeDialog>(state, file);
    };
    t.launch();
    clickAll(t, {"Menu", "Lists and classes", "Open a file"});
    state = screens::FileDialog::State::Chosen;
    t.pass(0.1);
    CHECK(t.sees("it is a PDF"));
    t.press(ui::Key::Escape);
    CHECK(t.sees("No lists yet"));
}

} // namespace hangman::test
