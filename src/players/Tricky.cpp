#include "players/Tricky.hpp"

#include "core/LanguageTag.hpp"
#include "core/Text.hpp"
#include "players/Records.hpp"

#include <algorithm>

namespace hangman {

Date TrickyWord::due() const {
    constexpr std::array<int, cleanWinsToLearn> waits{1, 3, 7};
    return last + std::chrono::days(waits.at(static_cast<std::size_t>(cleanWins)));
}

void noteForTrickyWords(std::vector<TrickyWord>& words, const Result& result) {
    // The summary is written at every round, so it must stay small.
    constexpr std::size_t mostKept = 300;
    if (result.source.builtIn() || result.againstDodger)
        return;
    const std::string language = languageOrEnglish(result.language);
    const std::string word = text::fold(result.word);
    const auto known = std::ranges::find_if(words, [&](const TrickyWord& tricky) {
        return sameLanguage(tricky.language, language) && text::fold(tricky.word) == word;
    });
    // Homework can arrive late, and must not override newer results. Any other result is the latest, so an
    // earlier date only means that the clock was corrected.
    if (result.handedIn && known != words.end() && result.ended.date < known->last)
        return;
    if (!result.clean()) {
        if (known != words.end() || words.size() == mostKept)
            words.erase(known != words.end() ? known : words.begin());
        words.push_back({result.word, language, result.source, result.listName, 0, result.ended.date});
    } else if (known != words.end() && result.ended.date != known->last) {
        known->last = result.ended.date;
        if (++known->cleanWins == cleanWinsToLearn)
            words.erase(known);
    }
}

std::vector<TrickyWord> dueOn(Date today, const std::vector<TrickyWord>& words, const std::string& language) {
    std::vector<TrickyWord> due;
    std::ranges::copy_if(words, std::back_inserter(due), [&](const TrickyWord& tricky) {
        return sameLanguage(tricky.language, languageOrEnglish(language)) &&
               (tricky.due() <= today || tricky.last > today);
    });
    std::ranges::stable_sort(due, {}, &TrickyWord::due);
    return due;
}

} // namespace hangman
