#include "import/layout/TwoSpellings.hpp"

#include "core/LanguageTag.hpp"

#include <algorithm>

namespace hangman {

namespace {

void leaveOut(ListReading& reading, std::size_t row, const std::string& other, const std::string& word) {
    const Phrase reason = tr("“{other}” is another spelling of “{word}”, so it is left out.",
                             {{"other", other}, {"word", word}});
    reading.skips.insert(std::ranges::upper_bound(reading.skips, row, {}, &ListReading::Skip::row),
                         {row, other, ListReading::Skip::Cause::Repeat, reason});
    reading.cautions.push_back(reason);
    reading.warnings.push_back(reason);
}

} // namespace

void keepOneOfTwoSpellings(ListReading& reading, Dictionary& dictionary) {
    std::vector<Entry>& entries = reading.list.entries;
    auto& origins = reading.origins;
    const std::string& language = reading.list.language;
    if (!hasDictionary(languageOrEnglish(language)))
        return;
    std::size_t kept = 0;
    for (std::size_t next = 1; next < entries.size(); ++next) {
        const Row& row = reading.sheet.rows[origins[next].row];
        const bool oneCell = origins[kept].row == origins[next].row &&
                             origins[kept].column == origins[next].column &&
                             row.cell(origins[next].column).find_first_of("/(") != std::string_view::npos;
        const bool britishFirst =
            oneCell && dictionary.areTwoSpellings(entries[kept].word, entries[next].word);
        if (britishFirst || (oneCell && dictionary.areTwoSpellings(entries[next].word, entries[kept].word))) {
            if (!regionOf(language).empty() && (language == americanEnglish) == britishFirst)
                std::swap(entries[kept], entries[next]);
            leaveOut(reading, origins[next].row, entries[next].word, entries[kept].word);
        } else if (++kept != next) {
            entries[kept] = std::move(entries[next]);
            origins[kept] = origins[next];
        }
    }
    entries.resize(std::min(entries.size(), kept + 1));
    origins.resize(entries.size());
}

} // namespace hangman
