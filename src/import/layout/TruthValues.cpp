#include "import/layout/TruthValues.hpp"

#include "import/Headings.hpp"
#include "import/Share.hpp"
#include "import/layout/LanguageGuess.hpp"

#include <algorithm>

namespace hangman {
namespace {

struct TruthWords {
    std::string_view language;
    std::string_view yes;
    std::string_view no;
};

constexpr auto truthWords = std::to_array<TruthWords>({{"en", "true", "false"},
                                                       {"de", "wahr", "falsch"},
                                                       {"fr", "vrai", "faux"},
                                                       {"es", "verdadero", "falso"},
                                                       {"it", "vero", "falso"},
                                                       {"pt", "verdadeiro", "falso"},
                                                       {"nl", "waar", "onwaar"},
                                                       {"pl", "prawda", "fałsz"},
                                                       {"ru", "истина", "ложь"},
                                                       {"uk", "істина", "хибність"},
                                                       {"tr", "doğru", "yanlış"},
                                                       {"sv", "sant", "falskt"}});

bool isTruthValue(std::string_view cell) {
    return cell == "TRUE" || cell == "FALSE";
}

const TruthWords& truthWordsOf(Grid& grid, const Sample& sample, std::size_t column, Library& library) {
    std::vector<Entry> words;
    for (const Row* row : sample)
        if (!row->cell(column).empty() && !isTruthValue(row->cell(column)))
            words.push_back({std::string(row->cell(column))});
    const Language* named = guessLanguage(
        words, column < grid.names.size() ? languageIn(grid.names[column], library.languages()) : nullptr,
        library);
    const auto fit = [&](const TruthWords& truth) {
        return named != nullptr && named->code == truth.language
                   ? 2
                   : shareOf(words,
                             [&](const Entry& entry) { return library.knows(truth.language, entry.word); });
    };
    const TruthWords& best = *std::ranges::max_element(truthWords, {}, fit);
    grid.unclear = grid.unclear || (holdsWords(grid.roles[column]) && fit(best) < 0.5);
    return best;
}

} // namespace

void restoreTruthWords(Sheet& sheet, Library& library) {
    const std::vector<Sample> samples = samplesOf(sheet);
    std::map<std::pair<std::size_t, std::size_t>, const TruthWords*> byColumn;
    for (Row& row : sheet.rows) {
        Grid& grid = sheet.grids[row.grid];
        for (std::size_t column = 0; column < std::min(row.cells.size(), grid.roles.size()); ++column)
            if (isTruthValue(row.cells[column]) && grid.roles[column] != ColumnRole::Ignored) {
                const TruthWords*& words = byColumn[{row.grid, column}];
                if (words == nullptr)
                    words = &truthWordsOf(grid, samples[row.grid], column, library);
                row.cells[column] = row.cells[column] == "TRUE" ? words->yes : words->no;
            }
    }
}

} // namespace hangman
