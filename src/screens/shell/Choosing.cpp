#include "screens/shell/Choosing.hpp"

#include "screens/shell/Prompts.hpp"
#include "ui/Widgets.hpp"
#include "views/FigureView.hpp"
#include "wording/Terms.hpp"

#include <algorithm>

namespace hangman::screens {

using namespace ui;

namespace {

void applyChoice(ScreenContext& context, Game& game, const Choice& wanted) {
    const std::string roundBefore = game.deal().id;
    const Choice before = game.choice();
    game.choose(wanted);
    if (wanted == before || game.deal().id != roundBefore || game.round().over())
        return;
    const Follows follows = game.traits().follows;
    const bool followed =
        follows == Follows::WholeChoice || (follows == Follows::RulesOnly && wanted.rules != before.rules);
    context.remark =
        followed ? tr("That applies from the next word.") : tr("That applies to your next normal round.");
}

std::vector<std::optional<Difficulty>> difficultyOptions(const Choice& choice) {
    std::vector<std::optional<Difficulty>> options(difficulties.begin(), difficulties.end());
    if (!choice.source.builtIn())
        options.insert(options.begin(), std::nullopt);
    return options;
}

std::vector<Phrase> difficultyLabels(const Choice& choice) {
    std::vector<Phrase> labels;
    for (const auto& option : difficultyOptions(choice))
        labels.push_back(option ? titleOf(*option) : trIn("difficulty", "All"));
    return labels;
}

std::vector<Phrase> difficultyCaptions(const Choice& choice, Caption caption) {
    if (caption == Caption::LeftOut)
        return {};
    static const std::array lengths{tr("9+ letters"), tr("6 to 8 letters"), tr("up to 5 letters")};
    std::vector<Phrase> captions;
    for (const auto& option : difficultyOptions(choice))
        captions.push_back(option ? lengths.at(static_cast<std::size_t>(*option)) : Phrase());
    return captions;
}

} // namespace

void chooseOrOffer(ScreenContext& context, Game& game, const Choice& wanted) {
    const auto shortage = game.shortageOf(wanted);
    if (!shortage) {
        applyChoice(context, game, wanted);
        return;
    }
    askWhether(
        context, tr("No words match"), shortage->message,
        {{tr("Play {difficulty}", {{"difficulty", titleOf(shortage->nearest.filter().difficulty.value())}}),
          [&game, nearest = shortage->nearest](ScreenContext& later) {
              applyChoice(later, game, nearest);
          }}});
}

Extent widthOfDifficulty(Ui& ui, const Choice& choice, Caption caption) {
    return widthOfSegmented(ui, difficultyLabels(choice), difficultyCaptions(choice, caption));
}

void showDifficulty(ScreenContext& context, Game& game, Rect rect, Caption caption) {
    Choice choice = game.choice();
    const auto options = difficultyOptions(choice);
    const auto selected =
        static_cast<std::size_t>(std::ranges::find(options, choice.filter().difficulty) - options.begin());
    if (const auto chosen = segmented(context.ui, "difficulty", difficultyLabels(choice), selected, rect,
                                      difficultyCaptions(choice, caption))) {
        choice.setDifficulty(options[*chosen]);
        chooseOrOffer(context, game, choice);
    }
}

Extent widthOfPlayer(Ui& ui, const Player& player) {
    return sumOf(space::snug,
                 {tall::line, ui.widthOf(player.shownName(), role::note).atMost(tall::tile + space::wide)})
        .padded(space::normal);
}

void showPlayerButton(ScreenContext& context, const Player& player, Rect rect) {
    Ui& ui = context.ui;
    const Pressable control = pressable(ui, {"players"}, tr("Players"), rect, Face::Soft);
    ui.detail(player.shownName());
    Rect inside = rect.inset(space::snug, space::tight);
    ui.picture(player.picture(), inside.cutLeft(tall::line, space::tight).inset(pen::thin));
    ui.label(player.shownName(), inside, role::note.elided().in(control.ink));
    if (control.pressed)
        context.navigator.goTo(Place::Players);
}

void chooseFigure(ScreenContext& context, const std::string& name) {
    Settings changed = context.settings;
    changed.figure = name;
    changeSettings(context, changed);
}

void showFigureChoice(ScreenContext& context, Rect area) {
    Ui& ui = context.ui;
    const std::vector<std::string>& names = context.settingsFile.figures();
    for (std::size_t i = 0; i < names.size(); ++i) {
        const views::Figure& figure = context.artwork.figure(names[i]);
        const bool current = names[i] == context.settings.figure;
        const Rect tile = area.column(i, names.size(), space::snug);
        const Interaction interaction = ui.interact({"figure", i}, titled(figure.title), tile);
        ui.detail(current ? tr("chosen") : Phrase());
        ui.draw(Box{tile, corner::control, ui.theme()[Ink::Ground],
                    ui.theme()[current || interaction.hovered ? Ink::Accent : Ink::Edge],
                    current ? 2 * pen::thin : pen::thin});
        if (current)
            drawTick(ui, tile.at(1, 0) + Vec{-space::roomy, space::roomy}, tall::mark, Ink::Accent);
        const bool named =
            tile.h > tall::tile && ui.widthOf(titled(figure.title), role::caption.bold()).natural < tile.w;
        const auto [drawing, name] =
            columnOf(tile.inset(space::tight, space::snug), 0, fill(), ui.lineOf(role::note).onlyIf(named));
        if (named)
            ui.label(titled(figure.title), name, current ? role::note.bold() : role::note);
        views::drawFigure(ui, figure, drawing, {.livesLost = names[i] == Settings{}.figure ? 4 : 0});
        if (interaction.activated) {
            ui.cue(Cue::Press);
            chooseFigure(context, names[i]);
        }
    }
}

} // namespace hangman::screens
