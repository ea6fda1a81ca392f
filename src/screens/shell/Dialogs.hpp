#pragma once

#include "screens/shell/TextEntry.hpp"
#include "views/Figure.hpp"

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
// Cancel is added beside the answers. The first answer is the default.
void askWhether(ScreenContext& context, Phrase title, Phrase text, std::vector<Answer> answers);
void tell(ScreenContext& context, Phrase title, Phrase text);
void tellWhereSaved(ScreenContext& context, const Path& file);

struct Option {
    Phrase label;
    Phrase detail;
    std::string icon;                       // This is an emoji.
    const views::Figure* drawing = nullptr; // On a tile, it replaces the emoji.
};
void askWhich(ScreenContext& context, Phrase title, std::vector<Option> options,
              std::optional<std::size_t> selected, TakeOption pick);

// A list of things to do, which is offered as askWhich() offers its options.
class Menu {
public:
    void add(Option option, Callback callback);
    void open(ScreenContext& context, Phrase title) const;

private:
    std::vector<Option> m_options;
    std::vector<Callback> m_callbacks;
};

// Offers two or three options, each on a tile.
void askWhichWay(ScreenContext& context, Phrase title, std::vector<Option> options, TakeOption pick);

// The prompt shows the keys of the player's language, unless the setup has its own. If `accept` throws Error,
// the prompt stays open and shows it.
void askForText(ScreenContext& context, TextEntry::Setup setup, TakeText accept);

} // namespace hangman::screens
