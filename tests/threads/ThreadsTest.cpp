// scripts/sanitize runs this under ThreadSanitizer, which fails it on any data race.
#include "screens/pace/Pacer.hpp"
#include "support/Catch.hpp"
#include "support/LongList.hpp"
#include "support/Steps.hpp"
#include "support/Tour.hpp"
#include "ui/GlyphAtlas.hpp"

namespace hangman::test {
namespace {

// Moves the screens to their own thread, and makes this thread act as the window.
void playBehindPacer(Tester& t, int& framesWhileBusy) {
    const screens::Pacer::Screens screens{
        [&t](const ui::Input& input) { return t.app->update(input); },
        [&t] { return screens::WaitCard::Look(t.data->settings.get(), t.app->catalog()); }};
    t.relay = [pacer = std::make_shared<screens::Pacer>(screens, t.resources), atlas = ui::GlyphAtlas(512),
               &framesWhileBusy](ui::Input input) mutable {
        for (;; input.event = {}, input.time += 0.1, ++framesWhileBusy) {
            const ui::Frame& frame = pacer->update(input);
            atlas.place(frame.picture, pacer->busy() ? pacer->spareFonts() : sharedFonts());
            if (!pacer->busy())
                return frame;
        }
    };
}

} // namespace

TEST_CASE("Every screen works behind the pacer") {
    int framesWhileBusy = 0;
    tourScreens(Content::Typical, [&](const std::string& name, Tester& t) {
        if (!t.relay)
            playBehindPacer(t, framesWhileBusy);
        CAPTURE(name, t.frame.failures);
        CHECK(t.frame.failures.empty());
    });
}

TEST_CASE("The window goes on drawing while the screens read a long list") {
    int framesWhileBusy = 0;
    Tester t;
    t.folder.write("documents/Long.csv", longList(20'000));
    t.launch();
    playBehindPacer(t, framesWhileBusy);
    clickAll(t, {"Menu", "Lists and classes", "Open a file", "Long.csv", "Save and play"});
    CHECK(t.sees("Long · word 1 of 200"));
    CHECK(framesWhileBusy > 0);
}

} // namespace hangman::test
