#include "screens/round/ModeControls.hpp"

#include "screens/round/SummaryScreen.hpp"
#include "screens/shell/Prompts.hpp"

namespace hangman::screens {

using namespace ui;

void showNextStep(ScreenContext& context, Game& game, const Game::Next& next) {
    if (const auto* summary = std::get_if<Summary>(&next))
        context.navigator.open<SummaryScreen>(game, *summary);
    else if (const auto* screen = std::get_if<ToModeScreen>(&next))
        context.navigator.goTo(*screen);
    else if (const auto* wanted = std::get_if<SecretWanted>(&next))
        askForSecret(context, wanted->request,
                     [&game, take = wanted->take](ScreenContext&, const Entry& secret) {
                         game.startDeal(take(secret));
                     });
}

void askModeQuestion(ScreenContext& context, Game& game, const ModeQuestion& question) {
    std::vector<Answer> answers;
    answers.reserve(question.answers.size());
    for (const ModeQuestion::Answer& answer : question.answers)
        answers.push_back({answer.label, [&game, action = answer.action](ScreenContext& later) {
                               showNextStep(later, game, game.take(action));
                           }});
    askWhether(context, question.title, question.text, std::move(answers));
}

Button buttonFor(ScreenContext& context, Game& game, const ModeButton& button, Face face) {
    const auto press = [&context, &game, button] {
        if (const auto* question = std::get_if<ModeQuestion>(&button.onPress))
            askModeQuestion(context, game, *question);
        else
            showNextStep(context, game, game.take(std::get<ModeAction>(button.onPress)));
        context.remark = button.remark;
    };
    return {{button.id},
            button.label,
            press,
            button.enabled ? face : Face::Disabled,
            button.shortcut == ModeButton::Shortcut::Undo ? std::optional(Key::Undo) : std::nullopt};
}

std::vector<Button> headerButtons(ScreenContext& context, Game& game, const RoundLabels& labels) {
    std::vector<Button> buttons;
    buttons.reserve(labels.buttons.size());
    for (const ModeButton& button : labels.buttons)
        buttons.push_back(buttonFor(context, game, button, Face::Soft));
    return buttons;
}

} // namespace hangman::screens
