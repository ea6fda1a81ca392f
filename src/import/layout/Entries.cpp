#include "import/layout/Entries.hpp"

#include "core/Emoji.hpp"
#include "core/Script.hpp"
#include "core/Task.hpp"
#include "core/Text.hpp"
#include "import/layout/WordCell.hpp"
#include "storage/Csv.hpp"

#include <algorithm>
#include <utility>

namespace hangman {
namespace {

constexpr std::size_t maxMessages = 200;

// The name is shortened, since every entry under the heading gets a copy of it.
std::string categoryNamed(std::string_view heading) {
    return text::shortened(text::tidy(heading.substr(0, 8 * maxNameCharacters)), maxNameCharacters);
}

// Other lone letters are usually the headings of an alphabetical list.
bool isOneLetterWord(std::string_view word) {
    return word.size() <= 2 && std::string_view(" a I e i o u y à è é w z å ö а в з и й к о с у я і η ο ")
                                       .find(' ' + std::string(word) + ' ') != notFound;
}

// Keeps the first few messages, and only counts the rest.
class Messages {
public:
    template <typename Make>
    void add(Make make) {
        if (++m_count <= maxMessages)
            m_kept.push_back(make());
    }

    void moveTo(std::vector<Phrase>& messages) {
        std::ranges::move(m_kept, std::back_inserter(messages));
        if (m_count > maxMessages)
            messages.push_back(trn("There is {count} more like these.", "There are {count} more like these.",
                                   m_count - maxMessages));
    }

private:
    std::vector<Phrase> m_kept;
    std::size_t m_count = 0;
};

// Where each word was first seen. It is one flat table, since a node for each word would slow a long list.
class FirstPlaces {
public:
    explicit FirstPlaces(const std::vector<Entry>& kept) : m_kept(kept) {}

    // Returns where the word was first seen. A new word is recorded as the next entry to be kept.
    std::optional<std::size_t> earlierPlaceOf(const std::string& word, std::size_t place) {
        const std::string folded = text::fold(word);
        const auto hash = static_cast<std::uint32_t>(std::hash<std::string>()(folded));
        if (2 * m_places.size() >= m_slots.size())
            grow();
        std::size_t at = hash & (m_slots.size() - 1);
        for (; m_slots[at].position != 0; at = (at + 1) & (m_slots.size() - 1))
            if (m_slots[at].hash == hash && text::fold(m_kept[m_slots[at].position - 1].word) == folded)
                return m_places[m_slots[at].position - 1];
        m_places.push_back(place);
        m_slots[at] = {hash, static_cast<std::uint32_t>(m_places.size())};
        return std::nullopt;
    }

private:
    struct Slot {
        std::uint32_t hash = 0;
        std::uint32_t position = 0; // It is counted from 1, and is 0 in an empty slot.
    };

    void grow() {
        for (const Slot& slot :
             std::exchange(m_slots, std::vector<Slot>(std::max<std::size_t>(64, 4 * m_slots.size())))) {
            if (slot.position == 0)
                continue;
            std::size_t at = slot.hash & (m_slots.size() - 1);
            while (m_slots[at].position != 0)
                at = (at + 1) & (m_slots.size() - 1);
            m_slots[at] = slot;
        }
    }

    const std::vector<Entry>& m_kept;
    std::vector<std::size_t> m_places;
    std::vector<Slot> m_slots;
};

// A column of words, and those that hold its clue.
struct Pairing {
    std::size_t word;
    std::vector<std::size_t> clues;
};

// A clue goes with the word before it, unless the table starts with a clue.
std::vector<Pairing> pairingsOf(const ColumnRoles& roles) {
    const bool cluesLead =
        std::ranges::find(roles, ColumnRole::Clue) < std::ranges::find_if(roles, holdsWords);
    std::vector<Pairing> pairings;
    std::vector<std::size_t> waiting;
    for (std::size_t i = 0; i < roles.size(); ++i)
        if (holdsWords(roles[i]))
            pairings.push_back({i, std::exchange(waiting, {})});
        else if (roles[i] == ColumnRole::Clue)
            (cluesLead ? waiting : pairings.back().clues).push_back(i);
    if (!pairings.empty())
        std::ranges::copy(waiting, std::back_inserter(pairings.back().clues));
    return pairings;
}

class Gatherer {
public:
    explicit Gatherer(ListReading& reading)
        : m_reading(reading), m_sheet(reading.sheet), m_firstPlaces(reading.list.entries) {
        for (const Grid& grid : m_sheet.grids)
            m_pairings.push_back(pairingsOf(grid.roles));
        reading.list.entries.reserve(m_sheet.rows.size());
        reading.origins.reserve(m_sheet.rows.size());
    }

    void gather() {
        Task task(m_sheet.rows.size());
        for (std::size_t i = 0; i < m_sheet.rows.size(); ++i, task.finishStep()) {
            Row& row = m_sheet.rows[i];
            if (row.role == RowRole::Entry)
                readRow(i, row);
            else
                setAside(row);
        }
        m_notes.moveTo(m_reading.notes);
        m_warnings.moveTo(m_reading.warnings);
    }

private:
    Phrase placeOf(const Row& row, const std::string& content) const {
        const Arguments where{{"number", std::to_string(row.place)}, {"text", text::shortened(content, 40)}};
        return m_sheet.places == Sheet::Places::Lines ? tr("Line {number} (“{text}”)", where)
                                                      : tr("Entry {number} (“{text}”)", where);
    }

    void setAside(const Row& row) {
        if (row.role == RowRole::Heading || row.role == RowRole::Title) {
            m_category = row.role == RowRole::Title ? "" : categoryNamed(textOf(row));
            if (m_category.ends_with(':') && m_sheet.kind == Sheet::Kind::Page)
                m_category = text::tidy(m_category.substr(0, m_category.size() - 1));
        }
        // Names and headings that the format or this game marked are not guesses, so they need no note.
        const ColumnRoles& roles = m_sheet.grids[row.grid].roles;
        const bool certain = row.role == RowRole::Names
                                 ? std::ranges::count(roles, ColumnRole::Ignored) == 0 && roles.size() > 1
                                 : row.role == RowRole::Heading && m_sheet.kind != Sheet::Kind::Page;
        if (!certain)
            m_notes.add([&] {
                return tr("{place} is left out: {reason}.",
                          {{"place", placeOf(row, textOf(row))}, {"reason", describe(row.role)}});
            });
    }

    // A clue typed without quotes is cut at each of its commas, which pushes the other cells along.
    static void rejoinClue(Row& row, const Grid& grid, std::string_view joint) {
        const auto clue = std::ranges::find(grid.roles, ColumnRole::Clue) - grid.roles.begin();
        if (clue >= std::ssize(grid.names) || row.cells.size() <= grid.names.size())
            return;
        const auto first = row.cells.begin() + clue;
        const auto last = first + std::ssize(row.cells) - std::ssize(grid.names) + 1;
        *first = text::join({first, last}, joint);
        row.cells.erase(first + 1, last);
    }

    void readRow(std::size_t index, Row& row) {
        const Grid& grid = m_sheet.grids[row.grid];
        const std::string_view joint = grid.cut == Cut::Commas ? ", " : "; ";
        if (grid.cut == Cut::Commas || grid.cut == Cut::Semicolons)
            rejoinClue(row, grid, joint);
        const auto cell = [&](std::size_t column) {
            return m_sheet.format.empty() && grid.cut != Cut::Pairs ? withoutFormulaGuard(row.cell(column))
                                                                    : row.cell(column);
        };
        const auto cellFor = [&](ColumnRole role) {
            const auto own = std::ranges::find(grid.roles, role);
            return own == grid.roles.end() ? "" : cell(static_cast<std::size_t>(own - grid.roles.begin()));
        };
        const std::string_view category = cellFor(ColumnRole::Category);
        const std::string_view picture = cellFor(ColumnRole::Picture);
        const std::string_view say = cellFor(ColumnRole::Say);
        const std::size_t before = m_reading.list.entries.size();
        const std::size_t skipsBefore = m_reading.skips.size();
        const std::vector<Pairing>& pairings = m_pairings[row.grid];
        for (const Pairing& pairing : pairings) {
            const bool isFirst = &pairing == pairings.data();
            if (pairing.word >= row.cells.size() && !isFirst)
                break;
            std::string clue;
            for (const std::size_t column : pairing.clues)
                if (!cell(column).empty())
                    clue.append(clue.empty() ? "" : joint).append(cell(column));
            if (cell(pairing.word).empty() && clue.empty() && pairings.size() > 1)
                continue;
            m_found.clear();
            if (!cleansCells(m_reading))
                m_found.push_back({std::string(cell(pairing.word)), std::move(clue), ""});
            else
                addEntriesOfCell(cell(pairing.word), std::move(clue), m_found);
            const bool headed = grid.heads == Grid::Heads::Categories && pairing.word < grid.names.size();
            for (Entry& entry : m_found) {
                entry.category = headed             ? categoryNamed(grid.names[pairing.word])
                                 : category.empty() ? m_category
                                                    : categoryNamed(category);
                if (isFirst && (picture == noPicture || text::isOneEmoji(picture)))
                    entry.picture = picture;
                if (isFirst && m_found.size() == 1 && !say.empty())
                    entry.say = text::shortened(text::tidy(say), maxWordCharacters);
                keep(index, pairing.word, std::move(entry));
            }
        }
        if (m_reading.list.entries.size() == before)
            m_reading.skippedRows.emplace(index, m_reading.skips.size() == skipsBefore
                                                     ? tr("it has no word")
                                                     : m_reading.skips.back().reason);
    }

    std::optional<ListReading::Skip> whySkipped(std::size_t index, const std::string& word) {
        using Skip = ListReading::Skip;
        const int fewestLetters =
            m_sheet.kind == Sheet::Kind::Exact || isOneLetterWord(word) ? 1 : minLetters;
        if (auto reason = word.empty() ? tr("it has no word") : whyUnplayable(word, fewestLetters))
            return Skip{index, word, Skip::Cause::Unplayable, std::move(*reason)};
        const auto first = m_firstPlaces.earlierPlaceOf(word, m_sheet.rows[index].place);
        if (!first)
            return std::nullopt;
        const Arguments earlier{{"number", std::to_string(*first)}};
        return Skip{index, word, Skip::Cause::Repeat,
                    m_sheet.places == Sheet::Places::Lines ? tr("it repeats line {number}", earlier)
                                                           : tr("it repeats entry {number}", earlier)};
    }

    void keep(std::size_t index, std::size_t column, Entry entry) {
        const Row& row = m_sheet.rows[index];
        if (m_reading.list.entries.size() + m_reading.skips.size() == maxEntries)
            throw tooManyEntries();
        entry.word = tidyWord(entry.word);
        entry.clue = text::tidy(entry.clue);
        const auto placed = [&](Phrase sentence) {
            sentence.arguments.emplace_back("place",
                                            placeOf(row, entry.word.empty() ? textOf(row) : entry.word));
            return sentence;
        };
        const auto caution = [&](const Phrase& sentence) {
            m_warnings.add([&] { return m_reading.cautions.emplace_back(placed(sentence)); });
        };
        if (m_sheet.kind != Sheet::Kind::Exact && mendLookAlikes(entry.word))
            caution(tr("{place} mixed two alphabets, and has been fixed."));
        if (auto skip = whySkipped(index, entry.word)) {
            m_warnings.add([&] {
                return placed(tr("{place} is skipped: {reason}.", {{"reason", skip->reason}}));
            });
            m_reading.skips.push_back(std::move(*skip));
            return;
        }
        if (entry.clue.size() > maxClueCharacters &&
            text::shortened(entry.clue, maxClueCharacters) != entry.clue) {
            entry.clue = text::shortened(entry.clue, maxClueCharacters);
            caution(trn("{place}: the clue was cut to {count} character.",
                        "{place}: the clue was cut to {count} characters.", maxClueCharacters));
        }
        const bool beyondAscii = !std::ranges::all_of(entry.clue, text::isAscii);
        if (const auto script = beyondAscii && !m_toldOfScript ? undrawableScriptIn(text::decode(entry.clue))
                                                               : std::nullopt) {
            m_toldOfScript = true;
            caution(tr("{place} has a clue in {script} script, which the window cannot draw properly.",
                       {{"script", *script}}));
        }
        m_reading.list.entries.push_back(std::move(entry));
        m_reading.origins.push_back({static_cast<std::uint32_t>(index), static_cast<std::uint32_t>(column)});
    }

    ListReading& m_reading;
    Sheet& m_sheet;
    std::vector<std::vector<Pairing>> m_pairings; // There is one vector for each grid.
    FirstPlaces m_firstPlaces;
    std::vector<Entry> m_found;
    std::string m_category;
    Messages m_notes;
    Messages m_warnings;
    bool m_toldOfScript = false;
};

} // namespace

void gatherEntries(ListReading& reading) {
    Gatherer(reading).gather();
}

} // namespace hangman
