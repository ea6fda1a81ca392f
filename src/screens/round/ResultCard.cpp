#include "screens/round/ResultCard.hpp"

#include "screens/round/OpponentCard.hpp"
#include "screens/round/ReviewScreen.hpp"
#include "screens/round/RoundSpeech.hpp"
#include "screens/shell/Choosing.hpp"
#include "screens/shell/Page.hpp"
#include "views/Celebration.hpp"
#include "wording/Praise.hpp"

namespace hangman::screens {
namespace {

using namespace ui;

Phrase resultHeadline(Game& game) {
    if (game.round().status() != Status::Won)
        return game.round().status() == Status::DrillOver ? tr("Thanks for playing!") : tr("Not this time");
    const Phrase own = game.labels().winHeadline;
    return own.empty() ? praiseFor(game.round()) : own;
}

Phrase describeWin(Game& game) {
    const Round& round = game.round();
    const int guesses = round.guessCount();
    if (game.news().newRecord)
        return trn("New record: {count} guess", "New record: {count} guesses", guesses);
    if (Phrase own = game.labels().winDetail; !own.empty())
        return own;
    return round.helped()
               ? trn("Solved in {count} guess, with help", "Solved in {count} guesses, with help", guesses)
               : trn("Solved in {count} guess", "Solved in {count} guesses", guesses);
}

Phrase describeRun(Game& game, const int* par) {
    const int wins = game.records().streak;
    const Phrase usual = game.deal().earnsPoints() && wins > 1
                             ? trn("{count} win in a row", "{count} wins in a row", wins)
                             : Phrase();
    return joined({par != nullptr ? describeAgainstPar(game.round(), *par) : Phrase(),
                   game.labels().streak.value_or(usual)},
                  " · ");
}

void showAlbumNews(Ui& ui, Rect rect, const AlbumNews& news) {
    const Arguments arguments{{"category", titled(news.category)}, {"medal", titleOf(news.medal)}};
    const Phrase text = news.kind == AlbumNews::Kind::NewMedal
                            ? joined({verbatim(pictureOf(news.medal)), tr("{medal}: {category}!", arguments)})
                        : news.kind == AlbumNews::Kind::NewCard
                            ? tr("New in your album: {category}", arguments)
                            : tr("More stars in your album: {category}", arguments);
    const Phrase count = trIn("cards", "{found} of {total}", {{"found", news.found}, {"total", news.total}});
    ui.box(rect, corner::control, Ink::Bar);
    const auto [words, bar, figures] =
        rowOf(rect.inset(space::normal, pen::thin), space::normal, ui.widthOf(text, role::note),
              fill().atLeast(tall::line), ui.widthOf(count, role::caption));
    ui.label(text, words,
             role::note.left().in(news.kind == AlbumNews::Kind::NewMedal ? Ink::Accent : Ink::Text));
    drawBar(ui, bar.limited(bar.w, tall::bar), static_cast<double>(news.found) / news.total, Ink::Hit);
    ui.label(count, figures, role::caption);
    ui.spokenText(text);
}

} // namespace

void ResultCard::showStars(Ui& ui, Rect rect, int stars) {
    constexpr double waitSeconds = 0.5;
    constexpr double eachSeconds = 0.35;
    const float earned = toFloat(stars) * ui.progress(m_endedAt + waitSeconds, eachSeconds * stars);
    views::drawStars(ui, rect, earned, ui.theme()[Ink::Accent]);
    const auto landed = static_cast<int>(std::lround(earned));
    if (landed == m_starsLanded + 1 && earned < toFloat(stars))
        ui.cue(Cue::Star);
    m_starsLanded = landed;
    ui.spokenText(trn("{count} star", "{count} stars", stars));
}

void ResultCard::showVerdict(ScreenContext& context, Rect area, const int* par) {
    Ui& ui = context.ui;
    const Round& round = m_game.round();
    if (round.status() != Status::Won) {
        showSpokenText(
            ui, area,
            {{resultHeadline(m_game), role::display},
             {tr("The word was “{word}”", {{"word", round.secret().word}}), role::lead.wrapped()}});
        return;
    }
    const Reward reward = m_game.deal().reward();
    const bool earns = m_game.deal().earnsPoints();
    const Phrase points = earns ? trn("+{count} point", "+{count} points", reward.points) : Phrase();
    const std::vector<Paragraph> words{
        {resultHeadline(m_game), role::title},
        {joined({points, describeRun(m_game, par)}, " · "), role::lead.bold().in(Ink::Accent)},
        {earns ? describeSum(reward) : Phrase(), role::caption.wrapped()},
        {describeWin(m_game), m_game.news().newRecord ? role::note.bold().in(Ink::Good) : role::note}};
    const auto [stars, text] = columnOf(area, 0, tall::button, heightOf(ui, words, area.w, 0));
    showSpokenText(ui, text, words, 0);
    showStars(ui, stars, reward.stars);
}

void ResultCard::showActions(ScreenContext& context, Rect rect, const std::function<void()>& goOn) {
    const Round& round = m_game.round();
    const RoundLabels labels = m_game.labels();
    const std::vector<Utterance> speech{{round.secret().word, languageOfRound(m_game)}};
    const bool speaks = canSay(context, speech);
    const auto [speaker, rest] = rowOf(rect, space::normal, Extent(rect.h).onlyIf(speaks), fill());
    if (speaks)
        showSpeaker(context, speaker, tr("Say the word"), speech);
    showButtons(
        context.ui, rest,
        {{{"review"},
          labels.hasReview ? tr("Review") : Phrase(),
          [&] { context.navigator.open<ReviewScreen>(round, m_game.lexicon(), context.settings.letters); }},
         {{"copy"},
          labels.shareLine.empty() ? Phrase() : tr("Copy result"),
          [&] { copyResult(context, labels.shareLine); }},
         {.id = {"again"},
          .label = labels.nextButton,
          .action = goOn,
          .face = Face::Primary,
          .sign = Sign::Play}});
    context.ui.spokenText(labels.nextHint);
}

void ResultCard::show(ScreenContext& context, Rect rect, const int* par, const std::function<void()>& goOn) {
    Ui& ui = context.ui;
    const Round& round = m_game.round();
    const std::optional<Opponent> opponent = m_game.labels().opponent;
    const Phrase footnote =
        !context.remark.empty() ? context.remark
        : opponent
            ? opponent->saying
            : joined(
                  {verbatim(nameOfPicture(m_game.deal(), context.narrator.menuLanguage(), context.library)),
                   verbatim(round.clue())},
                  " · ");
    const std::optional<AlbumNews>& news = m_game.news().album;

    const Rect inside = showCard(ui, rect);
    const auto [top, note, album, buttons] = columnOf(
        inside, space::snug,
        fill().atLeast(round.status() == Status::Won ? tall::tile + tall::line : tall::tile - space::wide),
        ui.heightOf(footnote, role::body, inside.w).atMost(tall::header),
        Extent(tall::control).onlyIf(news.has_value()), tall::mainButton);
    const bool pictured = opponent || !round.secret().picture.empty();
    const auto [picture, text] =
        rowOf(top, space::normal, Extent(std::min(top.h, top.w * 0.3F)).onlyIf(pictured), fill());
    if (opponent)
        showOpponentFace(context, *opponent, picture, m_endedAt);
    else if (pictured)
        drawPictureTile(ui, round.secret().picture, picture);
    showVerdict(context, text, par);
    ui.label(footnote, note, role::body.muted().wrapped());
    if (news)
        showAlbumNews(ui, album, *news);
    showActions(context, buttons, goOn);
}

} // namespace hangman::screens
