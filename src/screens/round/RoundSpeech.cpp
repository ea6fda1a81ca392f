#include "screens/round/RoundSpeech.hpp"

#include "screens/round/FigurePanel.hpp"
#include "ui/Widgets.hpp"
#include "wording/Dictation.hpp"
#include "wording/Messages.hpp"

namespace hangman::screens {

using namespace ui;

std::string languageOfRound(const Game& game) {
    return languageOrEnglish(game.deal().language);
}

Phrase topicOfRound(ScreenContext& context, Game& game) {
    return joined(
        {context.library.languages().nameIfForeign(game.deal().language, context.narrator.menuLanguage()),
         game.labels(context.settings.letters).topic},
        " · ");
}

Utterance clueOfRound(ScreenContext& context, Game& game) {
    const std::string& own = context.narrator.menuLanguage();
    const std::string name = game.nameOfPicture(own);
    return name.empty() ? Utterance{game.round().clue(), languageOfRound(game)} : Utterance{name, own};
}

bool canSay(ScreenContext& context, const std::vector<Utterance>& speech) {
    return !speech.empty() && !speech.front().text.empty() &&
           context.narrator.audible(context.ui, speech.front().language) == Voice::Presence::Present;
}

void showSpeaker(ScreenContext& context, Rect rect, const Phrase& label,
                 const std::vector<Utterance>& speech) {
    if (signButton(context.ui, {"speak"}, label, Sign::Speaker, rect.limited(rect.w, rect.w)))
        context.narrator.speak(speech);
}

Phrase spellOutBoard(const Round& round) {
    return joined({spellOutPattern(round), describeLives(round)}, ". ");
}

Cue cueFor(const Round& round, Outcome outcome) {
    if (isRefusal(outcome))
        return Cue::Nudge;
    if (round.over())
        return endingOf(round) == Mood::Won ? Cue::Win : Cue::Loss;
    return outcome == Outcome::Hit || outcome == Outcome::LetterGiven || outcome == Outcome::ClueShown
               ? Cue::Hit
               : Cue::Miss;
}

void sayTheWord(ScreenContext& context, const Game& game) {
    const Round& round = game.round();
    const std::string language = languageOfRound(game);
    context.narrator.hush();
    // A beginner hears the word that they have just made.
    if (game.deal().source.forBeginners())
        context.narrator.speak({sayingOf(round.secret(), language)});
    else if (round.status() == Status::Won)
        context.narrator.readAloud(sayingOf(round.secret(), language));
    if (!round.misspellings().empty())
        context.narrator.readAloud(
            {context.ui.say(withLettersMarked(spellOut(round.secret().word))), language});
}

void sayRoundAgain(ScreenContext& context, Game& game) {
    const Round& round = game.round();
    const std::string missed = round.alphabet().shown(round.position().missed, LetterCase::Capitals);
    context.narrator.repeat();
    if (!missed.empty() && !round.over())
        context.narrator.readAloud(
            {context.ui.say(withLettersMarked(tr("Missed: {letters}", {{"letters", spellOut(missed)}}))),
             context.narrator.menuLanguage()});
    if (round.clueShown())
        context.narrator.readAloud(clueOfRound(context, game));
}

} // namespace hangman::screens
