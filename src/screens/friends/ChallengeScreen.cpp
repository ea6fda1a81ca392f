#include "screens/friends/ChallengeScreen.hpp"

#include "core/ChallengeCode.hpp"
#include "core/Text.hpp"
#include "modes/Challenge.hpp"
#include "screens/shell/Page.hpp"
#include "screens/shell/Playing.hpp"
#include "screens/shell/Prompts.hpp"
#include "views/Icons.hpp"

namespace hangman::screens {

using namespace ui;

namespace {

// Returns the areas for the card's content and for its buttons.
std::array<Rect, 2> showTitledCard(Ui& ui, Rect rect, const Phrase& title) {
    const auto [heading, content, buttons] =
        columnOf(showCard(ui, rect), space::normal, ui.lineOf(role::title), fill(), tall::mainButton);
    ui.label(title, heading, role::title);
    return {content, buttons};
}

void explain(Ui& ui, Rect area, views::Icon icon, const Phrase& explanation) {
    const TextStyle style = role::body.muted().wrapped();
    const auto [picture, text] = columnOf(area, space::roomy, tall::tile,
                                          ui.heightOf(explanation, style, area.w).atLeast(tall::mainButton));
    views::drawIcon(ui, icon, picture);
    ui.label(explanation, text, style);
}

} // namespace

void ChallengeScreen::show(ScreenContext& context) {
    const Rect body = showPage(
        context, {tr("Challenge"),
                  tr("Capitals and spaces do not matter in a code. The game tells you if it is mistyped")});
    const auto [make, take] =
        splitBody(context.ui,
                  body.limited(measure::page, context.ui.upright() ? body.h : measure::narrow - tall::header),
                  0.5F, 0.6F);
    showMaking(context, make);
    showTaking(context, take);
}

void ChallengeScreen::showMaking(ScreenContext& context, Rect area) {
    constexpr std::size_t longestShown = 600;
    Ui& ui = context.ui;
    const auto [content, buttons] = showTitledCard(ui, area, tr("Make a challenge"));
    if (m_code.empty()) {
        explain(ui, content, views::Icon::Envelope,
                tr("Turn a word and a clue into a code to send, or to write on the board."));
    } else {
        ui.box(content, corner::control, Ink::Ground);
        ui.label(verbatim(text::shortened(m_code, longestShown)), content.inset(space::normal, space::snug),
                 role::display.in(Ink::Accent).wrapped());
    }
    const auto copy = [&] {
        ui.clipboard().write(m_code);
        context.remark = tr("Copied.");
    };
    const auto make = [&] {
        askForSecret(context, tr("Type the secret word"), [this](ScreenContext&, const Entry& secret) {
            m_code = encodeChallenge(secret.word, secret.clue);
        });
    };
    showButtons(ui, buttons,
                {{{"copy"}, m_code.empty() ? Phrase() : tr("Copy code"), copy, Face::Primary},
                 {{"make"},
                  m_code.empty() ? tr("Make a code") : tr("Make another"),
                  make,
                  m_code.empty() ? Face::Primary : Face::Outline}});
}

void ChallengeScreen::showTaking(ScreenContext& context, Rect area) {
    const auto [content, buttons] = showTitledCard(context.ui, area, tr("Take a challenge"));
    explain(context.ui, content, views::Icon::Thought,
            tr("Has a friend given you a code? Paste it or type it in."));
    const auto enter = [&] {
        askForText(context,
                   {tr("Enter the code"), tr("Paste it or type it"), tr("Play"),
                    Alphabet(U"abcdefghijklmnopqrstuvwxyz"), digitKeys},
                   [this](ScreenContext& later, const std::string& code) {
                       play(later, m_game, challenge(decodeChallenge(code)));
                   });
    };
    showButtons(context.ui, buttons, {{{"enter"}, tr("Enter a code"), enter, Face::Primary}});
}

} // namespace hangman::screens
