#include "print/Sheets.hpp"

#include "core/Error.hpp"
#include "core/Round.hpp"
#include "core/Script.hpp"
#include "core/Task.hpp"
#include "core/Text.hpp"
#include "print/Pdf.hpp"
#include "ui/Marks.hpp"
#include "views/Icons.hpp"
#include "views/MarkGrid.hpp"
#include "views/WordView.hpp"
#include "wording/Terms.hpp"

#include <set>
#include <utility>

namespace hangman::print {
namespace {

using namespace ui;

enum class Orientation { Upright, Sideways };

Theme inkOnPaper() {
    const auto grey = [](std::uint8_t level) { return Colour{level, level, level, 255}; };
    // The colours are in the order of Ink.
    return {"",
            {grey(255), grey(255), grey(255), grey(150), grey(238), grey(0), grey(85), grey(0), grey(0),
             grey(120), grey(200), grey(255)}};
}

bool isPrintable(const TextRun& run, Fonts& fonts) {
    for (std::u32string_view rest = run.characters; !rest.empty();) {
        const Fonts::Cluster cluster = fonts.firstCluster(rest, run.weight);
        if (!cluster.pictured && !fonts.has(rest.front(), run.weight))
            return false;
        rest.remove_prefix(cluster.length);
    }
    return !undrawableScriptIn(run.characters);
}

std::vector<Phrase> warningsAbout(const std::vector<Picture>& pages, Fonts& fonts) {
    constexpr std::size_t mostNamed = 6;
    constexpr std::size_t longestQuote = 40;
    std::vector<Phrase> warnings;
    std::set<std::u32string> seen;
    for (std::size_t page = 0; page < pages.size(); ++page)
        for (const TextRun& run : pages[page].layers.front().texts) {
            if ((run.fit == Fit::Whole && isPrintable(run, fonts)) || !seen.insert(run.characters).second)
                continue;
            const Arguments which{{"page", page + 1},
                                  {"text", text::shortened(text::encode(run.characters), longestQuote)}};
            if (const auto script = undrawableScriptIn(run.characters))
                warnings.push_back(
                    tr("Page {page}: “{text}” is in {script} script, which the game cannot print.",
                       {which[0], which[1], {"script", *script}}));
            else if (run.fit == Fit::Whole)
                warnings.push_back(
                    tr("Page {page}: “{text}” has a symbol that the game cannot print.", which));
            else
                warnings.push_back(tr("Page {page}: “{text}” is too long, and is cut short.", which));
        }
    return firstFew(std::move(warnings), mostNamed);
}

// A run of pages that share a heading and a footer. They are laid out in the same way as screens.
class Pages {
public:
    Pages(const Printer& printer, Orientation orientation, Phrase title, Phrase advice)
        : m_printer(printer), m_ui(printer.fonts, printer.catalog, {}), m_orientation(orientation),
          m_title(std::move(title)), m_advice(std::move(advice)) {}

    Ui& ui() { return m_ui; }
    void setAdvice(Phrase advice) { m_advice = std::move(advice); }

    // Starts a page and returns its free area. A pupil's sheet has blanks for a name and a date, and any
    // other sheet shows today's date.
    Rect begin(const Phrase& nameLine = {}) {
        Task::stopIfAsked();
        end();
        m_open = true;
        m_ui.begin({sizeInPoints() * enlargement}, inkOnPaper(), {});
        Rect page = m_ui.canvas().inset(tall::control);
        Rect footer = page.cutBottom(space::wide, space::snug);
        views::drawLogo(m_ui, footer.cutLeft(tall::tile), 1);
        m_ui.label(
            joined({nameLine.empty() ? longDate(m_printer.today) : Phrase(), number(m_done.size() + 1)},
                   "  ·  "),
            footer, role::caption.right());
        m_ui.label(m_title, page.cutTop(tall::control), role::title.left().elided());
        m_ui.label(m_advice, page.cutTop(tall::line, space::tight), role::note.muted().left());
        if (!nameLine.empty()) {
            const auto [name, date] =
                rowOf(page.cutTop(tall::line, space::normal), space::wide, fill(2), fill());
            drawBlankAfter(nameLine, name);
            drawBlankAfter(tr("Date:"), date);
        }
        return page;
    }

    Printout finish() {
        end();
        return {pdfOf(m_done, m_ui.say(m_title), m_printer.fonts), warningsAbout(m_done, m_printer.fonts)};
    }

private:
    // Pages are laid out at this many pixels per point, so that the kit shrinks nothing.
    static constexpr float enlargement = 1.3F;

    Vec sizeInPoints() const {
        const Vec size = m_printer.paper == Paper::A4 ? Vec{595.28F, 841.89F} : Vec{612, 792};
        return m_orientation == Orientation::Upright ? size : Vec{size.y, size.x};
    }

    void drawBlankAfter(const Phrase& label, Rect rect) {
        m_ui.label(label, rect.cutLeft(m_ui.widthOf(label, role::note).natural, space::snug), role::note);
        m_ui.stroke({rect.at(0, 0.8F), rect.at(1, 0.8F)}, 1, Ink::Muted);
    }

    void end() {
        if (!m_open)
            return;
        m_open = false;
        Picture& page = m_done.emplace_back(m_ui.end().picture);
        page.windowSize = sizeInPoints();
        page.scale /= enlargement;
    }

    const Printer& m_printer;
    Ui m_ui;
    Orientation m_orientation;
    Phrase m_title;
    Phrase m_advice;
    std::vector<Picture> m_done;
    bool m_open = false;
};

void drawNumber(Ui& ui, std::size_t index, Rect rect) {
    const Rect disc = rect.limited(tall::line, tall::line);
    ui.box(disc, tall::line, Ink::Text);
    ui.label(number(index + 1), disc.inset(pen::thick), role::note.bold().in(Ink::OnFill));
}

// Reveals a few letters, since nobody answers guesses on paper. A word with no clue gets more.
Round puzzleOf(const Entry& entry, const WordList& list) {
    Round round({.lives = maxLives, .clueShown = true}, list.alphabet, entry);
    const std::u32string keys = withoutGaps(round.spelling());
    const auto wanted = std::ssize(keys) / (round.clueShown() ? 4 : 2);
    std::ptrdiff_t shown = 0;
    for (std::size_t step = 0; step < keys.size(); ++step) {
        const char32_t key = keys[step * 2 < keys.size() ? step * 2 : (keys.size() - step) * 2 - 1];
        if (shown + round.placesOf(key) <= wanted && round.play(GuessLetter{key}) == Outcome::Hit)
            shown += round.placesOf(key);
    }
    return round;
}

template <Gallows Kind>
void drawPuzzle(Ui& ui, Rect rect, std::size_t index, const Entry& entry, const WordList& list) {
    const Round round = puzzleOf(entry, list);
    ui.outline(rect, corner::control, Ink::Edge, 1.5F);
    const auto [left, middle, gallows] = rowOf(rect.inset(space::normal, space::snug), space::normal,
                                               tall::header, fill(), tall::header + space::roomy);
    const auto [badge, picture] = columnOf(left, space::tight, tall::line, fill());
    drawNumber(ui, index, badge);
    ui.picture(entry.picture, picture);
    const std::string clue = round.clue();
    const auto [text, word, letters] = columnOf(
        middle, pen::thin, ui.heightOf(verbatim(clue), role::note, middle.w).atMost(tall::mainButton),
        fill().atLeast(tall::line), space::wide);
    ui.label(verbatim(clue), text, role::note.left().wrapped());
    views::showWord(ui, round, LetterCase::AsWritten, word.limited(word.w, tall::header), 0, -10);
    const std::u32string& keys = round.alphabet().keys();
    for (std::size_t i = 0; i < keys.size(); ++i)
        ui.label(verbatim(text::encode(keys[i])), letters.column(i, keys.size()), role::caption);
    const Rect frame = gallows.limited(gallows.w, tall::tile);
    ui.stroke({frame.at(0, 1), frame.at(1, 1)}, pen::thin, Ink::Muted);
    if (Kind == Gallows::LeftOut)
        return;
    ui.stroke({frame.at(0.15F, 1), frame.at(0.15F, 0), frame.at(0.68F, 0), frame.at(0.68F, 0.12F)}, pen::thin,
              Ink::Muted);
    ui.stroke({frame.at(0.15F, 0.16F), frame.at(0.36F, 0)}, pen::thin, Ink::Muted);
}

void drawAnswer(Ui& ui, Rect rect, std::size_t index, const Entry& entry, const WordList& /*list*/) {
    const auto [badge, picture, word, clue] =
        rowOf(rect, space::normal, tall::line, tall::line, fill(2), fill(3));
    drawNumber(ui, index, badge);
    ui.picture(entry.picture, picture);
    ui.label(verbatim(entry.word), word, role::body.bold().left());
    ui.label(verbatim(entry.clue), clue, role::caption.left().wrapped());
    ui.stroke({rect.at(0, 1) + Vec{0, pen::thick}, rect.at(1, 1) + Vec{0, pen::thick}}, 0.6F, Ink::Edge);
}

void drawPractice(Ui& ui, Rect rect, std::size_t /*index*/, const Entry& entry, const WordList& /*list*/) {
    constexpr std::size_t tries = 3;
    const auto [look, lines] = rowOf(rect, space::normal, fill(0.32F), fill(0.68F));
    ui.outline(look, corner::small, Ink::Edge, 1.5F);
    const auto [word, picture] = rowOf(look.inset(space::snug, pen::thin), space::tight, fill(),
                                       Extent(tall::line).onlyIf(!entry.picture.empty()));
    ui.label(verbatim(entry.word), word, role::lead.bold().left());
    ui.picture(entry.picture, picture);
    for (std::size_t i = 0; i < tries; ++i) {
        Rect line = lines.column(i, tries, space::normal);
        ui.outline(line.cutRight(space::roomy, space::tight)
                       .limited(space::roomy, space::roomy)
                       .moved({0, line.h / 6}),
                   pen::thick, Ink::Muted, 1);
        ui.stroke({line.at(0, 0.85F), line.at(1, 0.85F)}, 1, Ink::Text);
        ui.stroke({line.at(0, 0.5F), line.at(1, 0.5F)}, 0.5F, Ink::Hit);
    }
}

// For a home with no computer: the word and its lines, with its sentence under them.
void drawHomeLine(Ui& ui, Rect rect, std::size_t index, const Entry& entry, const WordList& list) {
    ui.label(verbatim(entry.clue), rect.cutBottom(space::wide).inset(space::snug, 0),
             role::caption.left().wrapped());
    drawPractice(ui, rect, index, entry, list);
}

void drawScriptLine(Ui& ui, Rect rect, std::size_t index, const Entry& entry, const WordList& list) {
    const Entry said{entry.word, entry.clue.empty() ? "" : entry.clue + " – " + entry.word};
    drawAnswer(ui, rect, index, said, list);
}

void addPagesOfGrid(Pages& pages, const views::MarkGrid& grid) {
    constexpr float lowestLine = 14;
    pages.setAdvice(grid.summary);
    Ui& ui = pages.ui();
    std::size_t firstColumn = 0;
    std::size_t firstLine = 0;
    do {
        Rect page = pages.begin();
        ui.label(grid.legend, page.cutBottom(space::wide), role::caption);
        const views::GridColumns columns(ui, grid, page.w, firstColumn);
        columns.drawHeadings(ui, page.cutTop(columns.headingHeight()));
        const std::size_t count =
            std::min(grid.lines.size() - firstLine, static_cast<std::size_t>(page.h / lowestLine));
        const float height = std::min(tall::line, page.h / toFloat(std::max<std::size_t>(1, count)));
        for (std::size_t i = 0; i < count; ++i)
            columns.drawLine(ui, page.cutTop(height), grid.lines[firstLine + i]);
        firstLine = firstLine + count < grid.lines.size() ? firstLine + count : 0;
        firstColumn += firstLine == 0 ? columns.room() : 0;
    } while (firstLine > 0 || firstColumn < grid.headings.size());
}

} // namespace

Phrase titleOf(SheetKind kind) {
    return std::array{tr("Puzzles"),        tr("Answers"),          tr("Look, cover, write"),
                      tr("Sheet for home"), tr("Test to read out"), tr("Report")}
        .at(static_cast<std::size_t>(kind));
}

Printout Printer::worksheet(SheetKind kind, const WordList& list) const {
    constexpr std::size_t mostWords = 1000;
    struct Design {
        Phrase advice;
        std::size_t perPage;
        decltype(&drawAnswer) draw;
    };
    const Phrase lookAndCover =
        tr("Look at the word, cover it, write it, then check it. Try it three times.");
    // The designs are in the order of SheetKind.
    const std::array designs{
        Design{tr("Fill in the missing letters. With a partner, draw one part for each wrong guess."), 5,
               gallows == Gallows::Drawn ? drawPuzzle<Gallows::Drawn> : drawPuzzle<Gallows::LeftOut>},
        Design{titleOf(kind), 18, drawAnswer}, Design{lookAndCover, 12, drawPractice},
        Design{lookAndCover, 10, drawHomeLine},
        Design{tr("Say the number, the word, its sentence, and the word again."), 15, drawScriptLine}};
    const Design& design = designs.at(static_cast<std::size_t>(kind));
    if (list.entries.size() > mostWords)
        throw Error(trn("A list can be printed if it has up to {count} word.",
                        "A list can be printed if it has up to {count} words.", mostWords));

    Pages pages(*this, Orientation::Upright, listTitle(list.source, list.name), design.advice);
    Rect page;
    for (std::size_t i = 0; i < list.entries.size(); ++i) {
        if (i % design.perPage == 0)
            page =
                pages.begin(kind == SheetKind::Answers || kind == SheetKind::Script ? Phrase() : tr("Name:"));
        design.draw(pages.ui(), page.row(i % design.perPage, design.perPage, space::snug), i, list.entries[i],
                    list);
    }
    return pages.finish();
}

Printout Printer::report(const Phrase& title, const std::vector<views::MarkGrid>& grids) const {
    Pages pages(*this, Orientation::Sideways, title, {});
    for (const views::MarkGrid& grid : grids)
        addPagesOfGrid(pages, grid);
    return pages.finish();
}

} // namespace hangman::print
