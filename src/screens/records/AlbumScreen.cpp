#include "screens/records/AlbumScreen.hpp"

#include "modes/Rematch.hpp"
#include "screens/shell/Page.hpp"
#include "screens/shell/Playing.hpp"
#include "views/Celebration.hpp"
#include "views/FigureView.hpp"
#include "wording/Dictation.hpp"

namespace hangman::screens {

using namespace ui;

namespace {

Phrase countOf(const AlbumPage& page) {
    return trIn("cards", "{found} of {total}", {{"found", page.found}, {"total", page.total()}});
}

Phrase describeNextMedal(const AlbumPage& page) {
    if (page.medal() == Medal::Gold)
        return tr("Every card is yours!");
    const auto next = static_cast<Medal>(static_cast<int>(page.medal()) + 1);
    return trn("{count} more card to the next medal", "{count} more cards to the next medal",
               page.cardsFor(next) - page.found);
}

void drawWonCard(Ui& ui, const AlbumCard& won, Rect rect, bool lit) {
    constexpr Colour darkGold{176, 116, 0, 255};
    ui.draw(Box{rect, corner::card, cream, ui.theme()[lit ? Ink::Accent : Ink::Edge],
                lit ? 3 * pen::thin : pen::thin});
    const auto [top, word, stars] =
        columnOf(rect.inset(space::snug), 0, fill(), ui.lineOf(role::note).natural, space::roomy);
    if (won.entry->picture.empty())
        ui.label(verbatim(won.entry->clue), top, role::caption.wrapped(), inkOnPale);
    else
        ui.picture(won.entry->picture, top.inset(space::tight));
    ui.label(verbatim(won.entry->word), word, role::note.bold(), inkOnPale);
    views::drawStars(ui, stars, toFloat(won.stars), darkGold);
}

void drawMissedCard(Ui& ui, const AlbumCard& missed, const Phrase& caption, Rect rect,
                    const Interaction& interaction) {
    ui.draw(Box{rect, corner::card, ui.theme()[interaction.hovered ? Ink::Card : Ink::Bar],
                ui.theme()[Ink::Accent], pen::thick});
    const auto [blanks, label] =
        columnOf(rect.inset(space::normal), space::snug, space::normal, ui.lineOf(role::note));
    const auto letters = static_cast<std::size_t>(countLetters(missed.entry->word));
    const Rect line = blanks.limited(space::roomy * toFloat(letters), blanks.h);
    for (std::size_t i = 0; i < letters; ++i) {
        const Rect blank = line.column(i, letters);
        ui.stroke({blank.at(0.2F, 0.5F), blank.at(0.8F, 0.5F)}, pen::thin, Ink::Accent);
    }
    ui.label(caption, label, role::note.bold().in(Ink::Accent));
}

} // namespace

AlbumScreen::AlbumScreen(Game& game, SharedList words) : m_game(game), m_words(std::move(words)) {
    followRecords();
    for (std::size_t page = 0; page < m_album.size(); ++page)
        for (std::size_t card = 0; card < m_album[page].cards.size(); ++card)
            if (m_album[page].cards[card].entry->word == game.records().winnings.newestCard) {
                turnTo(page);
                m_cards.turnTo(card);
            }
    m_categories.turnTo(m_page);
}

// The records can be reset on a screen that this one opens, so the album must follow them.
void AlbumScreen::followRecords() {
    if (const Records& records = m_game.records(); m_roundsSeen.changedTo(records.rounds))
        m_album = albumOf(*m_words, records.winnings.cardsIn(*m_words));
}

void AlbumScreen::turnTo(std::size_t page) {
    m_page = page;
    m_cards.turnTo(0);
}

void AlbumScreen::show(ScreenContext& context) {
    Ui& ui = context.ui;
    followRecords();
    const Rect body = showPage(
        context,
        {tr("Album"),
         tr("A word that you missed is a blank card. Click it for a rematch"),
         {{{"records"}, tr("Records"), [&] { context.navigator.goTo(Place::Records); }, Face::Soft}}});
    int found = 0;
    for (const AlbumPage& page : m_album)
        found += page.found;
    const Winnings& winnings = m_game.records().winnings;
    const Phrase totals =
        joined({trIn("cards", "{found} of {total}", {{"found", found}, {"total", m_words->entries.size()}}),
                joined({verbatim("★"), number(winnings.stars)}),
                trn("{count} point", "{count} points", winnings.points)},
               "  ·  ");

    const auto [side, main] =
        ui.upright() ? columnOf(body, space::snug, tall::line + tall::mainButton, fill())
                     : rowOf(body, space::roomy, std::min(measure::side, body.w * 0.32F), fill());
    const auto [sums, categories] = columnOf(side, space::tight, tall::line, fill());
    showSpokenText(ui, sums, {{totals, role::note.bold()}});
    if (ui.upright())
        showCategoryButton(context, categories);
    else
        showCategories(context, categories);
    const auto [heading, cards] = columnOf(main, space::snug, tall::control, fill());
    showHeading(context, heading);
    showCards(context, cards);
}

void AlbumScreen::showHeading(ScreenContext& context, Rect rect) {
    const AlbumPage& page = m_album[m_page];
    const auto playIt = [&] {
        Choice choice = m_game.choice();
        choice.setSource({});
        choice.category = page.category;
        // The words are of a length that still has cards to win.
        const auto cardsLeft = [&](Difficulty difficulty) {
            return std::ranges::count_if(page.cards, [&](const AlbumCard& card) {
                return card.state != AlbumCard::State::Won && difficultyOf(card.entry->word) == difficulty;
            });
        };
        if (cardsLeft(choice.difficulty) == 0)
            for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Medium, Difficulty::Hard})
                if (cardsLeft(difficulty) > cardsLeft(choice.difficulty))
                    choice.difficulty = difficulty;
        if (m_game.round().rules().kind != RuleKind::Standard)
            choice.rules = classicRules;
        m_game.choose(choice);
        playOrdinaryRound(context, m_game);
        if (m_game.round().over())
            m_game.next();
    };
    const std::vector<Button> buttons{{{"play"}, tr("Play"), playIt, Face::Primary}};
    const auto [text, button] = rowOf(rect, space::normal, fill(), widthOf(context.ui, buttons, rect.h));
    showSpokenText(
        context.ui, text,
        {{joined({titled(page.category), describeNextMedal(page)}, "  ·  "), role::note.left().wrapped()}});
    showButtons(context.ui, button, buttons);
}

void AlbumScreen::showCategoryButton(ScreenContext& context, Rect rect) {
    if (!choiceButton(context.ui, {"category"}, countOf(m_album[m_page]), titled(m_album[m_page].category),
                      rect))
        return;
    std::vector<Option> options;
    options.reserve(m_album.size());
    for (const AlbumPage& page : m_album)
        options.push_back(
            {titled(page.category), joined({countOf(page), titleOf(page.medal())}, " · "), page.icon});
    askWhich(context, tr("Category"), std::move(options), m_page,
             [this](ScreenContext&, std::size_t page) { turnTo(page); });
}

void AlbumScreen::showCategories(ScreenContext& context, Rect area) {
    Ui& ui = context.ui;
    for (const Pager::Item& item : m_categories.show(
             ui, m_album.size(), area, {tall::mainButton - pen::thin, 1, space::snug - pen::thin})) {
        const AlbumPage& page = m_album[item.index];
        const Interaction interaction =
            ui.interact({"category", item.index}, titled(page.category), item.rect);
        ui.detail(joined({countOf(page), titleOf(page.medal())}, ", "));
        const bool open = item.index == m_page;
        ui.draw(Box{item.rect, corner::control, ui.theme()[Ink::Card],
                    ui.theme()[open || interaction.hovered ? Ink::Accent : Ink::Edge],
                    open ? pen::thick : pen::thin});
        const auto [icon, text, medal] =
            rowOf(item.rect.inset(space::snug, space::tight), space::snug, tall::line, fill(),
                  Extent(space::wide).onlyIf(page.medal() != Medal::None));
        ui.picture(page.icon, icon);
        if (page.medal() != Medal::None)
            views::drawArt(ui, context.artwork.icon(iconOf(page.medal())), medal.inset(-space::tight));
        const auto [name, progress] = columnOf(text, 0, fill(1.3F), fill());
        ui.label(titled(page.category), name, role::note.bold().left());
        const auto [bar, count] = rowOf(progress, space::snug, fill().atLeast(tall::line),
                                        ui.widthOf(countOf(page), role::caption));
        drawBar(ui, bar.limited(bar.w, space::snug), static_cast<double>(page.found) / page.total(),
                Ink::Hit);
        ui.label(countOf(page), count, role::caption.right());
        if (interaction.activated) {
            ui.cue(Cue::Press);
            turnTo(item.index);
        }
    }
}

void AlbumScreen::showCards(ScreenContext& context, Rect area) {
    constexpr float cardSide = tall::tile + space::roomy;
    Ui& ui = context.ui;
    const std::vector<AlbumCard>& cards = m_album[m_page].cards;
    const float room = area.h - tall::line;
    const float rows = std::max(1.0F, std::floor(room / (cardSide + space::snug)));
    const Pager::Grid grid =
        Pager::Grid{room / rows - space::snug, 1, space::snug}.fitting(area, cardSide, cards.size());
    for (const Pager::Item& item : m_cards.show(ui, cards.size(), area, grid)) {
        const AlbumCard& shown = cards[item.index];
        if (shown.state == AlbumCard::State::Unseen) {
            ui.outline(item.rect, corner::card, Ink::Edge, pen::thin);
            ui.label(verbatim("?"), item.rect, role::title.weighing(Weight::Regular).muted());
            continue;
        }
        const bool won = shown.state == AlbumCard::State::Won;
        const bool open =
            m_game.records().winnings.rematchIsOpen(m_words->language, shown.entry->word, m_game.today());
        const Phrase name = won ? verbatim(shown.entry->word) : open ? tr("Rematch") : tr("Tomorrow");
        const Interaction interaction = ui.interact({"card", item.index}, name, item.rect);
        ui.detail(won ? trn("{count} star", "{count} stars", shown.stars) : Phrase());
        if (won)
            drawWonCard(ui, shown, item.rect,
                        interaction.hovered || shown.entry->word == m_game.records().winnings.newestCard);
        else
            drawMissedCard(ui, shown, name, item.rect, interaction);
        if (interaction.activated && won) {
            context.remark = verbatim(shown.entry->clue);
            context.narrator.speak({sayingOf(*shown.entry, m_words->language)});
        } else if (interaction.activated && open) {
            play(context, m_game, rematch(m_words->language, *shown.entry));
        } else if (interaction.activated) {
            context.remark = tr("You missed this word today. Its rematch opens tomorrow.");
        }
    }
}

} // namespace hangman::screens
