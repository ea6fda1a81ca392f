#include "desktop/Launch.hpp"

#include "core/Error.hpp"
#include "desktop/GameWindow.hpp"
#include "screens/App.hpp"

#include <cstdio>
#include <utility>

namespace hangman::desktop {
namespace {

void printError(const Error& error) {
    std::fprintf(stderr, "hangman: %s\n", error.what());
}

class Launcher {
public:
    explicit Launcher(const Options& options) : m_environment(realEnvironment(pathFrom(options.dataDir))) {
        // Flags are checked before the display is, so that a wrong one gets its own message.
        attempt([&] { prepare(options); });
    }

    int run() {
        Platform platform;
        ui::Fonts fonts(m_environment.resources / "fonts");
        std::optional<screens::App> app;
        if (m_failure.empty())
            attempt([&] {
                m_game->start();
                app.emplace(*m_game, fonts, GameWindow::clipboard());
            });
        GameWindow window(platform, fonts, m_environment.resources / "assets" / "icon.png",
                          app ? &m_data->settings : nullptr);
        window.run([&](const ui::Input& input) {
            return app ? app->update(input) : screens::failureFrame(fonts, input, m_failure);
        });
        return m_exitCode;
    }

private:
    void attempt(const std::function<void()>& work) {
        try {
            work();
        } catch (const FileError& error) {
            printError(error);
            m_failure = error.what();
            m_exitCode = EXIT_FAILURE;
        }
    }

    // A list or rule set that cannot be read is told in the window, over a round of the usual kind.
    void prepare(const Options& options) {
        m_data.emplace(m_environment);
        m_data->library.words(std::string(english));
        attempt([&] { m_game.emplace(*m_data, options); });
        if (!m_game) {
            m_data->store.notify(std::exchange(m_failure, ""));
            m_game.emplace(*m_data, Options{.player = options.player, .seed = options.seed});
        }
    }

    Environment m_environment;
    std::optional<GameData> m_data;
    std::optional<Game> m_game;
    std::string m_failure;
    int m_exitCode = EXIT_SUCCESS;
};

} // namespace

int launch(const Options& options) {
    try {
        return Launcher(options).run();
    } catch (const std::exception& error) {
        showFatalError(error.what());
        return EXIT_FAILURE;
    }
}

} // namespace hangman::desktop
