#include "school/HandInCollector.hpp"

#include "core/Task.hpp"
#include "core/Text.hpp"
#include "storage/Json.hpp"

namespace hangman {

std::vector<HandInCollector::Outcome> HandInCollector::collect(const Path& path) const {
    std::error_code ignored;
    const std::vector<Player> players = m_roster.players();
    m_ownLists.refresh();
    if (!std::filesystem::is_directory(path, ignored))
        return {collectFile(path, players)};
    std::vector<Outcome> outcomes;
    const std::vector<Path> files = listFolder(path);
    Task task(files.size());
    for (const Path& file : files) {
        if (std::filesystem::is_regular_file(file, ignored) && !pathText(file.filename()).starts_with('.'))
            outcomes.push_back(collectFile(file, players));
        task.finishStep();
    }
    return outcomes;
}

HandInCollector::Outcome HandInCollector::collectFile(const Path& file,
                                                      const std::vector<Player>& players) const {
    try {
        if (pathExists(file) && !isHomeworkFile(file))
            throw unusable(file.filename(), tr("it is not a Hangman homework file"));
        HomeworkFile read = readHomeworkFile(file, m_library);
        auto* handIn = std::get_if<HandIn>(&read);
        if (handIn == nullptr)
            throw unusable(file.filename(),
                           tr("it is the homework that was sent, and not a pupil’s results"));
        SharedList list = m_ownLists.find(handIn->list);
        if (!list)
            list = m_ownLists.named(handIn->listName);
        if (!list)
            list = m_library.suppliedListNamed(handIn->listName,
                                               languageOrEnglish(handIn->results.front().language));
        if (!list)
            throw unusable(file.filename(),
                           tr("it is for “{list}”, and there is no such list here",
                              {{"list", text::shortened(handIn->listName, maxNameCharacters)}}));
        for (Result& result : handIn->results) {
            result.source = list->source;
            result.listName = list->name;
        }
        Outcome unknown{Outcome::Kind::UnknownName, file, tr("Who is {name}?", {{"name", handIn->pupil}}),
                        std::move(*handIn)};
        // A player whose log already has these results is the pupil, whatever their name.
        for (const Player& player : players)
            if (m_roster.logOf(player).holds(unknown.handIn.results.front().id, UINTMAX_MAX))
                return fileUnder(player, unknown);
        // If there is also a "Name 2", the name is ambiguous, since that pupil may omit the number at home.
        const auto pupil = findByName(players, unknown.handIn.pupil);
        return !pupil || findByName(players, unknown.handIn.pupil + " 2") ? unknown
                                                                          : fileUnder(*pupil, unknown);
    } catch (const Error& error) {
        return {Outcome::Kind::Refused, file, error.reason()};
    }
}

HandInCollector::Outcome HandInCollector::fileUnder(const Player& pupil, const Outcome& unknown) const {
    const std::size_t added = m_roster.recordKeeperOf(pupil).addNew(unknown.handIn.results);
    const Arguments whose{{"name", pupil.shownName()}, {"list", unknown.handIn.results.front().listName}};
    if (added == 0)
        return {Outcome::Kind::HadAlready,
                unknown.file,
                tr("{name}: nothing new for “{list}”.", whose),
                {},
                pupil};
    return {
        Outcome::Kind::Added,
        unknown.file,
        trn("{name}: {count} result for “{list}”.", "{name}: {count} results for “{list}”.", added, whose),
        {},
        pupil};
}

} // namespace hangman
