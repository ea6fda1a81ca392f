#include "screens/shell/Choosing.hpp"

#include "modes/Series.hpp"
#include "ui/Widgets.hpp"
#include "views/FigureView.hpp"
#include "wording/Terms.hpp"

#include <algorithm>

namespace hangman::screens {

using namespace ui;

namespace {

void applyChoice(Stage& stage, Game& game, const Choice& wanted) {
    const std::string roundBefore = game.deal().id;
    const Choice before = game.choice();
    game.choose(wanted);
    if (wanted == before || game.deal().id != roundBefore || game.round().over())
        return;
    const Follows follows = game.traits().follows;
    const bool followed =
        follows == Follows::WholeChoice || (follows == Follows::RulesOnly && wanted.rules != before.rules);
    stage.remark =
        followed ? tr("That applies from the next word.") : tr("That applies to your next ordinary round.");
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
    static const std::array lengths{tr("long words"), tr("middling words"), tr("short words")};
    std::vector<Phrase> captions;
    for (const auto& option : difficultyOptions(choice))
        captions.push_back(option ? lengths.at(static_cast<std::size_t>(*option)) : Phrase());
    return captions;
}

} // namespace

void chooseOrOffer(Stage& stage, Game& game, const Choice& wanted) {
    const auto shortage = game.shortageOf(wanted);
    if (!shortage) {
        applyChoice(stage, game, wanted);
        return;
    }
    askWhether(
        stage, tr("No such words"), shortage->message,
        {{tr("Play {difficulty}", {{"difficulty", titleOf(shortage->nearest.filter().difficulty.value())}}),
          [&game, nearest = shortage->nearest](Stage& later) { applyChoice(later, game, nearest); }}});
}

Extent widthOfDifficulty(Ui& ui, const Choice& choice, Caption caption) {
    return widthOfSegmented(ui, difficultyLabels(choice), difficultyCaptions(choice, caption));
}

void showDifficulty(Stage& stage, Game& game, Rect rect, Caption caption) {
    Choice choice = game.choice();
    const auto options = difficultyOptions(choice);
    const auto selected =
        static_cast<std::size_t>(std::ranges::find(options, choice.filter().difficulty) - options.begin());
    if (const auto chosen = segmented(stage.ui, "difficulty", difficultyLabels(choice), selected, rect,
                                      difficultyCaptions(choice, caption))) {
        choice.setDifficulty(options[*chosen]);
        chooseOrOffer(stage, game, choice);
    }
}

Extent widthOfPlayer(Ui& ui, const Player& player) {
    return sumOf(space::snug,
                 {tall::line, ui.widthOf(player.shownName(), role::note).atMost(tall::tile + space::wide)})
        .padded(space::normal);
}

void showPlayerButton(Stage& stage, const Player& player, Rect rect) {
    Ui& ui = stage.ui;
    const Pressable control = pressable(ui, {"players"}, tr("Players"), rect, Face::Soft);
    ui.detail(player.shownName());
    Rect inside = rect.inset(space::snug, space::tight);
    ui.picture(player.picture(), inside.cutLeft(tall::line, space::tight).inset(pen::thin));
    ui.label(player.shownName(), inside, role::note.elided().in(control.ink));
    if (control.pressed)
        stage.change(Place::Players);
}

void showFigureChoice(Stage& stage, Rect area) {
    Ui& ui = stage.ui;
    const std::vector<std::string>& names = stage.figureNames();
    for (std::size_t i = 0; i < names.size(); ++i) {
        const views::Figure& figure = stage.artwork.figure(names[i]);
        const bool current = names[i] == stage.settings.figure;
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
            stage.chooseFigure(names[i]);
        }
    }
}

void play(Stage& stage, Game& game, const Invitation& invitation, Game::Earlier earlier) {
    game.enter(invitation, earlier);
    stage.backToRound();
}

void playAlone(Stage& stage, Game& game) {
    game.playAlone();
    stage.backToRound();
}

void carryOn(Stage& stage, Game& game, const Wanted& earlier) {
    game.carryOn(earlier);
    stage.backToRound();
}

void startOrCarryOn(Stage& stage, Game& game, const Wanted& earlier, const Reaction& start) {
    const std::optional<Deal> begun = game.halfPlayed(earlier);
    if (!begun) {
        start(stage);
        return;
    }
    const Billing billing = begun->mode->billing(*begun);
    const bool costsALoss =
        begun->mode->traits().counts == Counts::ForThePlayer && begun->round.restartIsLoss();
    askWhether(stage, tr("Carry on where you stopped?"),
               joined({billing.scores.empty() ? billing.topic : describeScores(billing.scores),
                       costsALoss ? tr("Starting again makes this word a loss.") : Phrase()},
                      "\n"),
               {{tr("Carry on"), [&game, earlier](Stage& later) { carryOn(later, game, earlier); }},
                {tr("Start again"), start}});
}

void startOrCarryOn(Stage& stage, Game& game, const Invitation& invitation) {
    startOrCarryOn(stage, game, invitation.resumes, [&game, invitation](Stage& later) {
        play(later, game, invitation, Game::Earlier::StartAgain);
    });
}

void playAs(Game& game, const Player& player) {
    if (player.id == game.player().id)
        return;
    game.switchPlayer(player);
    game.start();
}

void copyResult(Stage& stage, const std::string& shareLine) {
    stage.ui.clipboard().write(shareLine);
    stage.remark = tr("Copied. It does not give the word away.");
}

} // namespace hangman::screens
