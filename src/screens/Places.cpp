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
#include "screens/lists/ListEditor.hpp"
#include "screens/lists/ListsScreen.hpp"
#include "screens/records/AlbumScreen.hpp"
#include "screens/records/RecordsScreen.hpp"
#include "screens/school/BinScreen.hpp"
#include "screens/school/ClassScreen.hpp"
#include "screens/school/CollectScreen.hpp"
#include "screens/school/HandedInScreen.hpp"
#include "screens/school/RegisterScreen.hpp"
#include "screens/school/ReportScreen.hpp"
#include "screens/shell/Choosing.hpp"
#include "wording/CatalogFile.hpp"

namespace hangman::screens {

namespace {

PlayerAdmin playerAdminOf(Game& game, GameData& data) {
    return {game, data.roster, data.settings};
}

std::unique_ptr<Screen> screenAt(Place place, Game& game, GameData& data) {
    switch (place) {
    case Place::Home:
        return std::make_unique<HomeScreen>(game, data.ruleBook, data.wordLists, data.classes);
    case Place::Settings:
        return std::make_unique<SettingsScreen>(game, data.settings, data.ruleBook, data.library.languages());
    case Place::Players:
        return std::make_unique<PlayersScreen>(game, data.roster, playerAdminOf(game, data));
    case Place::Daily:
        return std::make_unique<DailyScreen>(game);
    case Place::Lists:
        return std::make_unique<ListsScreen>(game, data.ownLists, data.drafts, data.classes);
    case Place::Bin:
        return std::make_unique<BinScreen>(data.bin);
    case Place::NewClass:
        return std::make_unique<RegisterScreen>(data.classes);
    case Place::Match:
        return std::make_unique<MatchScreen>(game);
    case Place::Challenge:
        return std::make_unique<ChallengeScreen>(game);
    case Place::MindReader:
        return std::make_unique<MindReaderScreen>(
            game.profile(), data.wordLists.lexicon(game.choice().source, game.choice().language),
            data.ruleBook.named(classicRules).lives);
    case Place::Records:
        return std::make_unique<RecordsScreen>(game, data.ruleBook.all(), data.wordLists.allLists(),
                                               data.environment.documents);
    case Place::Album:
        return std::make_unique<AlbumScreen>(game, data.library.words(game.choice().language));

    case Place::Language:
        return std::make_unique<LanguageScreen>(game, data.settings, data.library,
                                                catalogLanguages(data.environment.resources));
    case Place::Help:
        break;
    }
    return std::make_unique<HelpScreen>();
}

std::unique_ptr<Screen> screenOfMode(std::string_view mode, Game& game, GameData& data) {
    if (mode == journeyModeName)
        return std::make_unique<JourneyScreen>(
            game, data.library, loadJourneyRules(data.environment.resources / "config" / "journey.json"));
    throw std::logic_error("This mode has no screen.");
}

std::unique_ptr<Screen> screenForHomework(const Path& path, Game& game, GameData& data) {
    std::error_code ignored;
    HomeworkFile file = std::filesystem::is_directory(path, ignored) || !isHomeworkFile(path)
                            ? HandIn{}
                            : readHomeworkFile(path, data.library);
    auto* homework = std::get_if<Homework>(&file);
    if (homework == nullptr)
        return std::make_unique<CollectScreen>(data.roster, data.handIns, data.handIns.collect(path));
    const ModeEntry modeEntry = playThrough(data.ownLists.import(std::move(homework->list)), homework->clues,
                                            {Assignment::Kind::Homework});
    return std::make_unique<PlayersScreen>(
        game, data.roster, playerAdminOf(game, data),
        [&game, modeEntry](ScreenContext& context) { play(context, game, modeEntry); });
}

} // namespace

std::unique_ptr<Screen> screenFor(Destination destination, Game& game, GameData& data) {
    if (const auto* own = std::get_if<ToModeScreen>(&destination))
        return screenOfMode(own->mode, game, data);
    if (const auto* report = std::get_if<ReportOn>(&destination))
        return std::make_unique<ReportScreen>(data.wordLists, data.classes, data.roster, *report);
    if (const auto* grid = std::get_if<GridOfClass>(&destination))
        return std::make_unique<ClassScreen>(game, playerAdminOf(game, data), data.wordLists, data.classes,
                                             data.roster, grid->classId);
    if (const auto* handIn = std::get_if<HandInOf>(&destination))
        return std::make_unique<HandedInScreen>(game.profile(), data.wordLists.list(handIn->list),
                                                data.environment.documents);
    if (const auto* opened = std::get_if<OpenedHomework>(&destination))
        return screenForHomework(opened->path, game, data);
    if (auto* edit = std::get_if<EditList>(&destination))
        return std::make_unique<ListEditor>(game, data.library, data.ownLists, data.drafts, std::move(*edit));
    return screenAt(std::get<Place>(destination), game, data);
}

} // namespace hangman::screens
