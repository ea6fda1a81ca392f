#include "import/ListWriter.hpp"

#include "core/Error.hpp"
#include "core/Text.hpp"
#include "import/ListReader.hpp"

#include <algorithm>
#include <functional>
#include <tuple>

namespace hangman {
namespace {

std::string inQuotesIfNeeded(const std::string& text) {
    const bool plain = (text + ' ').find(" - ") == std::string::npos &&
                       text.find_first_of(":=") == std::string::npos && text.find_first_of("\"`") != 0;
    return plain ? text : text::inQuotes(text);
}

bool hasSayColumn(const WordList& list) {
    return std::ranges::any_of(list.entries, [](const Entry& entry) { return !entry.say.empty(); });
}

// Lines have no place for how a word is said, so such a list is edited as a table.
std::string asColumns(const WordList& list) {
    std::string lines = "word\tclue\tcategory\tsay\n";
    for (const Entry& entry : list.entries)
        for (const std::string* cell : {&entry.word, &entry.clue, &entry.category, &entry.say})
            lines +=
                (cell->starts_with('"') ? text::inQuotes(*cell) : *cell) + (cell == &entry.say ? '\n' : '\t');
    return lines;
}

} // namespace

Table listAsTable(const WordList& list, Library& library) {
    const std::vector<Entry> entries = withOwnPicturesOnly(list, library);
    Table table(entries.size() + 1);
    const auto addColumn = [&](const std::string& name, const auto& cellOf) {
        table.front().push_back(name);
        for (std::size_t i = 0; i < entries.size(); ++i)
            table[i + 1].push_back(std::invoke(cellOf, entries[i]));
    };
    addColumn("category", &Entry::category);
    addColumn("word", &Entry::word);
    addColumn("clue", &Entry::clue);
    if (!list.language.empty())
        addColumn("language", [&](const Entry&) { return list.language; });
    if (std::ranges::any_of(entries, [](const Entry& entry) { return !entry.picture.empty(); }))
        addColumn("picture", &Entry::picture);
    if (hasSayColumn(list))
        addColumn("say", &Entry::say);
    if (list.accents != Accents::Free)
        addColumn("accents", [&](const Entry&) { return accentsNames.of(list.accents); });
    return table;
}

ListText listAsEditableText(const WordList& list, Library& library) {
    if (hasSayColumn(list))
        return {asColumns(list), "", TextKind::Unknown};
    std::string lines;
    std::string category;
    for (const Entry& entry : list.entries) {
        if (entry.category != category)
            lines += (lines.empty() ? "" : "\n") + inQuotesIfNeeded(entry.category) + ":\n";
        category = entry.category;
        lines += inQuotesIfNeeded(entry.word) + (entry.clue.empty() ? "" : " - " + entry.clue) + '\n';
    }
    const auto readsBack = [&] {
        try {
            const auto textOf = [](const Entry& entry) {
                return std::tie(entry.word, entry.clue, entry.category);
            };
            const ListReading reading = readList(lines, library);
            return reading.sure() &&
                   std::ranges::equal(reading.list.entries, list.entries, {}, textOf, textOf);
        } catch (const Error&) {
            return false;
        }
    };
    return {lines, "", readsBack() ? TextKind::Unknown : TextKind::Plain};
}

} // namespace hangman
