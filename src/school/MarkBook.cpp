#include "school/MarkBook.hpp"

#include "core/Task.hpp"
#include "core/Text.hpp"

#include <algorithm>

namespace hangman {

MarkBook::MarkBook(Classes& classes, SchoolClass which) : m_classes(&classes), m_class(std::move(which)) {
    for (const SchoolClass::Pupil& pupil : m_class.pupils)
        if (auto player = classes.roster.withId(pupil.playerId))
            m_pupils.push_back(std::move(*player));
    sortByName(m_pupils);
}

const Attempt& MarkBook::attemptOf(const Player& pupil, const Assignment& test) {
    const std::pair key(pupil.id, test.id);
    if (!m_attempts.contains(key))
        m_attempts.emplace(key, m_classes->attempts.of(pupil, test));
    return m_attempts.at(key);
}

std::vector<Result> MarkBook::practiceOf(const Player& pupil, const Assignment& assignment) {
    if (!m_results.contains(pupil.id)) {
        std::vector<Result> history = m_classes->roster.logOf(pupil).history();
        std::erase_if(history, [](const Result& result) { return result.source.builtIn(); });
        // Homework joins the log late, but may hold the first try.
        std::ranges::stable_sort(history, {}, [](const Result& result) { return result.ended.unixSeconds; });
        m_results.emplace(pupil.id, std::move(history));
    }
    std::vector<Result> practice;
    for (const Result& result : m_results.at(pupil.id))
        if (const auto place = assignment.covers(result) ? assignment.placeOf(result.word) : std::nullopt)
            practice.emplace_back(result).word = assignment.words[*place].word;
    return practice;
}

std::vector<Player> MarkBook::pupilsOn(const Assignment& assignment) {
    std::vector<Player> on;
    std::ranges::copy_if(m_pupils, std::back_inserter(on), [&](const Player& pupil) {
        return m_class.isExpectedOf(assignment, pupil.id) || markOf(pupil, assignment).played > 0;
    });
    return on;
}

Progress MarkBook::markOf(const Player& pupil, const Assignment& assignment) {
    Progress mark{static_cast<int>(assignment.words.size())};
    bool ofOldWeek = assignment.weekLength.has_value();
    if (assignment.isTest()) {
        const Attempt& attempt = attemptOf(pupil, assignment);
        ofOldWeek = attempt.fromLog;
        mark.played = static_cast<int>(attempt.answered());
        mark.won =
            static_cast<int>(std::ranges::count(verdictsOn(attempt, assignment, m_classes->library), true));
    } else {
        std::map<std::string, bool> firstTries;
        for (const Result& result : practiceOf(pupil, assignment))
            firstTries.try_emplace(result.word, result.won);
        mark.played = static_cast<int>(firstTries.size());
        mark.won =
            static_cast<int>(std::ranges::count_if(firstTries, [](const auto& word) { return word.second; }));
    }
    // An old week also has the words that were taken off its list, which not every pupil was asked.
    if (ofOldWeek)
        mark.words = std::max(mark.played, static_cast<int>(assignment.weekLength.value_or(0)));
    mark.clean = mark.won;
    return mark;
}

ListReport MarkBook::testReport(const Assignment& test) {
    const std::vector<Player> pupils = pupilsOn(test);
    std::vector<ReportRow> rows;
    for (const Player& pupil : pupils) {
        const Attempt& attempt = attemptOf(pupil, test);
        const std::vector<bool> verdicts = verdictsOn(attempt, test, m_classes->library);
        for (std::size_t place = 0; place < verdicts.size(); ++place) {
            if (!attempt.answers[place])
                continue;
            const int wins = verdicts[place] ? 1 : 0;
            ReportRow& row = rows.emplace_back(ReportRow{.player = pupil,
                                                         .word = test.words[place].word,
                                                         .tries = 1,
                                                         .wins = wins,
                                                         .cleanWins = wins});
            if (wins == 0 && !attempt.answers[place]->typed.empty())
                row.misspellings = {attempt.answers[place]->typed};
        }
    }
    ListReport report = reportOnList(listOf(test, m_classes->library), std::move(rows), pupils);
    for (ListReport::Pupil& pupil : report.pupils)
        pupil.progress = markOf(pupil.player, test);
    return report;
}

ListReport MarkBook::practiceReport(const Assignment& assignment) {
    std::vector<Player> pupils;
    std::vector<ReportRow> rows;
    Task task(m_pupils.size());
    for (const Player& pupil : m_pupils) {
        std::ranges::move(rowsOf(pupil, practiceOf(pupil, assignment)), std::back_inserter(rows));
        if (m_class.isExpectedOf(assignment, pupil.id))
            pupils.push_back(pupil);
        task.finishStep();
    }
    return reportOnList(listOf(assignment, m_classes->library), std::move(rows), pupils);
}

TermReport MarkBook::termReport() {
    const std::vector<Sitting> sittings = sittingsOf(m_class);
    TermReport report;
    for (const Sitting& sitting : sittings)
        report.columns.push_back({sitting.front()->title(), sitting.front()->date});
    Task task(m_pupils.size());
    for (const Player& pupil : m_pupils) {
        TermReport::Pupil line{pupil};
        for (const Sitting& sitting : sittings) {
            Progress& shown = line.marks.emplace_back();
            for (const Assignment* assignment : sitting)
                if (const Progress mark = markOf(pupil, *assignment); mark.finished())
                    shown = mark;
        }
        if (!m_class.pupil(pupil.id)->left || std::ranges::any_of(line.marks, &Progress::finished))
            report.pupils.push_back(std::move(line));
        task.finishStep();
    }
    return report;
}

const Assignment* workFor(const Player& pupil, const SchoolClass& schoolClass, Attempts& attempts) {
    for (const Assignment& test : schoolClass.assignments)
        if (test.isTest() && schoolClass.isFor(test, pupil.id))
            if (const Attempt attempt = attempts.of(pupil, test);
                (attempt.isRetry() || (attempt.answered() > 0 && !attempt.fromLog)) &&
                nextWordOf(attempt, test))
                return &test;
    // A pupil who has finished a group's test must not fall back to older work on leaving that group.
    const Assignment* current = schoolClass.currentFor(pupil.id);
    for (auto later = schoolClass.assignments.rbegin();
         later != schoolClass.assignments.rend() && &*later != current; ++later)
        if (later->isTest() && isFinished(attempts.of(pupil, *later), *later))
            return &*later;
    return current;
}

std::set<std::string> wordsUnderTest(const Player& player, Classes& classes) {
    const std::vector<SchoolClass> all = classes.all();
    const auto holdsPlayer = [&](const SchoolClass& one) { return one.isFor({}, player.id); };
    const bool inAnyClass = std::ranges::any_of(all, holdsPlayer);
    std::set<const Assignment*> open;
    for (const SchoolClass& one : all) {
        if (inAnyClass && !holdsPlayer(one))
            continue;
        for (const Player& pupil : classes.pupilsOf(one))
            if (const Assignment* test = workFor(pupil, one, classes.attempts);
                test != nullptr && test->isTest() && nextWordOf(classes.attempts.of(pupil, *test), *test))
                open.insert(test);
    }
    std::set<std::string> words;
    for (const Assignment* test : open)
        for (const Entry& entry : test->words)
            words.insert(text::fold(entry.word));
    return words;
}

} // namespace hangman
