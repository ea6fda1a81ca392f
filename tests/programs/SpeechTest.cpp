#include "core/Text.hpp"
#include "platform/SystemVoice.hpp"
#include "support/Catch.hpp"
#include "support/Process.hpp"

#include <fmt/format.h>

namespace hangman::test {
namespace {

// Runs a spelling test in the terminal, with a script in place of espeak-ng.
struct Dictated : World {
    void install(const std::string& script) const {
        std::filesystem::permissions(
            folder.write("bin/espeak-ng", "#!/bin/sh\nPATH=/usr/bin:/bin\n" + script),
            std::filesystem::perms::owner_all);
    }
    Command command(std::string_view words) const {
        Command all =
            program("hangman-cli", folder / "data",
                    {"--player", "Ada", "--rules", "spelling-test", "--words", withWords(words).words});
        all.insert(all.begin(), {"/usr/bin/env", "PATH=" + pathText(folder / "bin")});
        return all;
    }
};

} // namespace

TEST_CASE("Real speech is as long as its words should be, in English and in Spanish") {
    const std::string words = GENERATE(
        std::string("island - We rowed a small boat across the lake to the island."),
        std::string("#language: es\nisla - Fuimos en una barca muy pequeña hasta la isla del lago."));
    const Dictated test;
    const Path folder = test.folder.path();
    test.install(fmt::format("cd '{}'\n[ \"$1\" = --voices ] && exec espeak-ng --voices\n"
                             "espeak-ng \"$@\" -w part && mv part \"$(ls | grep -c wav$).wav\"\n",
                             pathText(folder)));
    const Process game(test.command(words), std::nullopt);
    REQUIRE(eventually([&] { return pathExists(folder / "2.wav"); }));
    const auto seconds = [&](const char* name) {
        return static_cast<double>(sizeOf(folder / name)) / (2 * 22050);
    };
    CHECK(seconds("0.wav") > 0.5);
    CHECK(seconds("0.wav") < 1.5);
    // Eleven words at 150 a minute take 4.4 seconds.
    CHECK(seconds("1.wav") > 3);
    CHECK(seconds("1.wav") < 5.5);
    CHECK(seconds("2.wav") == seconds("0.wav"));
    CHECK_THAT(game.output(), !CONTAINS("Look:"));
}

TEST_CASE("With no speech, or speech that fails, the word is shown and nothing is printed about it") {
    const Dictated test;
    if (GENERATE(false, true))
        test.install("echo broken >&2; exit 1\n");
    const Finished run = runToEnd(test.command("because"), "becuse\n");
    CHECK(run.errors.empty());
    CHECK_THAT(run.output, CONTAINS("Look: because\n"));
    CHECK_THAT(run.output, CONTAINS("  b e c _ u s e\n        ^      \nIt should be:\n  b e c a u s e\n"));
}

TEST_CASE("Speech that never ends holds up neither a guess nor leaving") {
    const Dictated test;
    test.install("[ \"$1\" = --voices ] && exec echo ' 5 en-gb --/M English gmw/en'\nexec sleep 1000\n");
    const Finished run = runToEnd(test.command("because"), "because\n");
    CHECK(run.exitCode == 0);
    CHECK_THAT(run.output, CONTAINS("That is the right spelling!"));
    CHECK_THAT(run.output, !CONTAINS("Look:"));
}

TEST_CASE("A letter in a sentence is said by its name") {
    const auto [language, letter, sounds] = GENERATE(table<std::string, std::string, std::string>(
        {{"en-gb", "A", "'eI"}, {"en-us", "Z", "z'i:"}, {"es", "Y", "'eQa"}, {"pl", "W", "v'u"}}));
    const auto phonemesOf = [](const std::string& voice, const std::string& one) {
        const std::string said = inEnglish(
            withLettersMarked(joined({verbatim("o"), verbatim("no."), verbatim(one), verbatim("no")})));
        const std::string markup =
            markupForSpeech(said, R"(<say-as interpret-as="characters">)", "</say-as>");
        return runToEnd({"espeak-ng", "-q", "-x", "-m", "-v", voice, markup}).output;
    };
    CHECK_THAT(phonemesOf(language, letter), CONTAINS(sounds));
    CHECK(phonemesOf("tr", "İ") == phonemesOf("tr", "i"));
    CHECK(phonemesOf("tr", "I") == phonemesOf("tr", "ı"));
}

TEST_CASE("The voice has the accent of the list, or else of the user's country") {
    const std::set<std::string> voices{"en", "en-gb", "en-us", "es", "es-419", "pt", "pt-br", "pt-pt"};
    CHECK(voiceSuiting("en", {"en_US.UTF-8"}, voices) == "en-us");
    CHECK(voiceSuiting("en", {"de_DE"}, voices) == "en-gb");
    CHECK(voiceSuiting("en-GB", {"en_US"}, voices) == "en-gb");
    CHECK(voiceSuiting("pt", {"en_US"}, voices) == "pt-br");
    CHECK(voiceSuiting("pt-BR", {"pt_PT"}, voices) == "pt-br");
    CHECK(voiceSuiting("pt", {"pt-PT"}, voices) == "pt-pt");
    CHECK(voiceSuiting("es", {"es_AR"}, voices) == "es-419");
    CHECK(voiceSuiting("es", {"C"}, voices) == "es");
    CHECK(!voiceSuiting("pl", {"pl_PL"}, voices));
}

TEST_CASE("A user's text reaches the voice as plain text, on its input") {
    CHECK(markupForSpeech("say [[h@'loU]] <break/> \x01"
                          "999S 🐈 the _____ sat",
                          "<a>", "</a>") == "say h@'loU break/ 999S the … sat");
    const Dictated test;
    const Path heard = test.folder / "heard";
    test.install(fmt::format("[ \"$1\" = --voices ] && exec echo ' 5 en-gb --/M English gmw/en'\n"
                             "echo \"$* << $(cat)\" >>'{}'\n",
                             pathText(heard)));
    const Process game(test.command("#read-as: plain\nword - --version $(date) `id`; x"), std::nullopt);
    REQUIRE(eventually([&] { return pathExists(heard) && text::split(readFile(heard), '\n').size() > 2; }));
    CHECK_THAT(readFile(heard),
               CONTAINS("-v en-gb -s 150 -a 100 -b 1 -m --stdin << --version $(date) `id`; x\n"));
}

} // namespace hangman::test
