#include "import/registers/Register.hpp"

#include "core/Error.hpp"
#include "core/Text.hpp"
#include "import/Cells.hpp"
#include "import/ListReader.hpp"
#include "import/formats/ListText.hpp"
#include "import/formats/Markup.hpp"
#include "import/formats/Separator.hpp"
#include "storage/Json.hpp"

#include <algorithm>
#include <iterator>

namespace hangman {
namespace {

using NameCells = std::vector<std::string>;
// For each part of a name, the columns that may hold it, the likeliest first.
using NameColumns = std::vector<std::vector<std::size_t>>;

bool isAmong(std::string_view words, const std::string& word) {
    return !word.empty() && words.find(' ' + word + ' ') != notFound;
}

// What a heading says about its column. If two name the same part, the lower rank wins.
struct NameHeading {
    enum class Part { First, Last, Whole };

    Part part;
    int rank;
};

std::optional<NameHeading> nameHeadingOf(std::string_view cell) {
    constexpr std::string_view firsts = " forename forenames firstname firstnames first givenname givennames "
                                        "christianname fname knownas preferredname vorname rufname prenom "
                                        "nombre nombres nome voornaam roepnaam imie imiona имя імя ad adı ";
    constexpr std::string_view lasts =
        " surname lastname last familyname lname nachname familienname nomdefamille apellido apellidos "
        "primerapellido cognome sobrenome apelido achternaam nazwisko фамилия прізвище soyad soyadı ";
    constexpr std::string_view wholes =
        " name names fullname nom naam pupil pupils student students child children learner eleve alumno "
        "alumna aluno alunno schuler leerling uczen фио піб adsoyad adısoyadı nombrecompleto ";
    if (cell.find_first_of("0123456789.") != notFound)
        return std::nullopt;
    std::string heading = text::bareLetters(cell);
    int rank = heading == "knownas" || heading == "preferredname" ? 0 : 1;
    for (const std::string_view owner :
         {"preferred", "chosen", "legal", "students", "student", "pupils", "pupil", "childs", "child"})
        if (const std::string rest = heading.substr(std::min(heading.size(), owner.size()));
            heading.starts_with(owner) && rank == 1 &&
            (isAmong(firsts, rest) || isAmong(lasts, rest) || isAmong(wholes, rest))) {
            rank = owner == "preferred" || owner == "chosen" ? 0 : 2;
            heading = rest;
        }
    using Part = NameHeading::Part;
    for (const auto& [words, part] :
         {std::pair{firsts, Part::First}, {lasts, Part::Last}, {wholes, Part::Whole}})
        if (isAmong(words, heading))
            return NameHeading{part, rank};
    return std::nullopt;
}

// Returns the columns with the first name first, or none if the row holds no headings.
NameColumns nameColumnsIn(const NameCells& cells) {
    std::map<NameHeading::Part, std::multimap<int, std::size_t>> parts;
    for (std::size_t column = 0; column < cells.size(); ++column)
        if (const auto heading = nameHeadingOf(cells[column]))
            parts[heading->part].emplace(heading->rank, column);
    // Beside a first name, "Name" is the surname, and the other way round.
    if (auto whole = parts.extract(NameHeading::Part::Whole); whole && parts.size() < 2)
        parts[parts.contains(NameHeading::Part::First) ? NameHeading::Part::Last : NameHeading::Part::First] =
            whole.mapped();
    NameColumns columns;
    for (const auto& part : parts)
        std::ranges::transform(part.second, std::back_inserter(columns.emplace_back()),
                               [](const auto& ranked) { return ranked.second; });
    return columns;
}

bool isTitleLine(std::string_view line) {
    constexpr std::string_view signs =
        " class classes register roster year grade room form teacher school total term date sheet klasse "
        "classe clase turma klas klasa класс клас sınıf mr mrs ms miss ";
    const std::vector<std::string_view> words = wordsOf(line);
    return line.starts_with('#') || line.ends_with(':') ||
           (!words.empty() && isAmong(signs, text::bareLetters(words.front()))) ||
           (words.size() > 1 && isAmong(" class register roster list ", text::bareLetters(words.back())));
}

// The line must have a letter.
std::string titleIn(std::string_view line) {
    line.remove_prefix(line.find_first_not_of('#'));
    return text::tidy(line.substr(0, line.find_last_not_of(':') + 1));
}

bool couldBeName(const std::string& cell) {
    constexpr std::string_view otherFacts = " m f male female boy girl yes no present absent ";
    const std::u32string characters = text::decode(cell);
    return !characters.empty() && text::isLetter(characters.front()) &&
           cell.find_first_of("@/=:") == notFound && countWords(cell) <= 6 &&
           !isAmong(otherFacts, text::fold(cell));
}

// Fixes a name that is typed in all capitals. Initials stay as they are.
std::string wellCased(std::string_view word) {
    std::u32string characters = text::decode(word);
    const auto capitals =
        std::ranges::count_if(characters, [](char32_t letter) { return text::lower(letter) != letter; });
    const auto letters = std::ranges::count_if(characters, text::isLetter);
    if (capitals < letters || letters < 3 || word.find('.') != notFound)
        return std::string(word);
    for (std::size_t i = characters.size(); i-- > 1;)
        characters[i] = text::isLetter(characters[i - 1]) ? text::lower(characters[i]) : characters[i];
    return text::encode(characters);
}

std::string nameFrom(std::string written, std::size_t longest) {
    written.erase(std::min(written.size(), written.find_first_of("([")));
    if (const auto comma = written.find(','); comma != notFound)
        written = written.substr(comma + 1) + ' ' + written.substr(0, comma);
    std::u32string kept = text::decode(text::tidy(written));
    std::erase_if(kept, [](char32_t character) {
        return !text::isLetter(character) && !text::isMark(character) && !text::isDigit(character) &&
               std::u32string_view(U" .-'’").find(character) == notFound;
    });
    const std::string plain = text::tidy(text::encode(kept));
    std::vector<std::string> words;
    for (const std::string_view word : text::split(plain, ' '))
        words.push_back(wellCased(word));
    // A name that is too long has its last parts shortened to initials.
    for (std::size_t i = words.size(); i-- > 1 && text::decode(text::join(words, " ")).size() > longest;)
        words[i] = text::encode(text::decode(words[i]).substr(0, 1)) + '.';
    const std::string name =
        text::tidy(text::encode(text::decode(text::join(words, " ")).substr(0, longest)));
    return couldBeName(name) ? text::capitalised(name) : "";
}

std::string nameUnderHeadings(const NameCells& cells, const NameColumns& columns) {
    const auto isFilled = [&](std::size_t column) { return column < cells.size() && !cells[column].empty(); };
    NameCells parts;
    for (const std::vector<std::size_t>& choices : columns)
        if (const auto filled = std::ranges::find_if(choices, isFilled); filled != choices.end())
            parts.push_back(
                cells[*filled].substr(0, columns.size() > 1 ? cells[*filled].find(',') : notFound));
    return text::join(parts, " ");
}

std::string nameAmongCells(NameCells cells, char separator) {
    for (std::string& cell : cells)
        cell = text::tidy(cell.substr(bulletLength(cell)));
    std::erase_if(cells, [](const std::string& cell) { return !couldBeName(cell); });
    if (cells.empty())
        return {};
    const bool twoParts = cells.size() > 1 && !text::hasDigit(cells[1]) && cells[0].find(',') == notFound &&
                          (separator == ',' || countWords(cells[0]) == 1);
    return twoParts ? cells[0] + (separator == ',' ? ", " : " ") + cells[1] : cells[0];
}

// Picks the separator that most lines have, so that a stray tab does not decide.
char separatorOfRegister(std::string_view content) {
    constexpr std::size_t bytesLookedAt = 100'000;
    std::vector<std::string> lines;
    // HTML is removed first, so that an entity's semicolon is not counted as a separator.
    std::ranges::transform(text::split(content.substr(0, bytesLookedAt), '\n'), std::back_inserter(lines),
                           withoutHtml);
    const auto linesWith = [&](char separator) {
        return std::ranges::count_if(
            lines, [separator](std::string_view line) { return line.find(separator) != notFound; });
    };
    constexpr std::string_view separators = "\t;|,";
    return *std::ranges::max_element(separators, {}, linesWith);
}

} // namespace

Register readRegister(std::string_view bytes, std::size_t longestName, const std::string& encoding) {
    constexpr std::size_t mostPupils = 1000;
    constexpr std::size_t fewestInARun = 4;
    constexpr std::size_t mostAboveHeadings = 4;
    const auto [content, guessedEncoding] = textOfList(bytes, encoding);
    const char separator = separatorOfRegister(content);
    Register found;
    NameColumns columns;
    bool oneColumn = false;
    const bool oneLine = text::trim(content).find('\n') == notFound;
    // A table is not trimmed, since its first heading may be empty.
    std::string_view rest = oneLine ? text::trim(content) : std::string_view(content);
    for (std::size_t line = 1; !rest.empty(); ++line) {
        NameCells cells = takeFields(rest, separator);
        std::ranges::transform(cells, cells.begin(), withoutHtml);
        const std::string whole = text::tidy(text::join(cells, " "));
        if (!hasLetter(whole) || whole.starts_with("sep="))
            continue;
        // A name can look like a heading, so further down a register it takes two headings in one row.
        if (auto headed = nameColumnsIn(cells);
            headed.size() >=
                (columns.empty() && found.names.size() <= mostAboveHeadings && cells.size() > 1 ? 1 : 2) ||
            (!headed.empty() && found.names.empty() && columns.empty())) {
            // The lines just above the first headings are not pupils.
            if (columns.empty() && found.names.size() <= mostAboveHeadings)
                found = {found.title};
            oneColumn = cells.size() == 1;
            columns = std::move(headed);
            continue;
        }
        if (isTitleLine(whole)) {
            if (found.title.empty() && found.names.empty())
                found.title = titleIn(whole);
            continue;
        }
        if (!oneLine || cells.size() < fewestInARun)
            cells = {oneColumn || columns.empty() ? nameAmongCells(cells, separator)
                                                  : nameUnderHeadings(cells, columns)};
        for (const std::string& written : cells)
            if (std::string name = nameFrom(written, longestName); !name.empty())
                found.names.push_back(std::move(name));
            else
                found.skippedLines.push_back(line);
        if (found.names.size() > mostPupils)
            throw Error(trn("it has more than {count} name", "it has more than {count} names", mostPupils));
    }
    if (!guessedEncoding.empty())
        found.encodingNote = describeGuessedEncoding(bytes, guessedEncoding);
    return found;
}

Register readRegisterFile(const Path& file, std::size_t longestName, const std::string& encoding) {
    const std::string bytes = readListBytes(file);
    try {
        Register found = readRegister(bytes, longestName, encoding);
        if (found.names.empty())
            throw Error(tr("no line holds a name"));
        return found;
    } catch (const Error& error) {
        throw unusable(file.filename(), error.reason());
    }
}

} // namespace hangman
