#include "import/picking/WordPicker.hpp"

#include "core/Task.hpp"
#include "core/Text.hpp"
#include "import/Cells.hpp"

#include <algorithm>
#include <functional>
#include <unordered_set>
#include <utility>

namespace hangman {
namespace {

using Spot = WordPicker::Spot;
using Likeness = std::function<bool(const Spot&)>;

// Returns the spots that pass the first test that any passes.
std::vector<Spot> firstMatches(const std::vector<Spot>& spots, const std::vector<Likeness>& tests) {
    std::vector<Spot> matches;
    for (auto test = tests.begin(); test != tests.end() && matches.empty(); ++test)
        std::ranges::copy_if(spots, std::back_inserter(matches), *test);
    return matches;
}

std::size_t findWholeWord(std::string_view line, std::string_view word, std::size_t from) {
    constexpr std::size_t reach = 2000;
    line = line.substr(0, from + reach);
    auto at = line.find(word, from);
    while (at != notFound &&
           ((at > 0 && text::isAsciiLetter(line[at - 1])) ||
            (at + word.size() < line.size() && text::isAsciiLetter(line[at + word.size()]))))
        at = line.find(word, at + 1);
    return at;
}

} // namespace

WordPicker::WordPicker(const ListReading& reading) {
    const Sheet& sheet = reading.sheet;
    // JSON and XML are shown as their rows, since their own lines are mostly punctuation.
    const bool ownLines = sheet.places == Sheet::Places::Lines;
    if (ownLines)
        for (const std::string_view line : text::split(reading.source, '\n'))
            m_lines.push_back({std::string(line)});
    else
        for (const Row& row : sheet.rows)
            m_lines.push_back({text::join(row.cells, "\t")});
    for (std::size_t i = 0; i < reading.origins.size(); ++i) {
        const auto [row, column] = reading.origins[i];
        mark(ownLines ? sheet.rows[row].place - 1 : row, reading.list.entries[i], column);
    }
    for (std::size_t i = 1; i < m_lines.size(); ++i)
        if (m_lines[i].marks.empty())
            m_lines[i].category = m_lines[i - 1].category;
}

// A word that cleaning changed, as "quiet(ly)" gives "quietly", is added to the end of its line.
void WordPicker::mark(std::size_t index, const Entry& entry, std::size_t column) {
    Line& line = m_lines.at(index);
    std::size_t start =
        findWholeWord(line.text, entry.word, line.marks.empty() ? 0 : line.marks.back().piece.end);
    if (start == notFound) {
        start = line.text.append("\t").size();
        line.text += entry.word;
    }
    line.marks.push_back({{start, start + entry.word.size()}, entry, Mark::State::Read, column});
    line.category = entry.category;
}

std::vector<Spot> WordPicker::spotsIn(std::size_t index) const {
    const Line& line = m_lines[index];
    std::vector<Spot> spots;
    auto mark = line.marks.begin();
    const auto addMarksBefore = [&](std::size_t end) {
        for (; mark != line.marks.end() && mark->piece.start < end; ++mark)
            spots.push_back({index, mark->piece, mark->state != Mark::State::Removed});
    };
    for (const Piece& piece : piecesOf(line.text)) {
        addMarksBefore(piece.end);
        if (spots.empty() || spots.back().piece.end <= piece.start)
            spots.push_back({index, piece});
    }
    addMarksBefore(line.text.size());
    return spots;
}

void WordPicker::flip(const Spot& spot) {
    Line& line = m_lines[spot.line];
    m_history.back().try_emplace(spot.line, line.marks);
    const auto mark = std::ranges::lower_bound(line.marks, spot.piece.start, {},
                                               [](const Mark& one) { return one.piece.start; });
    if (mark == line.marks.end() || mark->piece.start != spot.piece.start)
        line.marks.insert(
            mark, {spot.piece, {tidyWord(spot.piece.in(line.text)), "", line.category}, Mark::State::Added});
    // A sentence falls apart when it is removed, so that one of its words can be picked.
    else if (mark->state == Mark::State::Added || likenessToWord(mark->entry.word) < wordlike)
        line.marks.erase(mark);
    else
        mark->state = mark->state == Mark::State::Read ? Mark::State::Removed : Mark::State::Read;
}

void WordPicker::toggle(const Spot& spot) {
    m_others = spot.picked ? likeRemoved(spot) : likeAdded(spot);
    m_history.emplace_back();
    flip(spot);
}

void WordPicker::toggleOthers() {
    m_history.emplace_back();
    for (const Spot& spot : std::exchange(m_others, {}))
        flip(spot);
}

void WordPicker::undo() {
    for (auto& [index, marks] : m_history.back())
        m_lines[index].marks = std::move(marks);
    m_history.pop_back();
    m_others.clear();
}

bool WordPicker::wasRead(std::size_t index) const {
    return std::ranges::any_of(m_lines[index].marks,
                               [](const Mark& mark) { return mark.state != Mark::State::Added; });
}

std::vector<Spot> WordPicker::likeAdded(const Spot& added) const {
    const auto textOf = [&](const Spot& spot) { return spot.piece.in(m_lines[spot.line].text); };
    std::unordered_set<std::string> seen{text::fold(textOf(added))};
    for (const Entry& entry : entries())
        seen.insert(text::fold(entry.word));
    std::vector<Spot> free;
    for (std::size_t index = 0; index < m_lines.size(); ++index, Task::stopIfAsked())
        std::ranges::copy_if(spotsIn(index), std::back_inserter(free), [&](const Spot& spot) {
            return !spot.picked && !seen.contains(text::fold(textOf(spot)));
        });
    const auto wordBefore = [&](const Spot& spot) {
        const std::string_view before =
            std::string_view(m_lines[spot.line].text).substr(0, spot.piece.start - 1);
        return before.substr(before.rfind(' ') + 1);
    };
    const Piece& own = added.piece;
    const auto besideIt = [&](const Spot& spot) {
        return spot.line == added.line && spot.piece.fillsField() == own.fillsField() &&
               !m_lines[spot.line].text.substr(spot.piece.end, 1).starts_with(':');
    };
    std::vector<Spot> others = firstMatches(
        free, {[&](const Spot& spot) {
                   return own.word > 0 && spot.piece.word > 0 && spot.piece.endsField == own.endsField &&
                          wordBefore(spot) == wordBefore(added);
               },
               [&](const Spot& spot) {
                   return own.fillsField() && own.field > 0 && !wasRead(added.line) && besideIt(spot);
               },
               [&](const Spot& spot) {
                   return own.word == 0 && spot.piece.word == 0 && spot.piece.field == own.field &&
                          spot.piece.endsField == own.endsField && wasRead(spot.line) == wasRead(added.line);
               },
               besideIt});
    std::erase_if(others, [&](const Spot& spot) { return !seen.insert(text::fold(textOf(spot))).second; });
    return others;
}

std::vector<Spot> WordPicker::likeRemoved(const Spot& removed) const {
    const auto markAt = [&](const Spot& spot) -> const Mark& {
        return *std::ranges::lower_bound(m_lines[spot.line].marks, spot.piece.start, {},
                                         [](const Mark& one) { return one.piece.start; });
    };
    const Mark& own = markAt(removed);
    std::vector<Spot> picked;
    for (std::size_t index = 0; index < m_lines.size(); ++index)
        for (const Mark& mark : m_lines[index].marks)
            if (mark.state != Mark::State::Removed && &mark != &own)
                picked.push_back({index, mark.piece, true});
    const auto isOdd = [](const Mark& mark) { return likenessToWord(mark.entry.word) < wordlike; };
    // A trait that most of the list shares does not mark out what is wrong with it.
    const auto sharing = [&](const auto& traitOf) -> Likeness {
        const auto same = [&, traitOf](const Spot& spot) { return traitOf(markAt(spot)) == traitOf(own); };
        const bool telling = std::ranges::count_if(picked, same) * 3 <= std::ssize(picked) * 2;
        return [same, telling](const Spot& spot) { return telling && same(spot); };
    };
    return firstMatches(picked, {[&](const Spot& spot) { return isOdd(own) && isOdd(markAt(spot)); },
                                 sharing([](const Mark& mark) { return mark.column; }),
                                 sharing([](const Mark& mark) { return countWords(mark.entry.word) > 1; }),
                                 sharing([](const Mark& mark) { return mark.entry.category; }),
                                 sharing([](const Mark& mark) { return mark.entry.clue.empty(); }),
                                 sharing([](const Mark& mark) { return isCapitalised(mark.entry.word); })});
}

// The clue is the rest of the word's line, or else the word that it replaces, or else a sentence nearby that
// holds the word.
std::string WordPicker::clueFor(std::size_t index, const Mark& added) const {
    const Line& line = m_lines[index];
    const auto isPicked = [](const Mark& mark) { return mark.state != Mark::State::Removed; };
    if (std::ranges::count_if(line.marks, isPicked) > 1)
        return {};
    const std::string_view rest = std::string_view(line.text).substr(added.piece.end);
    if (const std::vector<Piece> after = piecesOf(rest); added.piece.fillsField() && !after.empty())
        return text::tidy(rest.substr(after.front().start));
    if (line.marks.size() > 1)
        return line.marks[&added == line.marks.data() ? 1 : 0].entry.word;
    for (const std::size_t near : {index + 1, index - 1, index})
        if (near < m_lines.size() && (near == index || m_lines[near].marks.empty()) &&
            endsSentence(text::trim(m_lines[near].text)) &&
            findWholeWord(m_lines[near].text, added.entry.word, 0) != notFound)
            return text::tidy(m_lines[near].text);
    return {};
}

std::vector<Entry> WordPicker::entries() const {
    std::vector<Entry> entries;
    std::unordered_set<std::string> seen;
    for (std::size_t index = 0; index < m_lines.size(); ++index) {
        const std::vector<Mark>& marks = m_lines[index].marks;
        const bool addedTo = std::ranges::count(marks, Mark::State::Added, &Mark::state) > 0;
        for (const Mark& mark : marks) {
            if (mark.state == Mark::State::Removed || whyUnplayable(mark.entry.word, 1) ||
                !seen.insert(text::fold(mark.entry.word)).second)
                continue;
            Entry& entry = entries.emplace_back(mark.entry);
            if (mark.state == Mark::State::Added)
                entry.clue = text::shortened(clueFor(index, mark), maxClueCharacters);
            // A clue that has been picked as a word is no clue.
            else if (addedTo && !entry.clue.empty() && std::ranges::any_of(marks, [&](const Mark& other) {
                         return other.state == Mark::State::Added && other.piece.fillsField() &&
                                entry.clue.starts_with(other.entry.word);
                     }))
                entry.clue.clear();
        }
    }
    return entries;
}

} // namespace hangman
