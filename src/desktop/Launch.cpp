#include "desktop/Launch.hpp"

#include "core/Error.hpp"
#include "desktop/Clipboard.hpp"
#include "desktop/GameWindow.hpp"
#include "desktop/SystemFileDialog.hpp"
#include "platform/SystemVoice.hpp"
#include "school/Homework.hpp"
#include "screens/App.hpp"
#include "screens/Places.hpp"

#include <future>
#include <utility>

namespace hangman::desktop {
namespace {

class Launcher {
public:
    Launcher(Options options, const Catalog& say)
        : m_options(std::move(options)), m_say(say),
          m_environment(realEnvironment(pathFrom(m_options.dataDir), Audience::Person)) {}

    int run() {
        if (!m_options.words.empty() && isHomeworkFile(pathFrom(m_options.words)))
            m_homework = pathFrom(std::exchange(m_options.words, ""));
        std::optional<Platform> platform;
        try {
            platform.emplace();
        } catch (const Error&) {
            // A wrong flag is reported even when there is no display.
            attempt([this] {
                m_data.emplace(m_environment);
                readFlags();
            });
            throw;
        }
        screens::Pacer pacer(
            {[this](const ui::Input& input) { return update(input); }, [this] { return look(); }},
            m_environment.resources);
        // The game loads in parallel with the graphics driver. Creating the first texture loads the driver.
        std::future<Settings> settings = m_firstSettings.get_future();
        pacer.prepare([this, &pacer] { load(pacer.clipboardForWorker(systemClipboard())); });
        const sf::Texture firstTexture;
        // Waits briefly, so that a wrong flag ends the program before a window opens. A long list must not
        // delay the window.
        while (!pacer.waitUntilIdle(screens::Pacer::patience) &&
               settings.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
        }

        const GameWindow::Hooks hooks{[this] { return m_app ? &m_data->settings : nullptr; },
                                      [this] { return !m_app || m_app->mayClose(); },
                                      [this]() -> ui::Fonts& { return *m_fonts; }};
        GameWindow(*platform, pacer, hooks, settings.get(), m_environment.resources / "assets" / "icon.png")
            .run();
        if (m_app)
            m_app->quit();
        return m_exitCode;
    }

private:
    void complain(const Phrase& message) const { printError("hangman: " + m_say(message)); }

    ui::Frame update(const ui::Input& input) {
        return m_app ? m_app->update(input) : screens::failureFrame(*m_fonts, m_say, input, m_failure);
    }

    screens::WaitCard::Look look() const {
        return m_app ? screens::WaitCard::Look(m_data->settings.get(), m_app->catalog())
                     : screens::WaitCard::Look({}, m_say);
    }

    void fail(const Phrase& reason) {
        complain(m_failure = reason);
        m_exitCode = EXIT_FAILURE;
    }

    void attempt(const std::function<void()>& work) {
        try {
            work();
        } catch (const FileError& error) {
            fail(error.reason());

        } catch (const Cancelled&) {
            m_failure = tr("Stopped. Nothing has changed.");
        }
    }

    // If a list or rule set cannot be read, the window reports that and starts an ordinary round.
    void readFlags() {
        m_data->library.words(m_data->library.firstWithWords(m_environment.languages));
        attempt([this] {
            const Stoppable stoppable;
            m_game.emplace(newGame(*m_data, m_options));
        });
        for (const Notice& notice : m_data->store.notices.waiting())
            if (notice.weight != Notice::Weight::Aside)
                complain(notice.text);
        if (!m_game) {
            m_data->store.notices.add(std::exchange(m_failure, {}));
            m_game.emplace(newGame(*m_data, {.player = m_options.player, .seed = m_options.seed}));
        }
    }

    void load(const ui::Clipboard& clipboard) {
        attempt([this] { m_data.emplace(m_environment); });
        m_firstSettings.set_value(m_data ? m_data->settings.get() : Settings{});
        m_fonts.emplace(m_environment.resources / "fonts");
        if (!m_data)
            return;
        attempt([&] {
            readFlags();
            for (const Path& font : m_fonts->missing()) {
                const Phrase message =
                    tr("The font {file} is missing, so another font is used.", {{"file", pathText(font)}});
                complain(message);
                m_data->store.notices.add(message);
            }
            m_game->start();
            m_app.emplace(*m_game, *m_data, *m_fonts, m_say, clipboard, openSystemFileDialog, *m_voice);
            if (!m_homework.empty())
                m_app->open(screens::OpenedHomework{m_homework});
            else if (const auto first = screens::firstDestination(m_options, *m_game, *m_data))
                m_app->open(*first);
        });
    }

    Options m_options;
    Path m_homework;
    const Catalog& m_say;
    Environment m_environment;
    std::promise<Settings> m_firstSettings; // Gives the window its size before the rest has loaded.
    std::optional<ui::Fonts> m_fonts;
    std::optional<GameData> m_data;
    std::optional<Game> m_game;
    std::unique_ptr<Voice> m_voice = systemVoice();
    std::optional<screens::App> m_app;
    Phrase m_failure;
    int m_exitCode = EXIT_SUCCESS;
};

} // namespace

int launch(const Options& options, const Catalog& say) {
    return Launcher(options, say).run();
}

} // namespace hangman::desktop
