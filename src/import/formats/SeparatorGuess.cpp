#include "import/formats/SeparatorGuess.hpp"

#include "core/Text.hpp"
#include "import/Cells.hpp"
#include "import/Headings.hpp"
#include "import/Share.hpp"

#include <algorithm>

namespace hangman {
namespace {

using Texts = std::vector<std::string_view>;

Separator fields(char mark) {
    return {Separator::Kind::Fields, std::string(1, mark)};
}

std::vector<const Line*> sampleOf(const std::vector<Line>& lines) {
    constexpr std::size_t sampleSize = 200;
    std::vector<const Line*> sample;
    for (auto line = lines.begin(); line != lines.end() && sample.size() < sampleSize; ++line)
        if (line->kind == Line::Kind::Text && hasLetter(line->text) && !text::trim(line->text).ends_with(':'))
            sample.push_back(&*line);
    return sample;
}

double shareWith(const Texts& lines, std::string_view mark) {
    return shareOf(lines, [&](std::string_view line) { return line.find(mark) != notFound; });
}

std::optional<Separator> ofColumnNames(const std::vector<const Line*>& sample, const Languages& languages) {
    constexpr std::size_t reach = 10;
    for (std::size_t i = 0; i < std::min(sample.size(), reach); ++i)
        for (const char mark : {'\t', ';', ',', '|'}) {
            std::string_view line = sample[i]->text;
            const std::vector<std::string> cells = takeFields(line, mark);
            // Further down, an entry may happen to read "term, definition".
            const bool followed = i == 0 || mark == '\t' ||
                                  (i + 1 < sample.size() && sample[i + 1]->text.find(mark) != notFound);
            if (followed && sample[i]->bullet.empty() && namesColumns(cells, languages))
                return fields(mark);
        }
    return std::nullopt;
}

// Finds the first run of symbols between two pieces of text, skipping those that occur inside words.
std::string_view markIn(std::string_view line) {
    constexpr std::string_view symbols = "#~/=|*>:\\_+@^$%&<-;";
    for (auto at = line.find_first_of(symbols, 1); at != notFound;) {
        const auto end = line.find_first_not_of(symbols, at);
        if (end == notFound)
            break;
        const std::string_view mark = line.substr(at, end - at);
        const bool setOff = line[at - 1] == ' ' && line[end] == ' ';
        const bool blank = mark.starts_with("__");
        if (!blank && (mark.size() > 1 || setOff || mark.find_first_of("-/|_&") == notFound))
            return mark;
        at = line.find_first_of(symbols, end);
    }
    return {};
}

std::optional<Separator> ofUnusualMark(const Texts& lines) {
    std::map<std::string_view, std::size_t> votes;
    for (const std::string_view line : lines)
        ++votes[markIn(line)];
    const auto [mark, count] = *std::ranges::max_element(votes, {}, &decltype(votes)::value_type::second);
    const bool usual = mark.size() == 1 && mark.find_first_of("-:=;|&") == 0;
    if (mark.empty() || usual || mark == "://" || mark == "::" || count < 2 || count * 10 < lines.size() * 6)
        return std::nullopt;
    return Separator{Separator::Kind::Mark, std::string(mark)};
}

// Returns the first separator in a line: one of ";,|", '-' for any dash, or 0 for none.
char firstSeparator(std::string_view line) {
    if (const auto quote = line.starts_with('"') ? line.find('"', 1) : notFound; quote != notFound)
        line.remove_prefix(quote);
    const auto mark = line.find_first_of(";,|");
    const auto dash = dashIn(line);
    // A bracket counts only where there is nothing else.
    if (dash < mark && (mark == notFound || line.substr(dash, 2) != " (" || line.find(')', dash) > mark))
        return '-';
    return mark == notFound ? '\0' : line[mark];
}

std::optional<Separator> ofVotes(const Texts& lines) {
    std::map<char, std::size_t> votes;
    for (const std::string_view line : lines)
        ++votes[firstSeparator(line)];
    // A mark on nearly every line outranks the commas that words and clues are full of.
    for (const char mark : {';', '|'})
        if (shareWith(lines, {&mark, 1}) >= 0.9 && votes['-'] * 2 < lines.size())
            return fields(mark);
    if (shareWith(lines, " - ") + shareWith(lines, " – ") + shareWith(lines, " = ") >= 0.8 &&
        votes[';'] * 2 < lines.size())
        return Separator{Separator::Kind::Dash};
    const char leader =
        std::ranges::max(std::array{';', ',', '|'}, {}, [&](char mark) { return votes[mark]; });
    if (votes[leader] > votes['-'] && votes[leader] * 2 >= lines.size())
        return fields(leader);
    return votes['-'] * 2 >= lines.size() ? std::optional(Separator{Separator::Kind::Dash}) : std::nullopt;
}

bool isLinedUp(const Texts& lines) {
    const auto gapped = std::ranges::count_if(lines, [](std::string_view line) {
        const auto gap = line.find("  ");
        return gap != notFound &&
               firstSeparator(line.substr(0, line.find_first_not_of(' ', gap) + 2)) == '\0';
    });
    return gapped >= 2 && gapped * 2 > std::ssize(lines);
}

// A hyphen, a slash or a space separates a word from its clue only if nearly every line has one, and the two
// sides differ in kind.
bool separatesMostLines(const Texts& lines, const Separator& separator, Library& library) {
    std::vector<std::vector<std::string>> rows;
    for (const std::string_view line : lines)
        if (auto cells = cutLine(line, separator); cells.size() >= 2)
            rows.push_back(std::move(cells));
    if (rows.size() < 3 || rows.size() * 100 < lines.size() * 85)
        return false;
    Texts left;
    Texts right;
    for (const std::vector<std::string>& cells : rows) {
        left.push_back(cells[0]);
        right.push_back(cells[1]);
    }
    if (separator.mark == "/" || shareOf(right, hasLetter) < 0.1)
        return true;
    // "la mesa" and "to run" are one entry each.
    if (shareOf(left, [](std::string_view cell) { return cell.size() < 4; }) > 0.6)
        return false;
    return (separator.mark == "-" && shareOf(right, isCapitalised) > 0.8) ||
           differInLanguage(left, right, library);
}

bool cluesAreBelow(const std::vector<const Line*>& sample) {
    std::size_t pairs = 0;
    for (std::size_t i = 0; i + 1 < sample.size(); ++i) {
        const Line& word = *sample[i];
        const Line& below = *sample[i + 1];
        const bool standApart = (i == 0 || word.afterGap) && !below.afterGap &&
                                (i + 2 == sample.size() || sample[i + 2]->afterGap);
        const bool explains =
            countWords(word.text) <= 3 && countWords(below.text) >= countWords(word.text) + 2;
        if ((standApart || explains) && !soundsLikeTitle(word.text) && dashIn(word.text) == notFound &&
            word.text.find_first_of(",;") == notFound) {
            ++pairs;
            ++i;
        }
    }
    return pairs >= 3 && pairs * 2 * 100 >= sample.size() * 85;
}

bool languagesTakeTurns(const Texts& lines, Library& library) {
    constexpr std::size_t fewestLines = 8;
    constexpr std::size_t reach = 40;
    std::array<Texts, 2> sides;
    for (std::size_t i = 0; i < std::min(lines.size(), reach); ++i)
        sides.at(i % 2).push_back(lines[i]);
    return lines.size() >= fewestLines && differInLanguage(sides[0], sides[1], library);
}

bool areLooseWords(const Texts& lines) {
    constexpr std::size_t longestBarePhrase = 4;
    const auto tooLong = [](std::string_view line) {
        return countLetters(line) > maxLetters && countWords(line) > 1;
    };
    const auto loose = [](std::string_view line) {
        return countWords(line) > longestBarePhrase && !soundsLikePhrase(line) && !endsSentence(line);
    };
    return std::ranges::all_of(lines, tooLong) || shareOf(lines, loose) > 0.8;
}

} // namespace

std::vector<std::string> runOfWords(std::string_view text, std::size_t fewest) {
    if (text.find(',') == notFound || text.find_first_of("{}=<>") != notFound || text.find("//") != notFound)
        return {};
    std::vector<std::string> words = takeFields(text, ',');
    std::erase(words, "");
    const auto sentence = [](const std::string& word) { return countWords(word) > 5; };
    if (words.size() < fewest || shareOf(words, isBrief) < 0.6 || shareOf(words, sentence) > 0.1)
        return {};
    return words;
}

Separator guessSeparator(const std::vector<Line>& lines, Library& library) {
    std::vector<const Line*> sample = sampleOf(lines);
    if (const auto named = ofColumnNames(sample, library.languages()))
        return *named;
    const auto tabbed = [](const Line* line) { return text::trim(line->text).find('\t') != notFound; };
    if (shareOf(sample, tabbed) >= (sample.empty() || !tabbed(sample.front()) ? 0.5 : 0.3))
        return fields('\t');
    if (cluesAreBelow(sample))
        return {Separator::Kind::NextLine};
    // On a worksheet, only the numbered lines are the list.
    const auto bare = [](const Line* line) { return line->bullet.empty(); };
    if (sample.size() > 3 && shareOf(sample, bare) < 0.6)
        std::erase_if(sample, bare);
    Texts texts;
    for (const Line* line : sample)
        texts.push_back(text::trim(line->text));
    if (texts.empty())
        return {};

    if (const auto unusual = ofUnusualMark(texts))
        return *unusual;
    if (isLinedUp(texts))
        return {Separator::Kind::Gaps};
    if (const auto voted = ofVotes(texts))
        return *voted;
    for (const Separator& tight : {Separator{Separator::Kind::Mark, "/"},
                                   {Separator::Kind::Mark, "-"},
                                   {Separator::Kind::FirstSpace},
                                   {Separator::Kind::LastSpace}})
        if (separatesMostLines(texts, tight, library))
            return tight;
    if (languagesTakeTurns(texts, library))
        return {Separator::Kind::NextLine};
    if (std::ranges::any_of(texts, [](std::string_view line) { return firstSeparator(line) == '-'; }))
        return {Separator::Kind::Dash};
    return {areLooseWords(texts) ? Separator::Kind::Spaces : Separator::Kind::None};
}

} // namespace hangman
