#include "screens/lists/ListPreview.hpp"

#include "core/Task.hpp"
#include "core/Text.hpp"
#include "screens/lists/PicturesScreen.hpp"
#include "screens/shell/Dialogs.hpp"
#include "screens/shell/Page.hpp"
#include "words/Misspelling.hpp"
#include "words/Pictures.hpp"

#include <algorithm>

namespace hangman::screens {

using namespace ui;

void ListPreview::read(std::string_view text, TextKind kind) {
    ++m_readings;
    m_options.kind = kind;
    m_failure = {};
    m_reading = {};
    try {
        const Stoppable stoppable;
        m_reading = readList(text, m_library, m_options);
        m_view.follow(m_reading.sheet);
    } catch (const Error& error) {
        m_failure = tr("This cannot be read: {reason}.", {{"reason", error.reason()}});
    } catch (const Cancelled&) {
        m_failure = tr("The preview was stopped. Change the text to restart it.");
    }
    m_misspellings = describeMisspellings(m_reading.list, m_library);
    const Alphabet& alphabet = m_reading.list.alphabet;
    m_accented = std::ranges::any_of(m_reading.list.entries, [&](const Entry& entry) {
        return std::ranges::any_of(text::decode(entry.word), [&](char32_t letter) {
            return text::baseLetter(letter) != letter && !alphabet.has(alphabet.smallLetter(letter));
        });
    });
}

void ListPreview::forgetCorrections() {
    m_options = {.language = m_options.language,
                 .pictures = pictureChoicesOf(m_reading.list, m_library),
                 .accents = m_reading.list.accents};
}

void ListPreview::setPicture(std::size_t entry, const std::string& emoji) {
    Entry& changed = m_reading.list.entries.at(entry);
    changed.picture = emoji;
    m_options.pictures[text::fold(changed.word)] = emoji.empty() ? noPicture : emoji;
    ++m_corrections;
}

void ListPreview::showHeading(ScreenContext& context, Rect area) {
    Ui& ui = context.ui;
    const std::size_t count = m_reading.list.entries.size();
    const Phrase heading = !m_reading.skips.empty() ? trn("{count} word, and {skipped} skipped",
                                                          "{count} words, and {skipped} skipped", count,
                                                          {{"skipped", m_reading.skips.size()}})
                           : count == 0             ? tr("Preview")
                                                    : trn("{count} word", "{count} words", count);
    const bool counting = m_reading.list.accents == Accents::Count;
    const auto switchAccents = [&] {
        m_options.accents = counting ? Accents::Free : Accents::Count;
        ++m_corrections;
        context.remark = counting ? tr("A spelling test will take a letter without its accent.")
                                  : tr("A spelling test will ask for every accent.");
    };
    const std::vector<Button> buttons{{{"accents"},
                                       m_accented ? tr("Accents count") : Phrase(),
                                       switchAccents,
                                       counting ? Face::Selected : Face::Outline},
                                      {{"pictures"},
                                       count > 0 ? tr("Pictures") : Phrase(),
                                       [&] { context.navigator.open<PicturesScreen>(*this); },
                                       Face::Soft}};
    const auto [text, corner] =
        rowOf(area, space::normal, ui.widthOf(heading, role::body.bold()).stretching(),
              widthOf(ui, buttons, area.h));
    showSpokenText(ui, text, {{heading, role::body.bold().left()}});
    showButtons(ui, corner, buttons);
}

bool ListPreview::takesMoreLines() const {
    const auto simple = [](const Grid& grid) { return grid.cut == Cut::Whole || grid.cut == Cut::Pairs; };
    const Sheet& sheet = m_reading.sheet;
    return sheet.format.empty() && !m_options.shape && m_options.gridColumns.empty() &&
           m_reading.shape != Shape::ClueWord && std::ranges::all_of(sheet.grids, simple);
}

void ListPreview::show(ScreenContext& context, Rect area, const std::string& encoding,
                       const std::function<void()>& changeEncoding) {
    Ui& ui = context.ui;
    card(ui, area);
    Rect inside = area.inset(space::roomy, space::snug);
    showHeading(context, inside.cutTop(tall::line, space::snug));
    const Phrase doubt = m_reading.cautions.empty() ? m_misspellings : m_reading.cautions.front();
    const TextStyle doubtStyle = role::caption.in(Ink::Bad).left().wrapped();
    const bool encoded = !encoding.empty();
    const bool stacked = encoded && inside.w < measure::dialog;
    const auto [upper, lower, doubtLines, table] =
        columnOf(inside, space::snug, tall::button, Extent(tall::button).onlyIf(stacked),
                 ui.heightOf(doubt, doubtStyle, inside.w), fill());
    const auto [shape, beside] =
        rowOf(upper, space::snug, fill(1.5F), fill(encoded ? 2 : 1).onlyIf(!stacked));
    const auto [language, letters] =
        rowOf(stacked ? lower : beside, space::snug, fill(), fill().onlyIf(encoded));
    showChoices(context, shape, language);
    if (encoded && choiceButton(ui, {"encoding"}, tr("Encoding"), verbatim(encoding), letters))
        changeEncoding();
    ui.label(doubt, doubtLines, doubtStyle);
    if (m_reading.sheet.rows.empty()) {
        ui.label(m_failure.empty() ? tr("Your words will show here as you type.") : m_failure, table,
                 role::body.wrapped().in(m_failure.empty() ? Ink::Muted : Ink::Bad));
        return;
    }
    const SheetView::Click click = m_view.show(ui, table, m_reading);
    if (const auto* column = std::get_if<SheetView::Column>(&click))
        askForRole(context, *column);
    else if (const auto* const* row = std::get_if<const Row*>(&click))
        toggle(**row);
}

void ListPreview::toggle(const Row& row) {
    if (m_options.rows.erase(keyOf(row)) == 0)
        m_options.rows[keyOf(row)] = row.role == RowRole::Entry ? RowChoice::LeaveOut : RowChoice::TakeIn;
    ++m_corrections;
}

void ListPreview::askForRole(ScreenContext& context, SheetView::Column column) {
    const ColumnRoles roles = m_reading.sheet.grids[column.grid].roles;
    const std::vector<Option> options{
        {describe(ColumnRole::Word), tr("The words to guess")},
        {describe(ColumnRole::MoreWords), tr("Words to guess as well")},
        {describe(ColumnRole::Clue), tr("Shown as a hint")},
        {describe(ColumnRole::Category), tr("Sorts the words into groups")},
        {describe(ColumnRole::Ignored), tr("Not used")},
        {describe(ColumnRole::Picture), tr("An emoji for each word")},
        {describe(ColumnRole::Say), tr("What the voice says in place of the word")}};
    askWhich(context, tr("What is in this column?"), options, static_cast<std::size_t>(roles[column.index]),
             [this, column, roles](ScreenContext&, std::size_t index) {
                 m_options.gridColumns[column.grid] =
                     withRole(roles, column.index, static_cast<ColumnRole>(index));
                 ++m_corrections;
             });
}

void ListPreview::showChoices(ScreenContext& context, Rect shape, Rect keys) {
    Ui& ui = context.ui;
    const std::string language = m_library.languages().nameOf(m_reading.list.language);
    if (choiceButton(ui, {"shape"}, tr("Read as"), m_reading.readAs, shape))
        askForShape(context);
    if (choiceButton(ui, {"language"}, tr("Language"),
                     language.empty() ? tr("Automatic") : verbatim(language), keys))
        askForLanguage(context);
}

void ListPreview::offerChoices(Menu& menu) {
    if (std::ranges::any_of(m_reading.sheet.grids, [](const Grid& grid) { return grid.roles.size() > 1; }))
        menu.add({tr("Columns")}, [this](ScreenContext& later) { askForColumn(later); });
    menu.add({tr("Read as"), m_reading.readAs}, [this](ScreenContext& later) { askForShape(later); });
    menu.add({tr("Language")}, [this](ScreenContext& later) { askForLanguage(later); });
}

void ListPreview::askForColumn(ScreenContext& context) {
    constexpr std::size_t mostColumns = 100;
    constexpr std::size_t longestLabel = 24;
    const std::vector<Sample> samples = samplesOf(m_reading.sheet);
    Menu menu;
    for (std::size_t grid = 0; grid < samples.size(); ++grid) {
        const ColumnRoles& roles = m_reading.sheet.grids[grid].roles;
        for (std::size_t column = 0; roles.size() > 1 && column < std::min(roles.size(), mostColumns);
             ++column)
            if (const auto row = std::ranges::find_if(
                    samples[grid], [&](const Row* one) { return !one->cell(column).empty(); });
                row != samples[grid].end())
                menu.add({verbatim(text::shortened(text::tidy((*row)->cell(column)), longestLabel)),
                          describe(roles[column])},
                         [this, grid, column](ScreenContext& later) {
                             askForRole(later, {grid, column});
                         });
    }
    menu.open(context, tr("Columns"));
}

void ListPreview::askForShape(ScreenContext& context) {
    std::vector<Option> options{{tr("Choose for me")}};
    for (const Shape possible : m_reading.sheet.possibleShapes)
        options.push_back({describe(possible)});
    askWhich(context, tr("Read as"), options, std::nullopt,
             [this, shapes = m_reading.sheet.possibleShapes](ScreenContext&, std::size_t index) {
                 m_options.shape = index == 0 ? std::nullopt : std::optional(shapes[index - 1]);
                 m_options.gridColumns.clear();
                 ++m_corrections;
             });
}

void ListPreview::askForLanguage(ScreenContext& context) {
    std::vector<Option> options{{tr("Automatic")}};
    for (const Language& language : m_library.languages().all())
        options.push_back({verbatim(language.name)});
    askWhich(context, tr("The list’s language"), options, std::nullopt,
             [this](ScreenContext&, std::size_t index) {
                 m_options.language = index == 0 ? "" : m_library.languages().all()[index - 1].code;
                 ++m_corrections;
             });
}

} // namespace hangman::screens
