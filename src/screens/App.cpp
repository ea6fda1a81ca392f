#include "screens/App.hpp"

#include "core/Error.hpp"
#include "core/Script.hpp"
#include "core/Task.hpp"
#include "core/Text.hpp"
#include "screens/Places.hpp"
#include "screens/home/HelpScreen.hpp"
#include "screens/lists/EncodingDialogs.hpp"
#include "screens/round/RoundScreen.hpp"
#include "screens/shell/Dialogs.hpp"
#include "screens/shell/Prompts.hpp"
#include "ui/Marks.hpp"
#include "wording/CatalogFile.hpp"

namespace hangman::screens {

using namespace ui;

namespace {

constexpr double retrySeconds = 2;

} // namespace

App::App(Game& game, GameData& data, Fonts& fonts, Catalog catalog, Clipboard clipboard,
         OpenFileDialog openFileDialog, Voice& voice)
    : m_game(game), m_data(data), m_catalog(std::move(catalog)),
      m_languageSet(data.settings.get().uiLanguage), m_ui(fonts, m_catalog, std::move(clipboard)),
      m_artwork(data.environment.resources, [&data](const Phrase& fault) { data.store.notices.add(fault); },
                {Settings{}.theme, Settings{}.figure}),
      m_narrator(voice, data.settings.get(), m_catalog), m_context{m_ui,
                                                                   m_artwork,
                                                                   m_narrator,
                                                                   data.settings,
                                                                   data.library,
                                                                   data.environment.documents,
                                                                   std::move(openFileDialog),
                                                                   {data.teacher}} {
    // Loads the theme and the figure early, so that a missing file is reported before the first frame.
    m_artwork.theme(m_context.settings.theme);
    m_context.figure();
    m_screens.push_back(std::make_unique<RoundScreen>(game));
    confirmEncodingOfPlayedFile(m_context, game, data.wordLists);
    if (data.drafts.anyWaiting())
        m_context.remark = tr("A list that you were typing is waiting under Lists and classes.");
}

Frame App::update(const Input& input) {
    const auto* press = std::get_if<KeyPress>(&input.event);
    if (std::holds_alternative<Typed>(input.event) || std::holds_alternative<PointerDown>(input.event) ||
        (press != nullptr && !press->held))
        m_context.remark = {};

    attempt([&] { catchUp(input); });
    Frame frame = pass(input);

    // A pass that handles an event draws part of the screen in its old state, so another pass follows.
    Input quiet = input;
    quiet.event = {};
    bool stale = input.event.index() != 0;
    for (int passes = 0; (applyChanges() || stale) && passes < 4; ++passes) {
        const std::vector<Cue> cues = std::move(frame.cues);
        const std::vector<std::string> news = std::move(frame.news);
        frame = pass(quiet);
        frame.news.insert(frame.news.begin(), news.begin(), news.end());
        frame.cues.insert(frame.cues.begin(), cues.begin(), cues.end());
        stale = false;
    }
    warnOfUndrawableText(frame);
    frame.failures = std::exchange(m_failures, {});
    frame.notices = std::exchange(m_notices, {});
    m_narrator.follow(frame);
    return frame;
}

void App::catchUp(const Input& input) {
    const bool acts = std::holds_alternative<Typed>(input.event) ||
                      std::holds_alternative<KeyPress>(input.event) ||
                      std::holds_alternative<PointerUp>(input.event);
    if (!acts && (m_data.store.allSaved() || input.time < m_retryAt))
        return;
    m_retryAt = input.time + retrySeconds;
    if (m_game.catchUp() == Game::PlayerStatus::Deleted) {
        m_context.navigator.backToRound();
        passOnNotices();
        applyChanges();
    }
    m_warnedOfClosing = m_warnedOfClosing && !m_data.store.allSaved();
}

void App::warnOfUndrawableText(Frame& frame) {
    if (m_screens.back()->isDialog())
        return;
    for (const TextRun& run : frame.picture.layers.back().texts)
        if (const auto script = undrawableScriptIn(run.characters); script && !m_warnedOfScript) {
            m_warnedOfScript = true;
            m_context.remark =
                tr("This window cannot draw {script} script properly. The text itself is kept.",
                   {{"script", *script}});
            frame.wakeIn = 0;
        }
}

bool App::mayClose() {
    m_game.catchUp();
    if (m_data.store.allSaved() || m_warnedOfClosing)
        return true;
    m_warnedOfClosing = true;
    tell(m_context, tr("Not everything is saved"),
         joined({m_data.store.failure(), tr("Fix that and the game will save by itself. To leave without "
                                            "saving, close the window again.")}));
    return false;
}

void App::quit() {
    m_game.catchUp();
    saveUnsavedWork();
}

void App::saveUnsavedWork() {
    for (const auto& screen : m_screens)
        attempt([&] { screen->saveUnsavedWork(); });
}

void App::followLanguage(const Input& input) {
    if (m_languageSet != m_context.settings.uiLanguage) {
        m_languageSet = m_context.settings.uiLanguage;
        m_catalog = loadCatalog(m_data.environment.resources, m_languageSet);
    }
    m_catalog.restartKey = text::encode(text::upper(input.atZPlace));
}

Frame App::pass(const Input& input) {
    const Settings& settings = m_context.settings;
    m_context.wordsLanguage = m_game.choice().language;
    m_context.today = m_game.today();
    m_context.allSaved = m_data.store.allSaved();
    m_ui.begin(input, m_artwork.theme(settings.theme),
               {toFloat(settings.textSize) / 100, settings.reducedMotion, pageScreen().zoom()});
    const auto failure = failureOf([&] {
        followLanguage(input);
        showScreens();
        m_ui.spokenText(m_context.remark);
        takeGlobalKeys();
    });
    // Leaves a screen that failed without any input, since it would fail again behind the message.
    if (failure && input.event.index() == 0 && m_screens.size() > 1) {
        saveUnsavedWork();
        m_context.navigator.backToRound();
    }
    if (failure)
        fail(*failure);
    if (!m_data.store.allSaved())
        m_ui.wakeIn(retrySeconds);
    passOnNotices();
    return m_ui.end();
}

std::optional<Phrase> App::failureOf(const std::function<void()>& work) {
    try {
        work();
    } catch (const Cancelled&) {
        m_context.remark = tr("Stopped. Nothing has changed.");
    } catch (const Error& error) {
        return error.reason();
    }
    return std::nullopt;
}

void App::attempt(const std::function<void()>& work) {
    if (const auto failure = failureOf(work))
        fail(*failure);
}

void App::fail(const Phrase& reason) {
    m_failures.push_back(inEnglish(reason));
    tell(m_context, tr("That did not work"), reason);
}

Screen& App::pageScreen() const {
    return **std::find_if(m_screens.rbegin(), m_screens.rend(),
                          [](const auto& screen) { return !screen->isDialog(); });
}

void App::showScreens() {
    m_ui.setLive(!m_screens.back()->isDialog());
    pageScreen().show(m_context);
    m_ui.setLive(true);
    if (m_screens.back()->isDialog()) {
        m_ui.newLayer();
        m_screens.back()->show(m_context);
    }
}

void App::takeGlobalKeys() {
    if (m_ui.takeKey(Key::Help) && dynamic_cast<HelpScreen*>(m_screens.back().get()) == nullptr)
        m_context.navigator.goTo(Place::Help);
    Settings settings = m_context.settings;
    settings.fullScreen = settings.fullScreen != m_ui.takeKey(Key::FullScreen);
    if (m_ui.takeKey(Key::ReadAloud)) {
        settings.readAloud = !settings.readAloud;
        changeSettings(m_context, settings, [](ScreenContext& later) {
            later.remark = later.settings.readAloud ? tr("Read aloud is on. F2 turns it off.")
                                                    : tr("Read aloud is off.");
        });
    } else if (settings != m_context.settings) {
        changeSettings(m_context, settings);
    }
}

void App::passOnNotices() {
    constexpr std::size_t longestNotice = 500;
    constexpr std::size_t longestRemark = 200;
    const auto bounded = [this](const Phrase& phrase, std::size_t most) {
        return verbatim(text::shortened(m_ui.say(phrase), most));
    };
    std::vector<Phrase> asides;
    for (const Notice& notice : m_data.store.notices.take()) {
        if (notice.weight == Notice::Weight::Aside)
            asides.push_back(notice.text);
        if (notice.weight == Notice::Weight::Important) {
            m_notices.push_back(inEnglish(notice.text));
            tell(m_context, tr("Please note"), bounded(notice.text, longestNotice));
        }
    }
    if (!asides.empty())
        m_context.remark = bounded(joined(asides), longestRemark);
}

void App::apply(Navigator::Change change) {
    if (auto* screen = std::get_if<std::unique_ptr<Screen>>(&change))
        m_screens.push_back(std::move(*screen));
    else if (auto* destination = std::get_if<Destination>(&change))
        m_screens.push_back(screenFor(std::move(*destination), m_game, m_data));
    else
        m_screens.resize(std::holds_alternative<Navigator::Close>(change)
                             ? std::max<std::size_t>(1, m_screens.size() - 1)
                             : 1);
}

bool App::applyChanges() {
    std::vector<Navigator::Change> changes = m_context.navigator.takeChanges();
    for (Navigator::Change& change : changes) {
        attempt([&] { apply(std::move(change)); });
        m_ui.clearFocus();
        m_narrator.hush();
        m_context.teacher.trustedUntil = m_screens.size() == 1 ? 0 : m_context.teacher.trustedUntil;
        m_warnedOfScript = false;
    }
    // The screen that was left may have changed the player's log, or set a test.
    if (!changes.empty())
        attempt([this] {
            m_game.profile().recordKeeper.refresh();
            m_game.followTests();
        });
    return !changes.empty();
}

Frame failureFrame(Fonts& fonts, const Catalog& catalog, const Input& input, const Phrase& message) {
    // Uses fixed colours, because the theme files may be what is missing.
    Theme plain;
    plain.colours.fill({20, 20, 20, 255});
    plain.colours.at(static_cast<std::size_t>(Ink::Ground)) = {255, 255, 255, 255};
    Ui ui(fonts, catalog, {});
    ui.begin(input, plain, {});
    showParagraphs(ui, ui.canvas().inset(space::wide).limited(measure::reading, ui.canvas().h),
                   {{tr("Hangman cannot start"), role::display}, {message, role::body.wrapped()}},
                   space::wide);
    return ui.end();
}

} // namespace hangman::screens
