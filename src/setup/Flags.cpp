#include "setup/Flags.hpp"

#include "core/Error.hpp"
#include "core/Text.hpp"
#include "platform/System.hpp"
#include "setup/RunProgram.hpp"

#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <algorithm>
#include <charconv>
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

} // namespace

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
    app.add_option("--player", options.player, say(tr("Who plays; a new name adds a player")))
        ->type_name("NAME");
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
