#include "core/Text.hpp"
#include "support/Catch.hpp"
#include "support/Lists.hpp"
#include "support/Process.hpp"
#include "wording/Dictation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace hangman::test {
namespace {

// Keeps the sounds and the spaces between words, since the rest changes with a word's neighbours.
std::string bareSounds(std::string_view phonemes) {
    // These mark stress, a glide between vowels, and a variant of a sound, such as a flapped t.
    constexpr std::string_view marks = "',%=;#2";
    std::string sounds;
    bool inPause = false;
    for (const char symbol : phonemes) {
        // A colon lengthens a pause as well as a vowel, and only the vowel's length matters.
        inPause = symbol == '_' || symbol == '|' || (inPause && (symbol == ':' || symbol == '!'));
        if (!inPause && marks.find(symbol) == notFound)
            sounds += symbol;
    }
    return text::tidy(sounds);
}

// Has one process read every word and sentence, since starting one for each would take too long.
class Recital {
public:
    // The speed leaves the phonemes as they are, and fast speech takes less time to make.
    Recital(const std::string& voice, const std::vector<Entry>& entries)
        : m_entries(entries),
          m_espeak({"espeak-ng", "-q", "-x", "-v", voice, "-s", "440", "-b", "1", "--stdin"},
                   scriptOf(entries)) {}

    // Describes each word whose sounds are not in its sentence. They may be part of a longer run, since
    // eSpeak joins little words together and adds a linking r.
    std::vector<std::string> differences(const std::set<std::string>& excused) {
        const std::vector<std::string> heard = sounds();
        REQUIRE(heard.size() == 2 * m_entries.size());
        std::vector<std::string> found;
        for (std::size_t i = 0; i < m_entries.size(); ++i) {
            const Entry& entry = m_entries[i];
            const std::string& alone = heard[2 * i];
            const std::string& sentence = heard[2 * i + 1];
            if (alone.empty() || (sentence.find(alone) == notFound && !excused.contains(entry.word)))
                found.push_back(
                    fmt::format("{} [{}] in \"{}\" [{}]", entry.word, alone, entry.clue, sentence));
        }
        return found;
    }

private:
    // A nonsense word follows each text, since eSpeak prints a line for each clause.
    static std::string scriptOf(const std::vector<Entry>& entries) {
        std::string script;
        for (const Entry& entry : entries)
            script += fmt::format("{}.\n\nZib.\n\n{}\n\nZib.\n\n", spokenWord(entry, "en"), entry.clue);
        return script;
    }

    std::vector<std::string> sounds() {
        REQUIRE(m_espeak.wait() == 0);
        const std::string output = m_espeak.output();
        const std::vector<std::string_view> lines = text::split(text::trim(output), '\n');
        std::vector<std::string> heard;
        std::string clauses;
        for (const std::string_view line : lines)
            if (text::trim(line) == text::trim(lines.back())) {
                heard.push_back(bareSounds(clauses));
                clauses.clear();
            } else {
                clauses += fmt::format("{} ", line);
            }
        return heard;
    }

    std::vector<Entry> m_entries;
    Process m_espeak;
};

std::set<std::string> explainedWords() {
    const std::string lines = readFile(fixture("pronunciation.txt"));
    std::set<std::string> words;
    for (const std::string_view line : text::split(lines, '\n'))
        if (const std::size_t colon = line.find(": "); colon != notFound && !line.starts_with('#'))
            for (const std::string_view word : text::split(text::trim(line.substr(colon + 1)), ' '))
                words.emplace(word);
    return words;
}

std::vector<Entry> readyMadeEntries() {
    std::vector<Entry> entries;
    for (const SharedList& list : library().schoolLists())
        entries.insert(entries.end(), list->entries.begin(), list->entries.end());
    return entries;
}

} // namespace

TEST_CASE("Each word of the ready-made lists is said alone as it is in its sentence") {
    const std::vector<Entry> entries = readyMadeEntries();
    REQUIRE(entries.size() > 800);
    // Both start before either is awaited, to halve the time.
    Recital british("en-gb", entries);
    Recital american("en-us", entries);
    const std::vector<std::string> inBritish = british.differences(explainedWords());
    const std::vector<std::string> inAmerican = american.differences(explainedWords());
    CAPTURE(inBritish, inAmerican);
    CHECK(inBritish.empty());
    CHECK(inAmerican.empty());
}

TEST_CASE("Without their respellings, live and use are found to differ from their sentences") {
    const std::string voice = GENERATE("en-gb", "en-us");
    const std::string word = GENERATE("live", "use");
    CAPTURE(voice, word);
    const std::vector<Entry> entries = readyMadeEntries();
    const auto respelt = std::ranges::find(entries, word, &Entry::word);
    REQUIRE(respelt != entries.end());
    Entry plain = *respelt;
    plain.say.clear();
    CHECK(Recital(voice, {*respelt}).differences({}).empty());
    CHECK(Recital(voice, {plain}).differences(explainedWords()).size() == 1);
}

} // namespace hangman::test
