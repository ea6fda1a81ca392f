#include "screens/round/OpponentCard.hpp"

#include "ui/Widgets.hpp"
#include "views/FigureView.hpp"

namespace hangman::screens {

using namespace ui;

void showOpponentFace(ScreenContext& context, const Opponent& opponent, Rect rect, double since) {
    views::showPortrait(context.ui, context.artwork.dodger(), rect, opponent.mood, since);
}

void showOpponentCard(ScreenContext& context, const Opponent& opponent, const Phrase& topic, Rect rect,
                      double since) {
    Ui& ui = context.ui;
    card(ui, rect);
    const auto [face, text] = rowOf(rect.inset(space::normal, pen::thin), space::normal,
                                    std::min(rect.h * 0.84F, rect.w / 5), fill());
    showOpponentFace(context, opponent, face, since);
    const bool named = ui.say(topic).find(ui.say(opponent.name)) != std::string::npos;
    showParagraphs(
        ui, text.inset(0, space::tight),
        {{named ? topic : joined({opponent.name, topic}, " · "), role::note.muted().left().elided()},
         {opponent.saying, role::lead.left().in(Ink::Accent)},
         {opponent.status, role::body.bold().left()}},
        0);
    ui.spokenText(joined({opponent.saying, opponent.status}));
}

} // namespace hangman::screens
