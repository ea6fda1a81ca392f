#include "screens/shell/Prompts.hpp"

#include "core/Error.hpp"
#include "core/Text.hpp"
#include "screens/shell/Dialog.hpp"
#include "ui/Marks.hpp"
#include "ui/Widgets.hpp"
#include "words/Misspelling.hpp"

namespace hangman::screens {
namespace {

void askForPin(ScreenContext& context, Phrase title, TakeText take) {
    askForText(context,
               {.title = std::move(title),
                .alphabet = Alphabet(digitKeys),
                .kind = ui::TextBuffer::Kind::Secret,
                .keys = TextEntry::Keys::Keypad},
               std::move(take));
}

void trustTeacher(ScreenContext& context) {
    constexpr double graceSeconds = 120;
    context.teacher.trustedUntil = context.ui.time() + graceSeconds;
}

class NameCheck final : public Dialog {
public:
    NameCheck(Player player, Callback then) : m_player(std::move(player)), m_then(std::move(then)) {}

    void show(ScreenContext& context) override {
        using namespace ui;
        Ui& ui = context.ui;
        const auto [picture, text, buttons] =
            columnOf(showCardFor(ui, room(ui, measure::narrow), measure::side), space::normal, fill(),
                     sumOf(0, {ui.lineOf(role::title), ui.lineOf(role::lead)}), tall::mainButton);
        ui.picture(m_player.picture(), picture);
        showSpokenText(ui, text,
                       {{m_player.shownName(), role::title.elided()}, {tr("Is this you?"), role::lead}}, 0);
        const auto agree = [&] {
            context.navigator.close();
            m_then(context);
        };
        showButtons(ui, buttons,
                    {{{"cancel"}, tr("No"), [&] { context.navigator.close(); }, Face::Outline, Key::Escape},
                     {{"its-me"}, tr("Yes, it’s me"), agree, Face::Primary, Key::Enter}});
    }

private:
    Player m_player;
    Callback m_then;
};

bool isUnfit(const ScreenContext& context, std::string_view text) {
    return context.library.holdsUnfitWord(text, {context.wordsLanguage, context.narrator.menuLanguage()});
}

// No message here may quote the text, which may be a secret.
class UnfitWordCheck {
public:
    void pass(ScreenContext& context, const std::string& text, const Callback& proceed) {
        if (!isUnfit(context, text)) {
            proceed(context);
        } else if (text == m_refused) {
            asTeacher(context, proceed);
        } else {
            m_refused = text;
            throw Error(tr("That is not allowed in school. A teacher can allow it by entering it again."));
        }
    }

private:
    std::string m_refused;
};

void askForClue(ScreenContext& context, const std::string& word,
                const std::function<void(ScreenContext&, const Entry&)>& take) {
    const TextEntry::Setup prompt{.title = tr("Add a clue, if you like"),
                                  .placeholder = tr("Leave it empty for no clue"),
                                  .submitLabel = tr("Done"),
                                  .extraKeys = digitKeys};
    askForText(context, prompt, [take, word](ScreenContext& later, const std::string& clue) {
        take(later, {word, text::shortened(text::tidy(clue), maxClueCharacters), ""});
    });
}

} // namespace

void asTeacher(ScreenContext& context, const Callback& callback) {
    if (context.ui.time() < context.teacher.trustedUntil || !context.teacher.pin.isSet()) {
        callback(context);
        return;
    }
    askForPin(context, tr("Teacher’s PIN"), [callback](ScreenContext& later, const std::string& typed) {
        if (!later.teacher.pin.accepts(typed))
            throw Error(tr("That is not the PIN."));
        trustTeacher(later);
        callback(later);
    });
}

void goAsTeacher(ScreenContext& context, const Destination& destination) {
    asTeacher(context, [destination](ScreenContext& later) { later.navigator.goTo(destination); });
}

void askForNewPin(ScreenContext& context, const Callback& then) {
    askForPin(
        context, tr("Choose a number for the PIN"), [then](ScreenContext& later, const std::string& typed) {
            askForPin(
                later, tr("Type it once more"),
                [then, pin = TeacherPin::checked(typed)](ScreenContext& last, const std::string& again) {
                    if (text::tidy(again) != pin)
                        throw Error(tr("That is not the same PIN."));
                    last.teacher.pin.set(pin);
                    last.remark = tr("The PIN is now needed for lists, reports, deleting and resetting.");
                    if (then) {
                        trustTeacher(last);
                        then(last);
                    }
                });
        });
}

void changeSettings(ScreenContext& context, const Settings& settings, const Callback& then) {
    const auto change = [settings, then](ScreenContext& later) {
        later.settingsFile.set(settings);
        if (then)
            then(later);
    };
    if (context.settingsFile.wouldAffectOthers(settings))
        asTeacher(context, change);
    else
        change(context);
}

void confirmName(ScreenContext& context, const Player& player, const Callback& then) {
    if (player.isPupil())
        context.navigator.open<NameCheck>(player, then);
    else
        then(context);
}

void askAboutPin(ScreenContext& context) {
    if (!context.teacher.pin.isSet()) {
        askForNewPin(context);
        return;
    }
    asTeacher(context, [](ScreenContext& later) {
        askWhether(later, tr("Teacher’s PIN"),
                   tr("It keeps children out of lists, reports, deleting and resetting."),
                   {{tr("Change it"), [](ScreenContext& last) { askForNewPin(last); }},
                    {tr("Turn it off"), [](ScreenContext& last) { last.teacher.pin.clear(); }}});
    });
}

void askForName(ScreenContext& context, Phrase title, const std::string& initial, const TakeText& take) {
    askForText(context,
               {.title = std::move(title), .extraKeys = digitKeys, .initial = initial, .lastKeys = U"-'."},
               [gate = UnfitWordCheck(), take](ScreenContext& later, const std::string& typed) mutable {
                   const std::string name = text::capitalised(checkedName(typed));
                   gate.pass(later, name, [take, name](ScreenContext& last) { take(last, name); });
               });
}

void askForSecret(ScreenContext& context, Phrase title,
                  const std::function<void(ScreenContext&, const Entry&)>& take) {
    const TextEntry::Setup prompt{.title = std::move(title),
                                  .placeholder = tr("It shows only as dots"),
                                  .submitLabel = tr("Next"),
                                  .extraKeys = U"-'",
                                  .kind = ui::TextBuffer::Kind::Secret};
    askForText(context, prompt,
               [take, gate = UnfitWordCheck(),
                lastSent = LastSeen<std::string>()](ScreenContext& later, const std::string& typed) mutable {
                   const std::string word = tidyWord(typed);
                   if (const auto reason = whyUnplayable(word))
                       throw Error(tr("That cannot be played: {reason}.", {{"reason", *reason}}));
                   if (lastSent.changedTo(word) && !isUnfit(later, word) &&
                       looksMisspelt(word, later.wordsLanguage, later.library))
                       throw Error(
                           tr("Is the spelling right? Press Peek to check, or Next again to use it anyway."));
                   gate.pass(later, word,
                             [word, take](ScreenContext& last) { askForClue(last, word, take); });
               });
}

} // namespace hangman::screens
