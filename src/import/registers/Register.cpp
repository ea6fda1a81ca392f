#include "import/registers/Register.hpp"

#include "core/Error.hpp"
#include "core/Text.hpp"
#include "import/Cells.hpp"
#include "import/ListReader.hpp"
#include "import/RoleNames.hpp"
#include "import/Share.hpp"
#include "import/formats/ListText.hpp"
#include "import/registers/PupilNames.hpp"
#include "import/registers/RegisterTable.hpp"
#include "storage/Json.hpp"

#include <algorithm>

namespace hangman {
namespace {

using Term = RegisterTerms::Kind;

std::string titleIn(std::string_view line) {
    line.remove_prefix(line.find_first_not_of('#'));
    return text::tidy(line.substr(0, line.find_last_not_of(':') + 1));
}

class RegisterReader {
public:
    RegisterReader(const Library& library, const RegisterOptions& options)
        : m_terms(library.assets()), m_options(options) {}

    Register read(std::string_view content) {
        std::vector<RegisterTable> tables = tablesOfRegister(content, m_terms);
        const bool headed =
            std::ranges::any_of(tables, [](const RegisterTable& table) { return !table.headings.empty(); });
        for (RegisterTable& table : tables) {
            setAsideTitles(table);
            if (headed && table.headings.empty())
                std::ranges::transform(table.rows, std::back_inserter(m_found.skippedLines),
                                       &RegisterRow::line);
            else if (const NameColumns columns = nameColumnsOf(table, m_options.columns, m_terms);
                     !columns.empty())
                takeNames(table, columns);
            else if (!table.rows.empty())
                return {.columnsToChooseFrom = firstCellsOf(table)};
        }
        std::ranges::sort(m_found.skippedLines);
        return std::move(m_found);
    }

private:
    bool isTitle(std::string_view line) const {
        const std::vector<std::string_view> words = wordsOf(line);
        const auto is = [&](Term kind) {
            return [this, kind](std::string_view word) { return m_terms.is(kind, word); };
        };
        if (words.empty() || line.starts_with('#') || line.starts_with("//") || line.ends_with(':'))
            return true;
        const auto isYear = [](std::string_view part) { return part.size() >= 4 && part.starts_with("20"); };
        return is(Term::TitleWord)(words.front()) || is(Term::TitleWord)(words.back()) ||
               (text::hasDigit(line) && std::ranges::any_of(words, is(Term::TitleWordBesideNumber))) ||
               isYear(line.substr(line.rfind(' ') + 1));
    }

    // A title has a row to itself, so that a pupil's class in the next column does not make one.
    void setAsideTitles(RegisterTable& table) {
        std::erase_if(table.rows, [&](const RegisterRow& row) {
            const std::string line = row.text();
            if (row.cells.size() > 1 || !isTitle(line.substr(0, line.find(" ("))))
                return false;
            if (m_found.title.empty() && m_found.names.empty() && !line.starts_with("//") &&
                &row == table.rows.data())
                m_found.title = titleIn(line);
            else
                m_found.skippedLines.push_back(row.line);
            return true;
        });
    }

    bool hasStaffRole(const RegisterTable& table, const RegisterRow& row) const {
        for (std::size_t column = 0; column < table.headings.size(); ++column)
            if (m_terms.is(Term::RoleHeading, table.headings[column]) &&
                std::ranges::any_of(wordsOf(row.cell(column)),
                                    [&](std::string_view word) { return m_terms.is(Term::StaffRole, word); }))
                return true;
        return false;
    }

    bool isNoPupil(std::string_view written, const std::string& name) const {
        const std::vector<std::string_view> words = wordsOf(name);
        const std::string_view note = written.substr(withoutNote(written).size());
        const std::vector<std::string_view> noted = wordsOf(note);
        // In "TA: Jo Bloggs", the name comes after the label.
        const bool labelled = note.starts_with(':') && std::ranges::count_if(noted, isCapitalised) >= 2;
        return words.empty() || labelled || m_terms.is(Term::NoPupil, name) ||
               m_terms.is(Term::Total, words.front()) || m_terms.is(Term::StaffTitle, words.front()) ||
               (!noted.empty() && noted.size() <= 2 && m_terms.is(Term::StaffRole, noted.back()));
    }

    void takeNames(const RegisterTable& table, const NameColumns& columns) {
        std::vector<std::string> written;
        for (const RegisterRow& row : table.rows)
            written.push_back(nameIn(row, columns));
        const auto titled = [&](const std::string& name) {
            return name.find(' ') != notFound && m_terms.is(Term::StaffTitle, name.substr(0, name.find(' ')));
        };
        // Where most names are written one way, that is the register's habit and tells nothing of one person.
        const bool allTitled = shareOf(written, titled) > 0.6 && written.size() > 2;
        const bool surnamesLead = columns.size() == 1 && shareOf(written, startsWithSurnameInCapitals) > 0.6;
        const bool headedSurnameFirst = columns.size() == 1 && columns[0][0] < table.headings.size() &&
                                        m_terms.is(Term::SurnameFirstHeading, table.headings[columns[0][0]]);
        const bool surnamesTrail = shareOf(written, endsInCapitals) > 0.6;
        for (std::size_t i = 0; i < written.size(); ++i) {
            std::string ordered(withoutNote(
                allTitled && titled(written[i]) ? written[i].substr(written[i].find(' ') + 1) : written[i]));
            // Capitals after a whole name are a code, such as SEN.
            while (!surnamesTrail && countWords(ordered) > 2 && endsInCapitals(ordered))
                ordered.erase(ordered.rfind(' '));
            if (surnamesLead && startsWithSurnameInCapitals(ordered))
                ordered = withCapitalsMovedLast(ordered);
            else if (headedSurnameFirst && ordered.find(',') == notFound && ordered.find(' ') != notFound)
                ordered.insert(ordered.find(' '), ",");
            std::string name = couldBeName(ordered) ? nameFrom(ordered, m_options.longestName) : "";
            if (isNoPupil(written[i], name) || hasStaffRole(table, table.rows[i]))
                m_found.skippedLines.push_back(table.rows[i].line);
            else
                m_found.names.push_back(std::move(name));
        }
    }

    RegisterTerms m_terms;
    const RegisterOptions& m_options;
    Register m_found;
};

} // namespace

std::vector<NameColumn> parseNameColumns(std::string_view names) {
    return parseRoles(names, nameColumnNames);
}

Register readRegister(std::string_view bytes, const Library& library, const RegisterOptions& options) {
    const ListText decoded = textOfList(bytes, options.encoding);
    Register found = RegisterReader(library, options).read(decoded.text);
    if (found.names.size() > mostPupils)
        throw tooManyPupils();
    if (!decoded.guessedEncoding.empty())
        found.encodingNote = describeGuessedEncoding(bytes, decoded.guessedEncoding);
    return found;
}

Register readRegisterFile(const Path& file, const Library& library, const RegisterOptions& options) {
    const std::string bytes = readListBytes(file);
    try {
        Register found = readRegister(bytes, library, options);
        if (found.names.empty() && found.columnsToChooseFrom.empty())
            throw Error(tr("no line holds a name"));
        return found;
    } catch (const Error& error) {
        throw unusable(file.filename(), error.reason());
    }
}

} // namespace hangman
