#include "setup/Flags.hpp"

#include "core/Error.hpp"
#include "core/Text.hpp"
#include "platform/System.hpp"
#include "storage/Json.hpp"
#include "wording/CatalogFile.hpp"

#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <algorithm>
#include <charconv>
#include <new>
#include <sstream>

namespace hangman {
namespace {

// CLI11 would read 010 as octal and let -1 wrap round.
std::uint64_t parseSeed(const std::string& value, const Catalog& say) {
    std::uint64_t seed = 0;
    const auto [end, error] = std::from_chars(value.data(), value.data() + value.size(), seed);
    if (error != std::errc() || end != value.data() + value.size())
        throw CLI::ValidationError("--seed",
                                   say(tr("“{value}” is not a whole number from 0 to {most}.",
                                          {{"value", value}, {"most", std::to_string(UINT64_MAX)}})));
    return seed;
}

std::string validNames(CLI::App& app) {
    std::vector<std::string> names;
    for (const CLI::App* command : app.get_subcommands({}))
        if (app.get_subcommands().empty())
            names.push_back(command->get_name());
    std::vector<CLI::App*> scopes = app.get_subcommands();
    scopes.push_back(&app);
    for (CLI::App* scope : scopes)
        for (const CLI::Option* option : scope->get_options())
            if (option->nonpositional() && std::ranges::find(names, option->get_name()) == names.end())
                names.push_back(option->get_name());
    return text::join(names, ", ");
}

constexpr std::string_view uiLanguageFlag = "--ui-language";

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
    const auto first = std::ranges::find_first_of(wanted, codes);
    return first == wanted.end() ? Catalog() : loadCatalog(environment.resources, *first);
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

void addSharedFlags(CLI::App& app, Options& options, const Catalog& say) {
    app.set_help_flag("-h,--help", say(tr("Print this help message and exit")));
    app.set_version_flag("--version", app.get_name() + " " HANGMAN_VERSION,
                         say(tr("Print the version and exit")));
    app.option_defaults()->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
    addEnumFlag(app, "--difficulty", options.difficulty, difficultyNames,
                tr("Length of the words: {choices}"), say);
    app.add_option("--category", options.category, say(tr("A category, or one of your imported lists")))
        ->type_name("NAME");
    app.add_option("--language", options.language,
                   say(tr("The language of the built-in words, or of --words")))
        ->type_name("CODE");
    CLI::Option* words =
        app.add_option("--words", options.words, say(tr("Play this word list")))->type_name("FILE");
    addEnumFlag(app, "--read-as", options.readAs, shapeNames, tr("How to read a list: {choices}"), say);
    app.add_option("--columns", options.columns,
                   say(tr("What each column of a list holds, with commas between: {choices}",
                          {{"choices", listed(columnRoleNames.all())}})))
        ->type_name("ROLES");
    app.add_option("--encoding", options.encoding,
                   say(tr("A list's encoding, where its letters come out wrong")))
        ->type_name("NAME");
    app.add_option(
           "--rules", options.rules,
           say(tr("A rule set: {choices}, or your own",
                  {{"choices", "classic, seven-lives, relaxed, extreme, evil, spelling-test, eight-tries"}})))
        ->type_name("NAME");
    app.add_option("--seconds", options.seconds, say(tr("Seconds for each guess, under rules with a clock")))
        ->type_name("N")
        ->check(CLI::Range(Settings::fewestSeconds, Settings::mostSeconds).description(""));
    app.add_option("--player", options.player, say(tr("Who plays; made if new")))->type_name("NAME");
    CLI::Option* daily = app.add_option_function<std::string>(
                                "--daily", [&options](const std::string& date) { options.daily = date; },
                                say(tr("Today's word, or an earlier day's")))
                             ->type_name("[YYYY-MM-DD]")
                             ->expected(0, 1)
                             ->excludes(words);
    CLI::Option* code = app.add_option("--code", options.code, say(tr("Play a friend's challenge")))
                            ->type_name("CODE")
                            ->excludes(words)
                            ->excludes(daily);
    app.add_option("--assignment", options.assignment, say(tr("Play what was set, or take its test")))
        ->type_name("ID")
        ->excludes(words)
        ->excludes(daily)
        ->excludes(code);
    app.add_option_function<std::string>(
           "--seed", [&options, &say](const std::string& value) { options.seed = parseSeed(value, say); },
           say(tr("The same words in the same order, from a fresh data folder")))
        ->type_name("N");
    app.add_option("--data-dir", options.dataDir, say(tr("Where saves go; made if missing")))
        ->type_name("DIR");
    app.add_option(std::string(uiLanguageFlag))
        ->description(say(tr("The language of menus and messages")))
        ->type_name("CODE");
}

std::optional<int> parseFlags(CLI::App& app, std::vector<std::string> arguments, const Catalog& say) {
    constexpr int usageError = 2;
    std::ranges::reverse(arguments);
    try {
        app.parse(arguments);
        return std::nullopt;
    } catch (const CLI::Success& stop) {
        std::ostringstream help;
        const int exitCode = app.exit(stop, help);
        printOn(stdout, help.str());
        return exitCode;
    } catch (const CLI::ExtrasError&) {
        printError(app.get_name() + ": " +
                   say(tr("“{text}” is not understood. Choose from: {choices}.",
                          {{"text", text::join(app.remaining(true), " ")}, {"choices", validNames(app)}})));
    } catch (const CLI::ParseError& error) {
        printError(app.get_name() + ": " + error.what());
    }
    return usageError;
}

} // namespace hangman
