#include "import/layout/WordCell.hpp"

#include "core/Script.hpp"
#include "core/Text.hpp"
#include "import/Cells.hpp"
#include "import/Headings.hpp"
#include "import/formats/Markup.hpp"

#include <algorithm>
#include <iterator>

namespace hangman {
namespace {

bool isPlain(std::string_view cell) {
    return std::ranges::all_of(cell, [](char byte) { return text::isAsciiLetter(byte) || byte == ' '; });
}

std::string_view withoutWrapping(std::string_view cell) {
    for (const auto& [opening, closing] : {std::pair<std::string_view, std::string_view>{"(", ")"},
                                           {"[", "]"},
                                           {"“", "”"},
                                           {"«", "»"},
                                           {"\"", "\""},
                                           {"'", "'"}})
        if (cell.starts_with(opening) && cell.size() > opening.size() + closing.size() &&
            cell.find(closing, opening.size()) == cell.size() - closing.size())
            return text::trim(cell.substr(opening.size(), cell.size() - opening.size() - closing.size()));
    return cell;
}

// Removes brackets and quotes left over from an array that was copied out of a program.
void dropUnpairedMarks(std::u32string& word) {
    if (word.starts_with(U'[') && word.find(U']') == notFound)
        word.erase(0, 1);
    if (word.ends_with(U']') && word.find(U'[') == notFound)
        word.pop_back();
    const auto quotes = std::ranges::count(word, U'"');
    if (quotes == (word.starts_with(U'"') ? 1 : 0) + (word.ends_with(U'"') ? 1 : 0))
        std::erase(word, U'"');
}

// Strips ticks, stars, blanks to write in, and the full stop that ends a list.
std::string withoutMarksAround(std::string_view cell) {
    std::u32string word = text::decode(cell.substr(bulletLength(cell)));
    const auto isMark = [](char32_t character) {
        return !text::isLetter(character) && !text::isDigit(character) && !text::isMark(character) &&
               character != text::replacement &&
               std::u32string_view(U"!?¿¡.…'’\"“”«»()[]-/+#").find(character) == std::u32string_view::npos;
    };
    word.erase(std::find_if_not(word.rbegin(), word.rend(), isMark).base(), word.end());
    word.erase(word.begin(), std::ranges::find_if_not(word, isMark));
    dropUnpairedMarks(word);
    // Dictionaries use these marks to show where a verb splits, but Catalan spells with "l·l".
    const bool catalan = word.find(U"l·l") != notFound || word.find(U"L·L") != notFound;
    std::erase_if(word,
                  [&](char32_t character) { return character == U'|' || (character == U'·' && !catalan); });
    for (const std::u32string_view ellipsis : {U"...", U"…"})
        if (word.ends_with(ellipsis))
            word.erase(word.size() - ellipsis.size());
    if (word.size() > 4 && word.find_first_of(U" .") == word.size() - 1)
        word.pop_back();
    return text::encode(word);
}

// "habitat (n.)" is played without its note, which goes before the clue if it says anything.
void moveNotesToClue(std::string& word, std::string& clue) {
    for (const std::string_view pair : {"()", "[]", "//"}) {
        const auto opening =
            word.size() > 2 && word.back() == pair[1] ? word.rfind(pair[0], word.size() - 2) : notFound;
        if (opening == notFound || opening == 0)
            continue;
        const std::string note = word.substr(opening);
        const bool saysNothing = !hasLetter(note) || pair != "()" ||
                                 (isGrammarTag(note) && note.size() <= 4 && note.find('.') == notFound);
        if (word[opening - 1] != ' ' && hasLetter(note))
            continue;
        if (!saysNothing)
            clue.insert(0, clue.empty() ? std::string(withoutWrapping(note)) : note + ' ');
        word = std::string(text::trim(word.substr(0, opening)));
    }
}

// A script that cannot be played, after one that can, is the start of a translation.
std::string_view moveOtherScriptToClue(std::string_view cell, std::string& clue) {
    const std::u32string characters = text::decode(cell);
    const auto other =
        std::ranges::find_if(characters, [](char32_t one) { return text::isLetter(one) && !scriptOf(one); });
    const std::string head = text::encode(std::u32string(characters.begin(), other));
    if (other == characters.end() || countLetters(head) < minLetters || !cell.starts_with(head) ||
        head.find('(') != notFound)
        return cell;
    clue.insert(0, std::string(cell.substr(head.size())) + ' ');
    return text::trim(cell.substr(0, head.size()));
}

// "der Tisch, -e" and "go, went, gone" are played in their first form.
void keepFirstForm(std::string& word) {
    const auto comma = word.find_first_of(",;");
    if (comma == notFound)
        return;
    const std::string_view first = std::string_view(word).substr(0, comma);
    const std::string_view rest = text::trim(std::string_view(word).substr(comma + 1));
    const std::string_view second = rest.substr(0, rest.find_first_of(",;"));
    const bool ending = isEnding(second) || isGrammarTag(second);
    if (ending || (countWords(first) <= 2 && countWords(second) <= 2 && !endsSentence(word) &&
                   isCapitalised(first) == isCapitalised(second)))
        word.erase(comma);
}

std::vector<std::string> formsOf(const std::string& word) {
    const auto opening = word.find('(');
    const auto closing = word.find(')', opening);
    if (closing != notFound) {
        const std::string without = word.substr(0, opening) + word.substr(closing + 1);
        const std::string inside = word.substr(opening + 1, closing - opening - 1);
        const bool attached = (opening > 0 && word[opening - 1] != ' ') ||
                              (closing + 1 < word.size() && word[closing + 1] != ' ');
        // "(to) run" and "look (at) it" need no second form.
        if (!attached || !hasLetter(inside) || inside.find_first_of("-,/") != notFound)
            return {hasLetter(without) ? without : word};
        return {without, word.substr(0, opening) + inside + word.substr(closing + 1)};
    }
    std::vector<std::string> forms;
    for (const std::string_view form : text::split(word, '/'))
        forms.emplace_back(text::trim(form));
    const auto whole = [&](const std::string& form) {
        return countLetters(form) >= 3 && countWords(form) == countWords(forms[0]);
    };
    if (forms.size() <= 4 && std::ranges::all_of(forms, whole))
        return forms;
    // "amigo/a" is played in its first form, and "der/die Angestellte" with one article.
    if (forms.size() > 1 && countLetters(forms[0]) > 3 &&
        (countLetters(forms[1]) < 4 || countWords(forms[0]) <= 2))
        return {forms[0]};
    if (forms.size() == 2 && isGrammarTag(forms[0]) && countWords(forms[1]) > 1)
        return {forms[1]};
    return {word};
}

} // namespace

void addEntriesOfCell(std::string_view cell, std::string clue, std::vector<Entry>& entries) {
    if (clue.starts_with('(') || clue.starts_with('['))
        clue = std::string(withoutWrapping(clue));
    if (clue.find("{{") != notFound)
        clue = withClozesFilled(clue);
    // A spelling bee's list marks a word's other spelling like this.
    if (cell.starts_with("OR ") && !isShouted(cell))
        cell.remove_prefix(3);
    if (holdsCloze(cell)) {
        std::ranges::move(entriesOfClozes(cell), std::back_inserter(entries));
        return;
    }
    if (isPlain(cell) || !hasLetter(cell) || cell.size() > 4 * maxWordCharacters) {
        entries.push_back({std::string(cell), std::move(clue), ""});
        return;
    }
    cell = moveOtherScriptToClue(cell, clue);
    const bool explained = !clue.empty();
    std::string word = withoutMarksAround(withoutWrapping(cell));
    moveNotesToClue(word, clue);
    if (explained || isEnding(text::trim(std::string_view(word).substr(word.rfind(',') + 1))))
        keepFirstForm(word);
    for (std::string& form : formsOf(word))
        entries.push_back({std::move(form), clue, ""});
}

bool mendLookAlikes(std::string& word) {
    // The rows are in the order of Script. A space means that the script has no such letter.
    static constexpr std::array<std::u32string_view, 3> twins{
        U"ABEHKMOPTXYNZIaceopxyiv", U"АВЕНКМОРТХУ  Іасеорхуі ", U"ΑΒΕΗΚΜΟΡΤΧΥΝΖΙ   ο    ν"};
    // Greek and Cyrillic letters start with these bytes.
    if (std::ranges::none_of(word, [](char byte) { return (static_cast<unsigned char>(byte) - 0xCEU) < 5; }))
        return false;
    std::u32string letters = text::decode(word);
    bool mended = false;
    for (auto start = letters.begin(); start != letters.end();) {
        const std::span run(start, std::find_if_not(start, letters.end(), text::isLetter));
        start += std::max<std::ptrdiff_t>(std::ssize(run), 1);
        // The word's real script is the one into which all of its other letters can be converted.
        for (std::size_t own = 0; own < twins.size(); ++own) {
            std::u32string inOwn(run.begin(), run.end());
            std::size_t strays = 0;
            for (char32_t& letter : inOwn) {
                const auto script =
                    static_cast<std::size_t>(scriptOf(letter).value_or(static_cast<Script>(own)));
                const auto at = twins.at(script).find(letter);
                strays += script != own ? 1 : 0;
                if (script != own)
                    letter = at == notFound ? U' ' : twins.at(own)[at];
            }
            if (strays > 0 && strays * 2 < inOwn.size() && inOwn.find(U' ') == notFound) {
                std::ranges::copy(inOwn, run.begin());
                mended = true;
            }
        }
    }
    word = text::encode(letters);
    return mended;
}

} // namespace hangman
