#pragma once

#include "core/Text.hpp"
#include "setup/Options.hpp"

#include <CLI/App.hpp>

namespace hangman {

// `help` may hold {choices}.
template <typename Enum, std::size_t Count>
CLI::Option* addEnumFlag(CLI::App& app, const std::string& flag, std::optional<Enum>& target,
                         const Names<Enum, Count>& names, Phrase help, const Catalog& say) {
    const Phrase choices = listed(names.all());
    const auto store = [flag, choices, &target, &names, &say](const std::string& value) {
        target = names.find(text::fold(value));
        if (!target)
            throw CLI::ValidationError(flag, say(tr("there is no “{value}”. Choose from: {choices}.",
                                                    {{"value", value}, {"choices", choices}})));
    };
    help.arguments.emplace_back("choices", choices);
    return app.add_option_function<std::string>(flag, store, say(help))->type_name("NAME");
}

// The catalog must outlive the app.
void addSharedFlags(CLI::App& app, Options& options, const Catalog& say);
// Returns an exit code if the program should stop here: after --help, --version or a mistake.
std::optional<int> parseFlags(CLI::App& app, std::vector<std::string> arguments, const Catalog& say);

} // namespace hangman
