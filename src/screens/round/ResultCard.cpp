#include "screens/round/ResultCard.hpp"

#include "screens/round/OpponentCard.hpp"
#include "screens/round/ReviewScreen.hpp"
#include "screens/round/RoundSpeech.hpp"
#include "screens/shell/Art.hpp"
#include "screens/shell/Dialogs.hpp"
#include "screens/shell/Page.hpp"
#include "screens/shell/Playing.hpp"
#include "views/Celebration.hpp"
#include "wording/Dictation.hpp"
#include "wording/Praise.hpp"

#include <algorithm>
#include <utility>

namespace hangman::screens {
namespace {

using namespace ui;

constexpr double fillSeconds = 1.5;

Phrase resultHeadline(Game& game, const int* par) {
    const Round& round = game.round();
    if (round.status() != Status::Won)
        return round.status() == Status::DrillOver ? tr("Thanks for playing!") : tr("Not this time");
    if (Phrase own = game.labels().winHeadline; !own.empty())
        return own;
    if (par != nullptr)
        return describeAgainstPar(round, *par);
    return game.news().newRecord
               ? trn("New record: {count} guess", "New record: {count} guesses", round.guessCount())
               : praiseFor(round);
}

Phrase describeWin(Game& game) {
    const Round& round = game.round();
    const int guesses = round.guessCount();

    if (Phrase own = game.labels().winDetail; !own.empty())
        return own;
    return round.helped()
               ? trn("Solved in {count} guess, with help", "Solved in {count} guesses, with help", guesses)
               : trn("Solved in {count} guess", "Solved in {count} guesses", guesses);
}

Phrase describeRun(Game& game) {
    const int wins = game.records().streak;
    return game.labels().streak.value_or(game.deal().earnsPoints() && wins > 1
                                             ? trn("{count} win in a row", "{count} wins in a row", wins)
                                             : Phrase());
}

void showNewMedal(ScreenContext& context, Rect rect, const AlbumNews& news) {
    const Phrase text =
        tr("{medal}: {category}!", {{"category", titled(news.category)}, {"medal", titleOf(news.medal)}});
    context.ui.box(rect, corner::control, Ink::Bar);
    const auto [medal, words] = rowOf(rect.inset(space::normal, pen::thin), space::normal, tall::line,
                                      context.ui.widthOf(text, role::body.bold()));
    views::drawArt(context.ui, context.artwork.icon(iconOf(news.medal)), medal);
    showSpokenText(context.ui, words, {{text, role::body.bold().in(Ink::Accent)}});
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
        showSpokenText(ui, area, {{resultHeadline(m_game, par), role::display}});
        // The board shows the word, but only to the eye.
        ui.spokenText(tr("The word was “{word}”", {{"word", round.secret().word}}));
        return;
    }
    const std::vector<Paragraph> headline{{resultHeadline(m_game, par), role::title}};
    const auto [stars, text, points] =
        columnOf(area, space::tight, tall::button, heightOf(ui, headline, area.w), tall::control);
    showSpokenText(ui, text, headline);
    showStars(ui, stars, m_game.deal().reward().stars);
    if (m_game.deal().earnsPoints())
        showPoints(context, points);
    else
        showSpokenText(ui, points, {{describeWin(m_game), role::note.wrapped()}});
}

void ResultCard::showPoints(ScreenContext& context, Rect rect) {
    Ui& ui = context.ui;
    const Reward reward = m_game.deal().reward();
    const Phrase points = trn("+{count} point", "+{count} points", reward.points);
    const auto explain = [&] {
        tell(context, points, joined({describeSum(reward), describeWin(m_game), describeRun(m_game)}, "\n"));
    };
    const std::optional<AlbumNews>& news = m_game.news().album;
    const std::vector<Button> album{
        {{"new-card"},
         news && news->kind != AlbumNews::Kind::MoreStars ? tr("New card") : Phrase(),
         [&] { context.navigator.goTo(Place::Album); },
         Face::Soft}};
    const TextStyle style = role::title.in(Ink::Accent);
    const auto [sum, card] = rowOf(rect, space::snug, ui.widthOf(points, style).padded(space::normal),
                                   widthOf(ui, album, tall::line).stretching(0));
    const Interaction interaction = ui.interact({"points"}, points, sum);
    if (interaction.hovered)
        ui.outline(sum, corner::control, Ink::Accent, pen::thin);
    showSpokenText(ui, sum.inset(space::snug, pen::thin), {{points, style}});
    showButtons(ui, card.limited(card.w, tall::line), album);
    if (interaction.activated)
        explain();
}

void ResultCard::showNewRank(ScreenContext& context, Rect rect, const Rank& rank) {
    Ui& ui = context.ui;
    const Phrase text = tr("New rank: {rank}!", {{"rank", titled(rank.title)}});
    const bool worn = std::ranges::count(m_game.profile().outfit(), rank.prize.name) > 0;
    const std::vector<Button> wear{{{"wear"},
                                    rank.prize.name.empty() ? Phrase() : tr("Try it"),
                                    [&] { toggleWearing(context, m_game, rank.prize); },
                                    worn ? Face::Selected : Face::Soft}};
    ui.draw(Box{rect, corner::control, ui.theme()[Ink::Bar], ui.theme()[Ink::Accent], pen::thick});
    const auto [prize, words, button] = rowOf(rect.inset(space::snug, pen::thin), space::normal, tall::button,
                                              fill(), widthOf(ui, wear, tall::line));
    if (!rank.prize.name.empty())
        views::drawArt(ui, context.artwork.prize(rank.prize), prize);
    showSpokenText(ui, words, {{text, role::lead.bold().left().in(Ink::Accent)}});
    showButtons(ui, button.limited(button.w, tall::line), wear);
    if (!std::exchange(m_rankAnnounced, true) && ui.time() < m_endedAt + 2 * fillSeconds)
        ui.cue(Cue::Win);
    views::showConfettiShower(ui, m_endedAt + fillSeconds);
}

// The bar fills, and then gives its place to a new rank or a new medal.
void ResultCard::showProgress(ScreenContext& context, Rect rect) {
    const Ranks& ranks = context.artwork.ranks();
    const std::int64_t total = m_game.records().winnings.points;
    const std::int64_t earned = m_game.round().status() == Status::Won
                                    ? std::min<std::int64_t>(total, m_game.deal().reward().points)
                                    : 0;
    const float share = context.ui.progress(m_endedAt, fillSeconds);
    const Rank& rank = ranks.at(total);
    const bool promoted = rank.points > total - earned;
    const std::optional<AlbumNews>& news = m_game.news().album;
    if (share == 1 && promoted)
        showNewRank(context, rect, rank);
    else if (share == 1 && news && news->kind == AlbumNews::Kind::NewMedal)
        showNewMedal(context, rect, *news);
    else
        showRankBar(
            context, rect,
            std::min(total - std::lround(toFloat(earned) * (1 - share)), promoted ? rank.points - 1 : total));
}

void ResultCard::showActions(ScreenContext& context, Rect rect, const std::function<void()>& goOn) {
    const Round& round = m_game.round();
    const RoundLabels labels = m_game.labels();
    const std::vector<Utterance> speech{sayingOf(round.secret(), languageOfRound(m_game))};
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
    const Phrase footnote = !context.remark.empty() ? context.remark
                            : opponent
                                ? opponent->saying
                                : joined({verbatim(m_game.nameOfPicture(context.narrator.menuLanguage())),
                                          verbatim(round.clue())},
                                         " · ");
    const bool won = round.status() == Status::Won;
    const bool pictured = opponent || !round.secret().picture.empty();
    const Extent topHeight = fill().atLeast(won ? tall::tile + tall::line : tall::tile - space::wide);
    const Extent noteHeight =
        ui.heightOf(footnote, role::body, rect.w - 2 * space::wide).atMost(tall::header + tall::line);
    const Extent barHeight = Extent(tall::control + space::tight).onlyIf(won && m_game.deal().earnsPoints());
    // The card is no taller than its content needs, and its buttons stay where they always are.
    const float wanted =
        sumOf(space::snug, {topHeight, noteHeight, barHeight, tall::mainButton}).padded(space::wide).full() +
        (pictured ? tall::button : 0);
    const auto [top, note, bar, buttons] =
        columnOf(showCard(ui, rect.cutBottom(std::min(rect.h, wanted))), space::snug, topHeight, noteHeight,
                 barHeight, tall::mainButton);
    const auto [picture, text] =
        rowOf(top, space::normal, Extent(std::min(top.h, top.w * 0.3F)).onlyIf(pictured), fill());
    if (opponent)
        showOpponentFace(context, *opponent, picture, m_endedAt);
    else if (pictured)
        drawPictureTile(ui, round.secret().picture, picture);
    showVerdict(context, text, par);
    ui.label(footnote, note, role::body.muted().wrapped());
    if (barHeight.natural > 0)
        showProgress(context, bar);
    showActions(context, buttons, goOn);
}

} // namespace hangman::screens
