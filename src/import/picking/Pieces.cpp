#include "import/picking/Pieces.hpp"

#include "core/Text.hpp"

#include <algorithm>

namespace hangman {
namespace {

// The words of a line. Each starts and ends with a letter, and may hold hyphens, apostrophes and digits.
std::vector<Piece> wordsIn(std::string_view line) {
    std::vector<Piece> words;
    bool inWord = false;
    for (std::size_t at = 0, next = 0; at < line.size(); at = next) {
        for (++next; next < line.size() && (static_cast<unsigned char>(line[next]) & 0xC0U) == 0x80U;)
            ++next;
        const char32_t character = text::decode(line.substr(at, next - at)).front();
        const bool letter =
            text::isLetter(character) || (inWord && (text::isMark(character) || text::isDigit(character)));
        if (letter && !inWord)
            words.push_back({at, next});
        if (letter)
            words.back().end = next;
        inWord = letter || (inWord && words.back().end == at &&
                            std::u32string_view(U"-'’").find(character) != notFound);
    }
    return words;
}

} // namespace

std::vector<Piece> piecesOf(std::string_view line) {
    const std::vector<Piece> words = wordsIn(line);
    std::vector<Piece> pieces;
    for (std::size_t first = 0, field = 0; first < words.size(); ++field) {
        std::size_t last = first;
        while (last + 1 < words.size() &&
               line.substr(words[last].end, words[last + 1].start - words[last].end) == " ")
            ++last;
        if (last - first < 2)
            pieces.push_back({words[first].start, words[last].end, field});
        else
            for (std::size_t i = first; i <= last; ++i)
                pieces.push_back({words[i].start, words[i].end, field, i - first, i == last});
        first = last + 1;
    }
    return pieces;
}

} // namespace hangman
