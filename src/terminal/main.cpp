#include "core/ChallengeCode.hpp"
#include "core/Error.hpp"
#include "platform/System.hpp"
#include "platform/Terminal.hpp"
#include "setup/Flags.hpp"
#include "setup/RunProgram.hpp"
#include "terminal/FileCommands.hpp"
#include "terminal/TextGame.hpp"
#include "terminal/TextTest.hpp"

#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace hangman {
namespace {

struct CommandLine {
    Options options;
    Output output = Output::Text;
    Console::Style style = Console::Style::Full;
    bool dictionary = false;
    bool explain = false;
    bool all = false;
    std::string subject; // This is a list's name, an assignment's id, or a challenge's word.
    std::string clue;
    TypedPosition typed;
    std::string className;
    std::string group;
    std::string pin;
    std::string file;
    std::string wrongWords;
    EnrolFlags enrolment;
    AssignFlags assignment;
    std::optional<print::SheetKind> sheet;
    std::optional<Paper> paper;
    std::optional<Clues> clues;
};

CLI::App* withJson(CLI::App* command, CommandLine& arguments, const Catalog& say) {
    command->add_flag_callback(
        "--json", [&] { arguments.output = Output::Json; }, say(tr("Print JSON")));
    return command;
}

CLI::App* withCsv(CLI::App* command, CommandLine& arguments, const Catalog& say) {
    withJson(command, arguments, say)
        ->add_flag_callback(
            "--csv", [&] { arguments.output = Output::Csv; }, say(tr("Print CSV")));
    return command;
}

CLI::Option* addList(CLI::App* command, CommandLine& arguments, const Catalog& say) {
    return command->add_option("LIST", arguments.subject, say(tr("The list's name")));
}

CLI::Option* addClass(CLI::App* command, CommandLine& arguments, const Catalog& say) {
    return command->add_option("--class", arguments.className, say(tr("The class's name")))
        ->type_name("NAME");
}

void defineAssign(CLI::App& app, CommandLine& arguments, const Catalog& say) {
    AssignFlags& flags = arguments.assignment;
    CLI::App* assign =
        app.add_subcommand("assign", say(tr("Set a list for a class, and print the assignment's id")));
    addList(assign, arguments, say)->required();
    addClass(assign, arguments, say)->required();
    assign->add_option("--group", arguments.group, say(tr("A group within the class")))->type_name("GROUP");
    CLI::Option* test = assign->add_flag("--test", flags.test, say(tr("Set a test instead of practice")));
    addEnumFlag(*assign, "--clues", flags.clues, cluesNames, tr("How it is played: {choices}"), say);
    CLI::Option* all = assign->add_flag("--all", flags.all, say(tr("Set every word of a long list")));
    CLI::Option* next =
        assign->add_option("--next", flags.next, say(tr("Set this many words that have not been set yet")))
            ->check(CLI::Range(std::size_t{1}, Assignment::maxWords))
            ->excludes(all);
    assign->add_option("--only", flags.only, say(tr("Set only these words")))
        ->type_name("WORD,WORD")
        ->excludes(all)
        ->excludes(next);
    assign->add_flag("--ignore-accents", flags.ignoreAccents, say(tr("Ignore accents when marking")))
        ->needs(test);
    assign->add_flag("--ignore-capitals", flags.ignoreCapitals, say(tr("Ignore capitals when marking")))
        ->needs(test);
    assign->add_flag("--read-by-teacher", flags.readByTeacher, say(tr("The teacher reads the words aloud")))
        ->needs(test);
}

void defineClassCommands(CLI::App& app, CommandLine& arguments, const Catalog& say) {
    CLI::App* schoolClass =
        withJson(app.add_subcommand("class", say(tr("Print the pupils of a class"))), arguments, say);
    schoolClass->add_option("NAME", arguments.className, say(tr("The class's name")))->required();
    schoolClass
        ->add_option("--add", arguments.enrolment.registerFile,
                     say(tr("Add the names in a register, creating the class if needed")))
        ->type_name("FILE");
    schoolClass->add_option("--group", arguments.group, say(tr("A group within the class")))
        ->type_name("GROUP");
    addEnumFlag(*schoolClass, "--namesakes", arguments.enrolment.namesakes, namesakesNames,
                tr("Whether a name that is already in use is the same child: {choices}"), say);
    defineAssign(app, arguments, say);
    addClass(withCsv(app.add_subcommand("marks", say(tr("Print every pupil's mark for each assignment"))),
                     arguments, say),
             arguments, say)
        ->required();
    CLI::App* mark = app.add_subcommand("mark", say(tr("Record or replace a pupil's mark in a test")));
    mark->add_option("ID", arguments.subject, say(tr("The assignment's id")))->required();
    mark->add_option("--wrong", arguments.wrongWords, say(tr("The words that were wrong")))
        ->type_name("WORD,WORD");
    CLI::App* report = withCsv(
        app.add_subcommand("report", say(tr("Print how each player did on each word of an imported list"))),
        arguments, say);
    addList(report, arguments, say)->required();
    addClass(report, arguments, say);
    app.add_subcommand("erase", say(tr("Remove a player and their results for good")));
}

void defineFileCommands(CLI::App& app, CommandLine& arguments, const Catalog& say) {
    const auto writing = [&](const char* name, const Phrase& help) {
        CLI::App* command = app.add_subcommand(name, say(help));
        addList(command, arguments, say);
        command->add_option("--out", arguments.file, say(tr("The file to write")))
            ->type_name("FILE")
            ->required();
        return command;
    };
    CLI::App* sheet = writing("print", tr("Write a worksheet or the report as a PDF"));
    addClass(sheet, arguments, say);
    addEnumFlag(*sheet, "--sheet", arguments.sheet, print::sheetNames, tr("Which sheet: {choices}"), say);
    addEnumFlag(*sheet, "--paper", arguments.paper, print::paperNames, tr("The size of the paper: {choices}"),
                say);
    addEnumFlag(*writing("homework", tr("Write the file that goes home")), "--clues", arguments.clues,
                cluesNames, tr("How it is played: {choices}"), say);
    writing("hand-in", tr("Write a player's results, for their teacher"));
    app.add_subcommand("backup", say(tr("Every class, pupil and list, in one file")))
        ->add_option("FILE", arguments.file, say(tr("The file to write")))
        ->required();
    app.add_subcommand("restore", say(tr("Go back to a backup")))
        ->add_option("FILE", arguments.file, say(tr("A backup")))
        ->required();
}

void defineCommands(CLI::App& app, CommandLine& arguments, const Catalog& say) {
    addSharedFlags(app, arguments.options, say);
    app.add_flag_callback(
        "--plain", [&] { arguments.style = Console::Style::Plain; },
        say(tr("No art, colour or clearing, for screen readers")));
    app.add_option("--pin", arguments.pin, say(tr("Teacher’s PIN")))->type_name("DIGITS");
    app.require_subcommand(0, 1);
    app.fallthrough();
    const auto withJson = [&](CLI::App* command) { return hangman::withJson(command, arguments, say); };

    withJson(app.add_subcommand("stats", say(tr("Print the player's records"))));

    withJson(
        app.add_subcommand("album", say(tr("Print how many words of each category the player has won"))));
    withJson(app.add_subcommand("languages", say(tr("Print the languages that have words"))));
    CLI::App* words =
        withJson(app.add_subcommand("words", say(tr("Print the entries of a list, or the built-in ones"))));
    CLI::Option* list = words->add_option("FILE", arguments.options.words, say(tr("A word list")));
    words
        ->add_flag("--explain", arguments.explain,
                   say(tr("Print JSON that also says what was left out, and why")))
        ->needs(list);
    words->add_flag("--dictionary", arguments.dictionary,
                    say(tr("Every word that the solver and the Dodger can use")));

    app.add_subcommand("import", say(tr("Copy a list or homework into your lists, or add a pupil's results")))
        ->add_option("FILE", arguments.options.words, say(tr("A word list")))
        ->required();

    defineClassCommands(app, arguments, say);
    defineFileCommands(app, arguments, say);

    CLI::App* solve = withJson(app.add_subcommand("solve", say(tr("Print the best next letter"))));
    CLI::Option* pattern =
        solve->add_option("PATTERN", arguments.typed.pattern, say(tr("The word so far, such as _a_a")));
    solve->add_option("--missed", arguments.typed.missed, say(tr("The letters that missed")))
        ->type_name("LETTERS");
    solve->add_option("--lives", arguments.typed.lives, say(tr("Lives left")))
        ->check(CLI::Range(1, maxLives));
    solve->add_flag("--all", arguments.all, say(tr("Play the solver against every word")))->excludes(pattern);

    app.add_subcommand("keep-settings",
                       say(tr("Copy a school's settings into config/school.json, which no upgrade replaces")))
        ->add_option("FILE", arguments.file, say(tr("An edited config/settings.json")))
        ->required();

    CLI::App* challenge = app.add_subcommand("challenge", say(tr("Print a code for a friend")));
    challenge->add_option("WORD", arguments.subject, say(tr("A word or phrase")))->required();
    challenge->add_option("--clue", arguments.clue, say(tr("A clue to go with it")));
}

void play(GameData& data, const Options& options, Console& console) {
    if (!options.assignment.empty() && assignmentNamedIn(options, data).assignment.isTest()) {
        giveTest(data, options, console);
        return;
    }
    Game game = newGame(data, options, Scope::SingleRounds);
    const bool drill = !options.rules.empty() && data.ruleBook.named(options.rules).kind == RuleKind::Drill;
    if (!options.assignment.empty())
        TextGame(game, data, console, TextGame::Naming::Given).playThrough();
    else if (drill && !console.interactive())
        runDrillOnPipe(game, console);
    else
        TextGame(game, data, console,
                 options.player.empty() ? TextGame::Naming::Ask : TextGame::Naming::Given)
            .run();
    game.catchUp();
    if (!data.store.allSaved())
        console.complain(joined({tr("Not everything could be saved."), data.store.failure()}));
}

void runCommand(const CLI::App& app, GameData& data, Console& console, const CommandLine& arguments,
                const Catalog& say) {
    const FileCommands commands{{{data, arguments.options, console, arguments.output, arguments.pin},
                                 arguments.className,
                                 arguments.group}};
    const Path file = pathFrom(arguments.file);
    if (app.got_subcommand("stats"))
        commands.printStats();
    else if (app.got_subcommand("album"))
        commands.printAlbum();
    else if (app.got_subcommand("languages"))
        commands.printLanguages();
    else if (app.got_subcommand("words") && arguments.explain)
        commands.explainWords();
    else if (app.got_subcommand("words") && arguments.dictionary)
        commands.printDictionary();
    else if (app.got_subcommand("words"))
        commands.printWords();
    else if (app.got_subcommand("import"))
        commands.importFile();
    else if (app.got_subcommand("class"))
        commands.printClass(arguments.enrolment);
    else if (app.got_subcommand("assign"))
        commands.assign(arguments.subject, arguments.assignment);
    else if (app.got_subcommand("marks"))
        commands.printMarks();
    else if (app.got_subcommand("mark"))
        commands.mark(arguments.subject, arguments.wrongWords);
    else if (app.got_subcommand("erase"))
        commands.erasePlayer();
    else if (app.got_subcommand("backup"))
        commands.backUp(file);
    else if (app.got_subcommand("restore"))
        commands.restore(file);
    else if (app.got_subcommand("print"))
        commands.writeSheet(arguments.subject, arguments.sheet.value_or(print::SheetKind::Puzzles),
                            arguments.paper.value_or(data.environment.documents.paper), say, file);
    else if (app.got_subcommand("homework"))
        commands.writeHomework(arguments.subject, arguments.clues, file);
    else if (app.got_subcommand("hand-in"))
        commands.writeHandIn(arguments.subject, file);
    else if (app.got_subcommand("report"))
        commands.printReport(arguments.subject);
    else if (app.got_subcommand("solve") && arguments.all)
        commands.solveAll(arguments.typed.lives);
    else if (app.got_subcommand("solve"))
        commands.solvePattern(arguments.typed);
    else if (app.got_subcommand("challenge"))
        Console::write(encodeChallenge(arguments.subject, arguments.clue) + '\n');
    else
        play(data, arguments.options, console);
}

Audience audience() {
    return terminal::isInteractive() ? Audience::Person : Audience::Script;
}

int run(const std::vector<std::string>& commandLine, const Catalog& say) {
    CommandLine arguments;
    CLI::App app(say(tr("Hangman in the terminal. With no command, it plays.")), "hangman-cli");
    defineCommands(app, arguments, say);
    if (const auto exitCode = parseFlags(app, commandLine, say))
        return *exitCode;

    // An installer runs this, and must not make a data folder for the administrator.
    if (app.got_subcommand("keep-settings")) {
        keepSchoolSettings(pathFrom(arguments.file), findResources());
        return EXIT_SUCCESS;
    }
    GameData data(realEnvironment(pathFrom(arguments.options.dataDir), audience()));
    Console console(arguments.style, say);
    try {
        runCommand(app, data, console, arguments, say);
    } catch (const Error&) {
        // Reports damaged files here, because they may be the cause and each is reported only once.
        for (const Notice& notice : data.store.notices.take())
            if (notice.weight == Notice::Weight::Important)
                console.complain(notice.text);
        throw;
    }
    data.store.retry();
    console.tellNotices(data.store);
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        throw Error(tr("The output could not be written."));
    return EXIT_SUCCESS;
}

} // namespace
} // namespace hangman

int main(int argc, char** argv) {
    const auto complain = [](const std::string& message) { hangman::printError("hangman-cli: " + message); };
    return hangman::runProgram(complain, hangman::audience(), argc, argv, hangman::run);
}
