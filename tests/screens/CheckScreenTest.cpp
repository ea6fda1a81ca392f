#include "support/Catch.hpp"
#include "support/Lists.hpp"
#include "support/Steps.hpp"

namespace hangman::test {
namespace {

constexpr const char* question = "Are these the right words?";

void openInEditor(Tester& t, const std::string& name, const std::string& content) {
    t.folder.write("documents/" + name, content);
    t.launch();
    clickAll(t, {"Menu", "Lists and classes", "Open a file", name.c_str()});
}

} // namespace

TEST_CASE("Each sample that is asked about is put right in four clicks or fewer", "[lists]") {
    // An empty label stands for the offer to do the same for the others.
    const std::map<std::string, std::vector<std::string>> fixes{
        {"dictation-script.txt", {"A badger dug under our fence.", "", "badger", ""}},
        {"dictionary-blocks.txt", {"we saw an otter by the weir", ""}},
        {"homophones.txt", {"there", ""}},
        {"instructions-after-words.md", {"Find a pencil", "", "Check"}},
        {"one-line-like-code.txt", {"colours"}},
        {"phonics-or.txt", {"word"}},
        {"shape-changes-midway.txt", {"list of sayings and their meaning"}},
        {"subtitle-under-week.md", {"words"}},
        {"translation-on-second-line.txt", {"Українська"}},
        {"unnamed-header.csv", {"Unnamed: 1", "", "Word"}},
    };
    const Json expected = readJsonFile(fixture("hard-lists/expected.json"));
    for (const auto& sample : expected.items()) {
        if (!sample.value().contains("may_ask"))
            continue;
        INFO(sample.key());
        Tester t;
        openInEditor(t, sample.key(), readFile(fixture("hard-lists") / sample.key()));
        for (const std::string& label :
             fixes.contains(sample.key()) ? fixes.at(sample.key()) : std::vector<std::string>())
            if (label.empty())
                t.use({"others"});
            else
                t.click(label, label == "words" ? 1 : 0);
        if (t.sees(question))
            t.click("Use these words");
        CHECK(areAsExpected(savedEntries(t), sample.value()["entries"]));
    }
}

TEST_CASE("A list that is sure has no extra step, and one that is not cannot be saved unchecked", "[lists]") {
    Tester t;
    t.launch();
    t.clipboard = "cat\ndog\nhen";
    clickAll(t, {"Menu", "Lists and classes", "New", "Paste"});
    CHECK_FALSE(t.sees(question));
    t.type("\nask a grown up to test you");
    clickAll(t, {"Save", "Back"});
    CHECK(t.data->ownLists.lists().empty());
    clickAll(t, {"Save", "cat", "Undo", "ask a grown up to test you", "Use these words"});
    CHECK(t.data->ownLists.lists().at(0)->entries.size() == 3);
}

TEST_CASE("The columns can be changed while a list is being checked", "[lists]") {
    Tester t;
    openInEditor(t, "a.csv", "big,large\nfast,quick");
    clickAll(t, {"More options", "Columns", "large", "Word", "Use these words"});
    CHECK(areAsExpected(savedEntries(t),
                        parseJson(R"([{"word": "large", "clue": "big"}, {"word": "quick"}])")));
}

TEST_CASE("A checked list is edited with no question, and new text in its place is read afresh", "[lists]") {
    Tester t;
    openInEditor(t, "a.txt", "cat\ndog\nhen\nas quiet as a little mouse");
    clickAll(t, {"Use these words", "Save", "Edit"});
    CHECK_THAT(t.screenText(), !CONTAINS(question) && !CONTAINS("#read-as") && CONTAINS("4 words"));
    t.clipboard = "1. owl\n2. wren";
    t.press(ui::Key::SelectAll);
    t.press(ui::Key::Paste);
    CHECK(savedEntries(t).at(0).word == "owl");
}

TEST_CASE("Words that are pasted into a list are checked on their own, and picks survive an edit",
          "[lists]") {
    Tester t;
    openInEditor(t, "a.txt", "cat\ndog");
    t.clipboard = "here / hear\nsee / sea\nbare / bear";
    clickAll(t, {"Paste", "hear", "Add 2 more like it", "More options", "Edit the text"});
    CHECK(savedEntries(t).size() == 8);
}

TEST_CASE("The teacher picks a register's name columns when they are not clear", "[lists]") {
    Tester t;
    t.launch();
    t.clipboard = "Lee\tMia\tAsthma\nChen\tBo\tDyslexia";
    clickAll(t, {"Menu", "Lists and classes", "Classes", "New class", "Paste", "Mia · Bo", "Lee · Chen"});
    CHECK_THAT(t.screenText(), CONTAINS("2 pupils Mia Lee Bo Chen") && !CONTAINS("Asthma"));
}

} // namespace hangman::test
