#include "school/Attempts.hpp"

#include "core/Text.hpp"
#include "storage/Json.hpp"

#include <algorithm>

namespace hangman {
namespace {

Path attemptFile(const Path& playerFolder, const Assignment& test) {
    return playerFolder / "tests" / pathFrom(test.id + ".json");
}

// Before there were attempts, a test was rounds in the log. Each word's first try is its mark.
bool addFirstTries(Attempt& attempt, const Assignment& test, const Log& log) {
    const std::size_t before = attempt.answered();
    for (const Result& result : log.history()) {
        const auto place =
            test.covers(result) && result.spellingTest ? test.placeOf(result.word) : std::nullopt;
        if (!place || attempt.answers[*place])
            continue;
        if (!result.misspellings.empty())
            attempt.answers[*place] = {result.misspellings.front(),
                                       result.performance().helped ? std::optional(false) : std::nullopt};
        else
            attempt.answers[*place] = {result.won ? result.word : "", result.clean()};
    }
    return attempt.answered() > before;
}

void startAfresh(Attempt& attempt) {
    attempt = {randomId(), decltype(attempt.answers)(attempt.answers.size()), attempt.earlier};
}

} // namespace

std::size_t Attempt::answered() const {
    return static_cast<std::size_t>(
        std::ranges::count_if(answers, [](const auto& answer) { return answer.has_value(); }));
}

bool isFinished(const Attempt& attempt, const Assignment& test) {
    return attempt.answered() >=
           std::max<std::size_t>(1, attempt.fromLog ? test.weekLength.value_or(0) : test.words.size());
}

std::optional<std::size_t> nextWordOf(const Attempt& attempt, const Assignment& test) {
    const auto next = std::ranges::find_if(attempt.answers, [](const auto& answer) { return !answer; });
    if (next == attempt.answers.end() || isFinished(attempt, test) || (test.closed && !attempt.isRetry()))
        return std::nullopt;
    return next - attempt.answers.begin();
}

std::vector<bool> verdictsOn(const Attempt& attempt, const Assignment& test, const Library& library) {
    const Alphabet alphabet = library.languages().alphabetFor(test.words, test.language);
    std::vector<bool> verdicts;
    for (std::size_t place = 0; place < test.words.size(); ++place) {
        const std::optional<Attempt::Answer>& answer = attempt.answers.at(place);
        verdicts.push_back(answer && answer->ruling.value_or(spellsRight(
                                         answer->typed, test.words[place].word, alphabet, test.marking)));
    }
    return verdicts;
}

Json attemptJson(const Attempt& attempt) {
    Json json{{"id", attempt.id},
              {"answers", Json::array()},
              {"earlier", attempt.earlier},
              {"from_log", attempt.fromLog}};
    for (const std::optional<Attempt::Answer>& answer : attempt.answers) {
        Json& item = json["answers"].emplace_back(Json::object());
        if (answer)
            item["typed"] = answer->typed;
        if (answer && answer->ruling)
            item["right"] = *answer->ruling;
    }
    return json;
}

Attempt readAttempt(const Fields& fields) {
    Attempt attempt;
    fields.require({"id", "answers"});
    fields.read("id", attempt.id);
    fields.read("earlier", attempt.earlier);
    fields.read("from_log", attempt.fromLog);
    fields.forEach("answers", [&](const Fields& item) {
        std::optional<Attempt::Answer>& answer = attempt.answers.emplace_back();
        if (item.has("typed"))
            item.read("typed", answer.emplace(Attempt::Answer{}).typed);
        if (answer && item.has("right"))
            item.read("right", answer->ruling.emplace());
    });
    return attempt;
}

Attempt Attempts::in(const Path& playerFolder, const Assignment& test) {
    const Path file = attemptFile(playerFolder, test);
    Attempt attempt{.id = randomId(), .fromLog = test.weekLength.has_value()};
    const Loaded loaded =
        m_store.load(FileKind::Attempt, file, [&](const Fields& fields) { attempt = readAttempt(fields); });
    // A mark that cannot be read just now must not pass for a test that was never taken.
    if (loaded == Loaded::Untouchable)
        throw unusable(file, tr("it cannot be read, or is from a newer version of Hangman"));
    attempt.answers.resize(test.words.size());
    const bool added = attempt.fromLog && !isFinished(attempt, test) &&
                       addFirstTries(attempt, test, Log(m_store, playerFolder));
    if (added || loaded == Loaded::Damaged)
        m_store.save(FileKind::Attempt, file, attemptJson(attempt), Durability::SurvivesPowerCut);
    return attempt;
}

Attempt Attempts::change(const Player& player, const Assignment& test,
                         const std::function<bool(Attempt&)>& edit) {
    const FileLock lock = m_store.lock(m_store.root() / "lock");
    if (!m_roster.withId(player.id))
        throw Error(tr("{name} has been deleted.", {{"name", player.shownName()}}));
    Attempt attempt = of(player, test);
    if (edit(attempt))
        m_store.save(FileKind::Attempt, attemptFile(m_roster.folderOf(player), test), attemptJson(attempt),
                     Durability::SurvivesPowerCut);
    return attempt;
}

Attempt Attempts::answer(const Player& player, const Assignment& test, std::size_t place,
                         const std::string& typed) {
    return change(player, test, [&](Attempt& attempt) {
        if (nextWordOf(attempt, test) != place)
            return false;
        attempt.answers[place] = {text::shortened(text::tidy(typed), maxWordCharacters)};
        return true;
    });
}

void Attempts::rule(const Player& player, const Assignment& test,
                    const std::vector<std::optional<bool>>& verdicts) {
    change(player, test, [&](Attempt& attempt) {
        for (std::size_t place = 0; place < verdicts.size(); ++place)
            if (auto& answer = attempt.answers.at(place); verdicts[place])
                answer = {answer ? answer->typed : "", verdicts[place]};
        return true;
    });
}

void Attempts::allowAnother(const Player& player, const Assignment& test) {
    change(player, test, [&](Attempt& attempt) {
        attempt.earlier.push_back(attempt.id);
        startAfresh(attempt);
        return true;
    });
}

bool Attempts::takeIn(const Player& player, const Assignment& test, const Attempt& fromHome) {
    bool taken = false;
    change(player, test, [&](Attempt& attempt) {
        taken = attempt.answered() == 0 && std::ranges::count(attempt.earlier, fromHome.id) == 0;
        if (taken)
            attempt = {fromHome.id, fromHome.answers, attempt.earlier};
        return taken;
    });
    return taken;
}

void Attempts::takeBack(const Player& player, const Assignment& test, const Attempt& fromHome) {
    change(player, test, [&](Attempt& attempt) {
        if (attempt.id != fromHome.id)
            return false;
        startAfresh(attempt);
        return true;
    });
}

} // namespace hangman
