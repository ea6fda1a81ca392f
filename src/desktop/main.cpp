#include "desktop/Launch.hpp"
#include "desktop/Platform.hpp"
#include "setup/Flags.hpp"
#include "setup/RunProgram.hpp"

#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

int main(int argc, char** argv) {
    using namespace hangman;
    return runProgram(desktop::showFatalError, Audience::Person, argc, argv,
                      [](const std::vector<std::string>& arguments, const Catalog& say) {
                          Options options;
                          CLI::App app(say(tr("Hangman in a window.")), "hangman");
                          addSharedFlags(app, options, say);
                          app.add_option("FILE", options.words,
                                         say(tr("A word list, as for --words, or a file of homework")));
                          const auto exitCode = parseFlags(app, arguments, say);
                          return exitCode ? *exitCode : desktop::launch(options, say);
                      });
}
