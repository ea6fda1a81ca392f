#include "terminal/TextTest.hpp"

#include "core/Error.hpp"
#include "platform/SystemVoice.hpp"
#include "terminal/Speaking.hpp"

namespace hangman {
namespace {

// Returns nothing at the end of input.
std::optional<std::string> askForWord(const Assignment& test, std::size_t place, GameData& data, Voice& voice,
                                      Console& console) {
    const auto say = [&] {
        return test.reader == Assignment::Reader::Voice &&
               dictate(voice, test.words[place], languageOrEnglish(test.language),
                       audibleVolume(data.settings.get()));
    };
    console.line(tr("Word {number} of {total}", {{"number", place + 1}, {"total", test.words.size()}}));
    if (const std::string sentence = sentenceOf(test, place, listOf(test, data.library).alphabet);
        !sentence.empty())
        console.say({verbatim(sentence)});
    const bool said = say();
    if (!said)
        console.line(tr("Ask somebody to read it to you."));
    const bool repeats = said && console.interactive();
    if (repeats)
        console.line(tr("Press Enter to hear it again."));
    while (const auto input = console.ask(tr("Your answer: "))) {
        if (!input->text.empty() || !repeats)
            return input->text;
        say();
    }
    return std::nullopt;
}

void showAnswers(const Assignment& test, const Attempt& attempt, const Library& library,
                 const Console& console) {
    const std::vector<bool> verdicts = verdictsOn(attempt, test, library);
    std::vector<std::vector<Phrase>> table;
    for (std::size_t place = 0; place < verdicts.size(); ++place)
        table.push_back({verbatim(test.words[place].word),
                         verdicts[place] ? trIn("answer", "right") : trIn("answer", "wrong"),
                         verdicts[place] || !attempt.answers[place]
                             ? Phrase()
                             : tr("Typed: {answer}", {{"answer", attempt.answers[place]->typed}})});
    console.table(table);
    console.line(tr("You got {won} of {total}",
                    {{"won", std::ranges::count(verdicts, true)}, {"total", verdicts.size()}}));
}

} // namespace

void giveTest(GameData& data, const Options& options, Console& console) {
    Assignment test = assignmentNamedIn(options, data).assignment;
    const Player pupil = data.roster.named(options.player);
    Attempt attempt = data.classes.attempts.of(pupil, test);
    const bool wasFinished = isFinished(attempt, test);
    const std::unique_ptr<Voice> voice = systemVoice();
    while (const auto place = nextWordOf(attempt, test)) {
        const std::optional<std::string> answer = askForWord(test, *place, data, *voice, console);
        if (!answer)
            break;
        // The teacher may have corrected the test, or closed it, meanwhile.
        test = assignmentNamedIn(options, data).assignment;
        attempt = data.classes.attempts.answer(pupil, test, *place, *answer);
    }
    requireSaved(data.store);
    if (wasFinished)
        console.line(tr("{name} has finished the test.", {{"name", pupil.name}}));
    else if (isFinished(attempt, test))
        showAnswers(test, attempt, data.library, console);
    else if (!nextWordOf(attempt, test))
        throw Error(tr("The test is closed."));
}

} // namespace hangman
