#include "desktop/Keys.hpp"
#include "support/Catch.hpp"

namespace hangman::test {
namespace {

using desktop::KeyConventions;
using desktop::Keys;
using Code = sf::Keyboard::Key;

Keys keysOn(KeyConventions conventions) {
    return {conventions, [](char32_t /*letter*/) { return U'\0'; }};
}

char32_t typedBy(const Keys::Events& events) {
    const auto* typed = events.empty() ? nullptr : std::get_if<ui::Typed>(&events.front());
    return typed != nullptr ? typed->character : 0;
}

bool releases(const Keys::Events& events) {
    return !events.empty() && std::holds_alternative<ui::KeyRelease>(events.back());
}

} // namespace

TEST_CASE("Option on a Mac and an Alt code on Windows type letters, and Alt on X11 does not", "[keys]") {
    for (const auto& [conventions, typed] :
         {std::pair{KeyConventions::Mac, U'ß'}, {KeyConventions::X11, U'\0'}}) {
        Keys keys = keysOn(conventions);
        keys.keyDown({.key = Code::S, .alt = true});
        CHECK(typedBy(keys.text(U'ß')) == typed);
    }
    Keys keys = keysOn(KeyConventions::Windows);
    keys.keyDown({.key = Code::LAlt, .alt = true});
    for (const Code digit : {Code::Numpad1, Code::Numpad6, Code::Numpad4}) {
        keys.keyDown({.key = digit, .alt = true});
        keys.keyUp({.key = digit, .alt = true});
    }
    keys.keyUp({.key = Code::LAlt});
    const Keys::Events events = keys.text(U'ñ');
    CHECK(typedBy(events) == U'ñ');
    CHECK(releases(events));
}

TEST_CASE("A typed key is released by its own key, by any other, or by loss of focus, and only once",
          "[keys]") {
    Keys keys = keysOn(KeyConventions::X11);
    const auto typeZ = [&] {
        keys.keyDown({.key = Code::Z});
        REQUIRE_FALSE(releases(keys.text(U'z')));
    };
    typeZ();
    CHECK(keys.keyDown({.key = Code::Z}).empty());
    CHECK(releases(keys.keyUp({.key = Code::Z})));
    typeZ();
    CHECK(releases(keys.keyDown({.key = Code::LShift, .shift = true})));
    CHECK(keys.keyUp({.key = Code::Z}).empty());
    typeZ();
    CHECK(releases(keys.forget()));
}

} // namespace hangman::test
