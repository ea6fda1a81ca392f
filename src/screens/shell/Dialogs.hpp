#pragma once

#include "screens/shell/TextEntry.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

// A dialog closes itself before it calls back, so the callback may open another screen.
namespace hangman::screens {

using Callback = std::function<void(ScreenContext&)>;
using TakeOption = std::function<void(ScreenContext&, std::size_t)>;
using TakeText = std::function<void(ScreenContext&, const std::string&)>;

struct Answer {
    Phrase label;
    Callback callback;
};
// With Cancel beside the answers. The first answer is the usual one.
void askWhether(ScreenContext& context, Phrase title, Phrase text, std::vector<Answer> answers);
void tell(ScreenContext& context, Phrase title, Phrase text);
void tellWhereSaved(ScreenContext& context, const Path& file);

struct Option {
    Phrase label;
    Phrase detail;
    std::string icon; // an emoji
};
void askWhich(ScreenContext& context, Phrase title, std::vector<Option> options,
              std::optional<std::size_t> selected, TakeOption pick);

// For two or three ways to go, each on a tile.
void askWhichWay(ScreenContext& context, Phrase title, std::vector<Option> options, TakeOption pick);

// It has the keys of the player's language, unless the setup has its own. If `accept` throws Error,
// the prompt stays and shows it.
void askForText(ScreenContext& context, TextEntry::Setup setup, TakeText accept);

} // namespace hangman::screens
