#include "screens/round/ResultCard.hpp"

#include "screens/round/ReviewScreen.hpp"
#include "screens/round/RoundSpeech.hpp"
#include "screens/round/VillainCard.hpp"
#include "screens/shell/Choosing.hpp"
#include "screens/shell/Page.hpp"
#include "views/Celebration.hpp"
#include "wording/Praise.hpp"

namespace hangman::screens {
namespace {

using namespace ui;

Phrase resultHeadline(const Game& game) {
    if (game.round().status() != Status::Won)
        return game.round().status() == Status::DrillOver ? tr("Thanks for playing!") : tr("Not this time");
    const Phrase own = game.billing().winHeadline;
    return own.empty() ? praiseFor(game.round()) : own;
}

Phrase describeWin(const Game& game) {
    const Round& round = game.round();
    const int guesses = round.guessCount();
    if (game.newRecord())
        return trn("New record: {count} guess", "New record: {count} guesses", guesses);
    if (round.rules().kind == RuleKind::Spelling)
        return tr("That is how it is spelt!");
    return round.helped()
               ? trn("Solved in {count} guess, with help", "Solved in {count} guesses, with help", guesses)
               : trn("Solved in {count} guess", "Solved in {count} guesses", guesses);
}

Phrase describeRun(Game& game, const int* par) {
    const Billing billing = game.billing();
    if (billing.route)
        return billing.route->windfall;
    if (billing.day)
        return joined({par != nullptr && game.round().status() == Status::Won
                           ? describeAgainstPar(game.round(), *par)
                           : Phrase(),
                       describeDailyStreak(game.records().dailyStreak(game.today()))},
                      " · ");
    const int streak = game.records().streak;
    const bool running = game.earnsPoints() && game.chase() == nullptr && streak > 1;
    return running ? trn("{count} win in a row", "{count} wins in a row", streak) : Phrase();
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
    ui.gist(text);
}

} // namespace

void ResultCard::showStars(Ui& ui, Rect rect, int stars) {
    constexpr double waitSeconds = 0.5;
    constexpr double eachSeconds = 0.35;
    const float earned = toFloat(stars) * ui.progress(m_endedAt + waitSeconds, eachSeconds * stars);
    views::drawStars(ui, rect, earned, ui.theme()[Ink::Accent]);
    if (const auto landed = static_cast<int>(std::lround(earned));
        std::exchange(m_starsLanded, landed) + 1 == landed && earned < toFloat(stars))
        ui.cue(Cue::Star);
    ui.gist(trn("{count} star", "{count} stars", stars));
}

void ResultCard::showVerdict(Stage& stage, Rect area, const int* par) {
    Ui& ui = stage.ui;
    const Round& round = m_game.round();
    if (round.status() != Status::Won) {
        showGist(ui, area,
                 {{resultHeadline(m_game), role::display},
                  {tr("The word was “{word}”", {{"word", round.secret().word}}), role::lead.wrapped()}});
        return;
    }
    const Reward reward = m_game.deal().reward();
    const bool earns = m_game.earnsPoints();
    const Phrase points = earns ? trn("+{count} point", "+{count} points", reward.points) : Phrase();
    const std::vector<Paragraph> words{
        {resultHeadline(m_game), role::title},
        {joined({points, describeRun(m_game, par)}, " · "), role::lead.bold().in(Ink::Accent)},
        {earns ? describeSum(reward) : Phrase(), role::caption.wrapped()},
        {describeWin(m_game), m_game.newRecord() ? role::note.bold().in(Ink::Good) : role::note}};
    const auto [stars, text] = columnOf(area, 0, tall::button, heightOf(ui, words, area.w, 0));
    showGist(ui, text, words, 0);
    showStars(ui, stars, reward.stars);
}

void ResultCard::showActions(Stage& stage, Rect rect, const std::function<void()>& goOn) {
    const Round& round = m_game.round();
    const Billing billing = m_game.billing();
    const std::vector<Utterance> speech{{round.secret().word, languageOfRound(m_game)}};
    const bool speaks = canSay(stage, speech);
    const auto [speaker, rest] = rowOf(rect, space::normal, Extent(rect.h).onlyIf(speaks), fill());
    if (speaks)
        showSpeaker(stage, speaker, tr("Say the word"), speech);
    showButtons(stage.ui, rest,
                {{{"review"},
                  round.rules().kind == RuleKind::Spelling ? Phrase() : tr("Review"),
                  [&] { stage.open<ReviewScreen>(round, m_game.lexicon(), stage.settings.letters); }},
                 {{"copy"},
                  billing.shareLine.empty() ? Phrase() : tr("Copy result"),
                  [&] { copyResult(stage, billing.shareLine); }},
                 {.id = {"again"},
                  .label = billing.nextButton,
                  .action = goOn,
                  .face = Face::Primary,
                  .sign = Sign::Play}});
    stage.ui.gist(billing.nextHint);
}

void ResultCard::show(Stage& stage, Rect rect, const int* par, const std::function<void()>& goOn) {
    Ui& ui = stage.ui;
    const Round& round = m_game.round();
    const Chase* chase = m_game.chase();
    const Phrase footnote =
        !stage.remark.empty() ? stage.remark
        : chase != nullptr
            ? tauntOf(round, *chase)
            : joined({verbatim(m_game.nameOfPicture(stage.narrator.menuLanguage())), verbatim(round.clue())},
                     " · ");
    const std::optional<AlbumNews>& news = m_game.albumNews();

    const Rect inside = showCard(ui, rect);
    const auto [top, note, album, buttons] = columnOf(
        inside, space::snug,
        fill().atLeast(round.status() == Status::Won ? tall::tile + tall::line : tall::tile - space::wide),
        ui.heightOf(footnote, role::body, inside.w).atMost(tall::header),
        Extent(tall::control).onlyIf(news.has_value()), tall::mainButton);
    const bool pictured = chase != nullptr || !round.secret().picture.empty();
    const auto [picture, text] =
        rowOf(top, space::normal, Extent(std::min(top.h, top.w * 0.3F)).onlyIf(pictured), fill());
    if (chase != nullptr)
        showVillainFace(stage, round, *chase, picture, m_endedAt);
    else if (pictured)
        drawPictureTile(ui, round.secret().picture, picture);
    showVerdict(stage, text, par);
    ui.label(footnote, note, role::body.muted().wrapped());
    if (news)
        showAlbumNews(ui, album, *news);
    showActions(stage, buttons, goOn);
}

} // namespace hangman::screens
