#include "platform/SystemVoice.hpp"
#include "windows/MockSapi.hpp"
#include "windows/Win32.hpp"

#include <sapi.h>

namespace hangman::test {
namespace {

const std::vector<MockSapi::Installed> englishAndSpanish{
    {L"Speech\\Voices", L"409;9"}, {L"Speech\\Voices", L""}, {L"Speech_OneCore\\Voices", L"C0A"}};

Voice::Presence answerOf(Voice& voice, const std::string& language) {
    eventually([&] { return voice.presenceIn(language) != Voice::Presence::Unknown; });
    return voice.presenceIn(language);
}

std::vector<MockSapi::Said> onceSaid(std::size_t count) {
    REQUIRE(eventually([&] { return MockSapi::said().size() >= count; }));
    return MockSapi::said();
}

} // namespace

TEST_CASE("The system's own SAPI answers, and has no voice for a language that does not exist") {
    CHECK(answerOf(*systemVoice(), "qps") == Voice::Presence::Absent);
}

TEST_CASE("A language has a voice if either of Windows' lists has one") {
    const MockSapi sapi(englishAndSpanish);
    const auto voice = systemVoice();
    CHECK(answerOf(*voice, "en") == Voice::Presence::Present);
    CHECK(answerOf(*voice, "es") == Voice::Presence::Present);
    CHECK(answerOf(*voice, "fr") == Voice::Presence::Absent);
}

TEST_CASE("Text reaches its language's voice with no tags of its own, and new speech cuts the old short") {
    const MockSapi sapi(englishAndSpanish);
    const auto voice = systemVoice();
    voice->say({{"chat", "fr"}, {"<silence/>niño", "es"}, {"never reached", "en"}}, 40);
    const MockSapi::Said first = onceSaid(1)[0];
    CHECK(first.language == L"C0A");
    CHECK(pathText(first.text) == "silence/ niño");
    CHECK(first.flags == (SPF_ASYNC | SPF_IS_XML));
    CHECK(first.volume == 40);

    voice->say({{"cat", "en"}}, 40);
    const std::vector<MockSapi::Said> all = onceSaid(3);
    CHECK(all[1].flags == SPF_PURGEBEFORESPEAK);
    CHECK(all[2].language == L"409;9");
    CHECK(all[2].text == L"cat");
}

} // namespace hangman::test
