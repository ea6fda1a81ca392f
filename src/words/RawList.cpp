#include "words/RawList.hpp"

#include "core/Error.hpp"
#include "core/Text.hpp"
#include "words/WordList.hpp"

namespace hangman {

std::string describe(Shape shape) {
    static constexpr std::array descriptions{
        "one entry a line",           "words with no clues",        "words with spaces between",
        "a word, then its clue",      "a clue, then its word",      "a column for each category",
        "a category, then its words", "a table with named columns",
    };
    return descriptions.at(static_cast<std::size_t>(shape));
}

std::string categoryNamed(std::string_view heading) {
    return text::shortened(text::trim(heading), maxNameCharacters);
}

void RawList::add(std::size_t place, Entry entry) {
    if (entries.size() == maxEntries)
        throw Error("it has more than " + text::counted(maxEntries, "entry", "entries"));
    entries.push_back({place, std::move(entry)});
}

} // namespace hangman
