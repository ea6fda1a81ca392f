#include "screens/Places.hpp"

#include "modes/journey/JourneyMode.hpp"
#include "modes/lists/PlayThrough.hpp"
#include "screens/friends/ChallengeScreen.hpp"
#include "screens/friends/MatchScreen.hpp"
#include "screens/friends/MindReaderScreen.hpp"
#include "screens/home/DailyScreen.hpp"
#include "screens/home/HelpScreen.hpp"
#include "screens/home/HomeScreen.hpp"
#include "screens/home/LanguageScreen.hpp"
#include "screens/home/PlayersScreen.hpp"
#include "screens/home/SettingsScreen.hpp"
#include "screens/journey/JourneyScreen.hpp"
#include "screens/journey/LevelsScreen.hpp"
#include "screens/lists/ListEditor.hpp"
#include "screens/lists/ListsScreen.hpp"
#include "screens/records/AlbumScreen.hpp"
#include "screens/records/RecordsScreen.hpp"
#include "screens/records/WardrobeScreen.hpp"
#include "screens/school/BinScreen.hpp"
#include "screens/school/ClassReportScreen.hpp"
#include "screens/school/ClassScreen.hpp"
#include "screens/school/CollectScreen.hpp"
#include "screens/school/HandedInScreen.hpp"
#include "screens/school/HousekeepingScreen.hpp"
#include "screens/school/RegisterScreen.hpp"
#include "screens/school/ReportScreen.hpp"
#include "screens/school/TestScreen.hpp"
#include "screens/shell/Playing.hpp"
#include "wording/CatalogFile.hpp"

namespace hangman::screens {

namespace {

PlayerAdmin playerAdminOf(Game& game, GameData& data) {
    return {game, data.roster, data.settings};
}

JourneyRules journeyRulesOf(const GameData& data) {
    return loadJourneyRules(data.environment.resources / "config" / "journey.json");
}

std::unique_ptr<Screen> screenAt(Place place, Game& game, GameData& data) {
    switch (place) {
    case Place::Home:
        return std::make_unique<HomeScreen>(game, data.ruleBook, data.wordLists, data.classes);
    case Place::Settings:
        return std::make_unique<SettingsScreen>(game, data.ruleBook);
    case Place::Players:
        return std::make_unique<PlayersScreen>(game, data.roster, playerAdminOf(game, data));
    case Place::Daily:
        return std::make_unique<DailyScreen>(game);
    case Place::Lists:
        return std::make_unique<ListsScreen>(game, data.ownLists, data.drafts, data.classes);
    case Place::Bin:
        return std::make_unique<BinScreen>(data.bin);
    case Place::Housekeeping:
        return std::make_unique<HousekeepingScreen>(game, data.classes, data.backups, data.computer);
    case Place::NewClass:
        return std::make_unique<RegisterScreen>(data.classes);
    case Place::Match:
        return std::make_unique<MatchScreen>(game);
    case Place::Challenge:
        return std::make_unique<ChallengeScreen>(game);
    case Place::MindReader:
        return std::make_unique<MindReaderScreen>(
            game.profile(), data.wordLists.lexicon(game.playableChoice().source, game.choice().language),
            data.ruleBook.named(classicRules).lives);
    case Place::Records:
        return std::make_unique<RecordsScreen>(game, data.ruleBook.all(), data.wordLists.allLists());
    case Place::Album:
        return std::make_unique<AlbumScreen>(game, data.library.words(game.choice().language));
    case Place::Wardrobe:
        return std::make_unique<WardrobeScreen>(game);
    case Place::JourneyLevels:
        return std::make_unique<LevelsScreen>(game, journeyRulesOf(data));
    case Place::Language:
        return std::make_unique<LanguageScreen>(game, data.library,
                                                catalogLanguages(data.environment.resources));
    case Place::Help:
        break;
    }
    return std::make_unique<HelpScreen>();
}

std::unique_ptr<Screen> screenOfMode(std::string_view mode, Game& game, GameData& data) {
    if (mode == journeyModeName)
        return std::make_unique<JourneyScreen>(game, journeyRulesOf(data));
    throw std::logic_error("This mode has no screen.");
}

std::unique_ptr<Screen> gridOf(const std::string& classId, Game& game, GameData& data) {
    const PlayerAdmin players = playerAdminOf(game, data);
    return std::make_unique<ClassScreen>(
        game, players, data.classes, data.computer,
        ClassMenu(players, data.classes, data.computer, data.bin, data.backups), classId);
}

void startHomework(ScreenContext& context, Game& game, const Assignment& homework) {
    const auto practise = [&game, homework](ScreenContext& later) {
        play(later, game, practiceOf(homework, ""));
    };
    const auto handIn = [homework](ScreenContext& later) {
        later.navigator.goTo(HandInOf{homework.list, homework.id});
    };
    context.navigator.backToRound();
    if (homework.isTest())
        context.navigator.goTo(TakeTest{homework.id});
    else if (homework.placesPlayedIn(game.profile().history()).size() < homework.words.size())
        practise(context);
    else
        askWhether(context, tr("Homework"), tr("You have played every word of it."),
                   {{tr("Hand it in"), handIn}, {tr("Play it again"), practise}});
}

std::unique_ptr<Screen> screenForHomework(const Path& path, Game& game, GameData& data) {
    std::error_code ignored;
    const HomeworkFile file = std::filesystem::is_directory(path, ignored) || !isHomeworkFile(path)
                                  ? HandIn{}
                                  : readHomeworkFile(path, data.library);
    if (std::holds_alternative<HandIn>(file))
        return std::make_unique<CollectScreen>(data.classes, data.handIns, path);
    const Assignments::Found found = data.assignments.receive(std::get<Assignment>(file));
    if (found.schoolClass)
        return gridOf(found.schoolClass->id, game, data);
    return std::make_unique<PlayersScreen>(
        game, data.roster, playerAdminOf(game, data),
        [&game, found](ScreenContext& context) { startHomework(context, game, found.assignment); });
}

std::unique_ptr<Screen> screenForHandIn(const HandInOf& handIn, Profile& playing, GameData& data) {
    const auto saved = [&](const std::string& listName, const std::string& text) {
        return std::make_unique<HandedInScreen>(data.environment.documents,
                                                playing.player.name + " - " + listName, text);
    };
    if (!handIn.assignmentId.empty()) {
        const Assignment homework = data.assignments.get(handIn.assignmentId).assignment;
        return saved(homework.listName,
                     textOfHandIn(playing.player, homework, playing.history(), data.classes.attempts));
    }
    const SharedList list = data.wordLists.list(handIn.list);
    if (!list)
        throw Error(tr("That list has been deleted."));
    return saved(list->name, textOfHandIn(playing.player, *list, playing.history()));
}

} // namespace

std::unique_ptr<Screen> screenFor(Destination destination, Game& game, GameData& data) {
    if (const auto* own = std::get_if<ToModeScreen>(&destination))
        return screenOfMode(own->mode, game, data);
    if (const auto* report = std::get_if<ReportOn>(&destination))
        return std::make_unique<ReportScreen>(data.wordLists, data.roster, *report);
    if (const auto* report = std::get_if<ReportOnClass>(&destination))
        return std::make_unique<ClassReportScreen>(data.classes, report->classId);
    if (const auto* test = std::get_if<TakeTest>(&destination))
        return std::make_unique<TestScreen>(data.assignments, data.classes, game.player(),
                                            test->assignmentId);
    if (const auto* grid = std::get_if<GridOfClass>(&destination))
        return gridOf(grid->classId, game, data);
    if (const auto* handIn = std::get_if<HandInOf>(&destination))
        return screenForHandIn(*handIn, game.profile(), data);
    if (const auto* opened = std::get_if<OpenedHomework>(&destination))
        return screenForHomework(opened->path, game, data);
    if (auto* edit = std::get_if<EditList>(&destination))
        return std::make_unique<ListEditor>(game, data.library, data.ownLists, data.drafts, std::move(*edit));
    return screenAt(std::get<Place>(destination), game, data);
}

std::optional<Destination> firstDestination(const Options& options, Game& game, GameData& data) {
    if (!options.assignment.empty())
        return assignmentNamedIn(options, data).assignment.isTest()
                   ? std::optional<Destination>(TakeTest{options.assignment})
                   : std::nullopt;
    if (!options.player.empty() || !options.words.empty() || !options.category.empty() ||
        !options.code.empty() || options.daily)
        return std::nullopt;
    if (const auto own = data.classes.find(data.computer.get().classId))
        return GridOfClass{own->id};
    // In a shared folder, whoever played last may have done so on another computer.
    if (game.player().isPupil() && data.teacher.isSet())
        for (const SchoolClass& one : data.classes.all())
            if (one.isFor({}, game.player().id))
                return GridOfClass{one.id};
    return std::nullopt;
}

} // namespace hangman::screens
