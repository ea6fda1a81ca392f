#include "core/LanguageTag.hpp"
#include "core/Text.hpp"
#include "platform/Synthesiser.hpp"
#include "platform/System.hpp"
#include "platform/SystemVoice.hpp"
#include "platform/posix/Program.hpp"

#include <algorithm>

namespace hangman {
namespace {

// Reads the language codes from "espeak-ng --voices". They are in the second column and in the brackets.
std::set<std::string> languagesIn(std::string table) {
    constexpr std::size_t firstBracketed = 5;
    std::ranges::replace(table, '(', '\t');
    std::set<std::string> codes;
    for (const std::string_view line : text::split(table, '\n')) {
        const std::string tidied = text::tidy(line);
        const std::vector<std::string_view> cells = text::split(tidied, ' ');
        for (std::size_t i = 1; i < cells.size(); ++i)
            if (i == 1 || (i >= firstBracketed && i + 1 < cells.size() && cells[i + 1].ends_with(')')))
                codes.insert({std::string(cells[i]), baseLanguage(cells[i])});
    }
    return codes;
}

// Runs eSpeak NG from the PATH or from the game's bundle. It is not linked in, because it is under the GPL.
class Espeak final : public Synthesiser {
public:
    std::set<std::string> findLanguages(const Pause& pause) override {
        constexpr std::chrono::seconds patience(5);
        const Path bundled =
            executablePath().parent_path().parent_path() / "lib" / "hangman" / "voice" / "speak";
        for (const std::string& name : {std::string("espeak-ng"), pathText(bundled)}) {
            m_program = name;
            Program program({m_program, "--voices"});
            const auto deadline = std::chrono::steady_clock::now() + patience;
            while (!program.exitCode() && std::chrono::steady_clock::now() < deadline)
                if (!pause(pollTime / 3))
                    return {};
            if (auto languages = languagesIn(program.output()); program.exitCode() == 0 && !languages.empty())
                return languages;
        }
        return {};
    }

    void speak(const Utterance& utterance, int volume, const Pause& pause) override {
        // This is slower than eSpeak's default of 175, to suit children. The game's usual volume maps to
        // amplitude 100.
        constexpr int wordsPerMinute = 150;
        Program program(
            {m_program, "-v", utterance.language, "-s", std::to_string(wordsPerMinute), "-a",
             std::to_string(volume * 5 / 3), "-b", "1", "-m", "--stdin"},
            markupForSpeech(utterance.text, R"(<say-as interpret-as="characters">)", "</say-as>") + '\n');
        while (!program.exitCode())
            if (!pause(pollTime))
                return;
    }

private:
    static constexpr std::chrono::milliseconds pollTime{15};

    std::string m_program;
};

} // namespace

std::unique_ptr<Synthesiser> systemSynthesiser() {
    return std::make_unique<Espeak>();
}

Phrase adviceOnMissingVoice(const std::string& languageName) {
    return tr(
        "There is no voice for {language}. To have words spoken, install {program} and start the game again.",
        {{"language", languageName}, {"program", "eSpeak NG (espeak-ng)"}});
}

} // namespace hangman
