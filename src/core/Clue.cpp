#include "core/Clue.hpp"

#include "core/Text.hpp"

#include <algorithm>

namespace hangman {
namespace {

// Each ending has a | on both sides. The lists cover English and the commonest endings of other languages.
constexpr std::u32string_view plainEndings =
    U"|s|es|ed|ing|er|ers|est|ly|e|en|n|em|ern|x|ы|и|а|у|е|ом|ов|ами|";
// Short words take fewer endings, so that "car" does not blank "care".
constexpr std::u32string_view shortWordEndings = U"|s|es|ed|ing|er|est|ly|ы|а|у|ом|";
constexpr std::u32string_view vowelEndings = U"|ed|ing|er|ers|est|y|";
constexpr std::u32string_view endingsAfterI = U"|es|ed|er|est|ly|";
constexpr std::u32string_view cyrillicEndings = U"|ы|и|у|ю|е|ой|ей|";

bool isInflectionOf(std::u32string_view found, std::u32string_view word) {
    const auto endsIn = [found](std::u32string_view stem, std::u32string_view endings) {
        return found.size() > stem.size() && found.starts_with(stem) &&
               endings.find(U'|' + std::u32string(found.substr(stem.size())) + U'|') !=
                   std::u32string_view::npos;
    };
    if (found == word || word.size() < 3)
        return found == word;
    const char32_t last = word.back();
    const std::u32string stem(word.substr(0, word.size() - 1));
    return endsIn(word, word.size() > 3 ? plainEndings : shortWordEndings) ||
           endsIn(std::u32string(word) + last, vowelEndings) ||
           (last == U'e' && endsIn(stem, vowelEndings)) ||
           (last == U'y' && endsIn(stem + U'i', endingsAfterI)) || (last == U'f' && endsIn(stem, U"|ves|")) ||
           ((last == U'а' || last == U'я') && endsIn(stem, cyrillicEndings));
}

struct ClueWord {
    std::size_t start;
    std::size_t end;
    std::u32string keys;
};

std::vector<ClueWord> wordsOfClue(std::u32string_view characters, const Alphabet& alphabet) {
    std::vector<ClueWord> words;
    for (std::size_t start = 0; start < characters.size(); ++start) {
        std::size_t end = start;
        while (end < characters.size() && (text::isLetter(characters[end]) || text::isMark(characters[end])))
            ++end;
        if (end > start)
            words.push_back(
                {start, end, alphabet.keysOf(text::encode(characters.substr(start, end - start)))});
        start = end;
    }
    return words;
}

} // namespace

std::string clueWithoutWord(const Entry& entry, const Alphabet& alphabet) {
    const std::vector<ClueWord> wanted = wordsOfClue(text::decode(entry.word), alphabet);
    std::u32string clue = text::decode(entry.clue);
    const std::vector<ClueWord> words = wordsOfClue(clue, alphabet);
    const auto inflects = [](const ClueWord& word, const ClueWord& found) {
        return isInflectionOf(found.keys, word.keys);
    };
    // Works from the end, so that inserting a blank does not shift the words still to be checked.
    for (auto last = words.end(); !wanted.empty() && last - words.begin() >= std::ssize(wanted);) {
        const auto first = last - std::ssize(wanted);
        const bool found = std::equal(wanted.begin(), wanted.end(), first, inflects);
        if (found)
            clue.replace(first->start, (last - 1)->end - first->start, U"_____");
        last = found ? first : last - 1;
    }
    return text::encode(clue);
}

} // namespace hangman
