#include "setup/RunProgram.hpp"

#include "core/Error.hpp"
#include "platform/System.hpp"
#include "players/Settings.hpp"
#include "storage/Json.hpp"
#include "wording/CatalogFile.hpp"

#include <algorithm>
#include <new>

namespace hangman {
namespace {

std::string valueOfFlag(const std::vector<std::string>& arguments, std::string_view flag) {
    std::string value;
    for (std::size_t i = 0; i < arguments.size() && arguments[i] != "--"; ++i) {
        if (arguments[i] == flag && i + 1 < arguments.size())
            value = arguments[i + 1];
        else if (arguments[i].starts_with(std::string(flag) + '='))
            value = arguments[i].substr(flag.size() + 1);
    }
    return value;
}

// Faults in the file are ignored here, and reported later when it is read in full.
std::string languageSetIn(const Path& settings) {
    std::string language;
    try {
        Fields::Faults ignored;
        Fields(salvageJson(readFile(settings)), ignored).read("ui_language", language);
    } catch (const FileError&) {
        return {};
    }
    return language;
}

// Exiting at once loses nothing, since saves are designed to survive a kill at any moment.
void exitIfMemoryRunsOut(void (*complain)(const std::string&), const Catalog& say) {
    static const auto tell = complain;
    static const std::string message = say(tr("There is not enough memory for that, but nothing is lost. "
                                              "Close other programs, or use a shorter list."));
    std::set_new_handler([] {
        std::fflush(stdout);
        // Showing the message needs a little memory too.
        std::set_new_handler([] {
            std::fputs(message.c_str(), stderr);
            std::fputc('\n', stderr);
            std::_Exit(EXIT_FAILURE);
        });
        tell(message);
        std::_Exit(EXIT_FAILURE);
    });
}

// The catalog is needed to describe the flags, so it is chosen before they are parsed.
Catalog catalogFor(const std::vector<std::string>& arguments, Audience audience) {
    if (const std::string language = valueOfFlag(arguments, uiLanguageFlag); !language.empty())
        return loadCatalog(findResources(), language);
    if (audience == Audience::Script)
        return {};
    const Environment environment = realEnvironment(pathFrom(valueOfFlag(arguments, "--data-dir")), audience);
    const auto [shipped, school] = installedSettings(environment.resources);
    std::vector<std::string> wanted{languageSetIn(environment.dataFolder / "settings.json"),
                                    languageSetIn(school), languageSetIn(shipped)};
    std::ranges::copy(environment.languages, std::back_inserter(wanted));
    const std::vector<std::string> codes = catalogLanguages(environment.resources);
    for (const std::string& language : wanted)
        if (const auto code = catalogSuiting(language, codes))
            return loadCatalog(environment.resources, *code);
    return {};
}

} // namespace

int runProgram(void (*complain)(const std::string&), Audience audience, int argc, char** argv,
               const std::function<int(const std::vector<std::string>&, const Catalog&)>& run) {
    Catalog say;
    try {
        const std::vector<std::string> arguments = programArguments(argc, argv);
        say = catalogFor(arguments, audience);
        exitIfMemoryRunsOut(complain, say);
        return run(arguments, say);
    } catch (const Error& error) {
        complain(say(error.reason()));
    } catch (const std::exception& error) {
        complain(error.what());
    }
    return EXIT_FAILURE;
}

} // namespace hangman
