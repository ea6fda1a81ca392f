#include "import/formats/LikelySeparators.hpp"

#include "core/Text.hpp"
#include "import/Cells.hpp"
#include "import/Headings.hpp"
#include "import/Share.hpp"

#include <algorithm>

namespace hangman {
namespace {

using Texts = std::vector<std::string_view>;
using Kind = Separator::Kind;

std::vector<const Line*> textLinesOf(const std::vector<Line>& lines) {
    std::vector<const Line*> sample;
    for (const Line& line : lines)
        if (line.kind == Line::Kind::Text && hasLetter(line.text) && !text::trim(line.text).ends_with(':'))
            sample.push_back(&line);
    return sample;
}

double shareWith(const Texts& lines, std::string_view mark) {
    return shareOf(lines, [&](std::string_view line) { return line.find(mark) != notFound; });
}

// In "der Tisch, -e", the mark comes before a word ending and separates nothing.
double shareSeparatedBy(const Texts& lines, std::string_view mark) {
    return shareOf(lines, [&](std::string_view line) {
        const auto at = line.rfind(mark);
        return at != notFound && (line.find(mark) < at || !isEnding(text::trim(line.substr(at + 1))));
    });
}

bool separatesColumnNames(const Texts& lines, char mark, const Languages& languages) {
    constexpr std::size_t reach = 10;
    return std::ranges::any_of(firstOf(lines, reach), [&](std::string_view line) {
        return namesColumns(takeFields(line, mark), languages);
    });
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
        if (!blank && (mark.size() > 1 || setOff || mark.find_first_of("-/|_") == notFound))
            return mark;
        at = line.find_first_of(symbols, end);
    }
    return {};
}

// Returns the mark that most lines have, such as "#" or "//", unless it is one that is always tried.
std::string_view unusualMarkOf(const Texts& lines) {
    std::map<std::string_view, std::size_t> counts;
    for (const std::string_view line : lines)
        ++counts[markIn(line)];
    const auto [mark, count] = *std::ranges::max_element(counts, {}, &decltype(counts)::value_type::second);
    const bool usual = mark.size() == 1 && mark.find_first_of("-:=;|") == 0;
    return usual || mark == "://" || mark == "::" || count < 2 || count * 2 < lines.size() ? "" : mark;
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

std::vector<Separator> likelySeparators(const std::vector<Line>& lines, TextKind kind, Library& library) {
    const std::vector<const Line*> sample = textLinesOf(lines);
    Texts texts;
    for (const Line* line : sample)
        texts.push_back(text::trim(line->text));
    const bool tabbed =
        std::ranges::any_of(sample, [](const Line* line) { return line->text.find('\t') != notFound; });
    // A spreadsheet's cells are never cut again.
    if (tabbed && kind == TextKind::Workbook)
        return {{Kind::Fields, "\t", 1}};
    std::vector<Separator> likely;
    double marked = texts.size() > 1 ? shareWith(texts, "\t") : 0;
    const auto offer = [&](Separator separator, double share) {
        likely.push_back(std::move(separator));
        marked = std::max(marked, share);
    };
    if (tabbed)
        likely.push_back({Kind::Fields, "\t", 1});
    for (const auto& [mark, trust] : {std::pair{";", 0.95}, {"|", 0.95}, {",", 0.8}})
        if (const double share = shareSeparatedBy(texts, mark);
            share >= 0.4 || separatesColumnNames(texts, *mark, library.languages()))
            offer({Kind::Fields, mark, trust}, share);
    if (const std::string_view mark = texts.empty() ? "" : unusualMarkOf(texts); !mark.empty())
        offer({Kind::Mark, std::string(mark), 0.95}, 1);
    if (const double share = shareOf(texts, [](std::string_view line) { return dashIn(line) != notFound; });
        share > 0)
        offer({Kind::Dash, "", 0.9}, tabbed ? 0 : share);
    if (const double share = shareWith(texts, "  "); share >= 0.4 && texts.size() > 1)
        offer({Kind::Gaps, "", 0.85}, share);
    if (cluesAreBelow(sample))
        likely.push_back({Kind::NextLine, "", 0.85});
    if (marked < 0.5 && !texts.empty()) {
        for (const Separator& tight : {Separator{Kind::Mark, "/", 0.75},
                                       {Kind::Mark, "-", 0.75},
                                       {Kind::FirstSpace, "", 0.75},
                                       {Kind::LastSpace, "", 0.75}})
            if (separatesMostLines(texts, tight, library))
                likely.push_back(tight);
        if (languagesTakeTurns(texts, library))
            likely.push_back({Kind::NextLine, "", 0.75});
        if (areLooseWords(texts))
            likely.push_back({Kind::Spaces});
    }
    likely.emplace_back();
    return likely;
}

} // namespace hangman
