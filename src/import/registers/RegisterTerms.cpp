#include "import/registers/RegisterTerms.hpp"

#include "core/Text.hpp"
#include "storage/Json.hpp"

namespace hangman {

RegisterTerms::RegisterTerms(const Path& assets) {
    // The keys are in the order of Kind.
    constexpr std::array keys{"owners",
                              "surname_first_headings",
                              "headings_that_are_names",
                              "other_headings",
                              "role_headings",
                              "staff_roles",
                              "staff_titles",
                              "totals",
                              "no_pupils",
                              "title_words",
                              "title_words_beside_a_number",
                              "particles"};
    readStrictly(assets / "registers.json", [&](const Fields& file) {
        const auto wordsAt = [](const Fields& fields, const std::string& key) {
            std::vector<std::string> words;
            fields.read(key, words);
            return words;
        };
        file.forEach("headings", [&](const Fields& system) {
            for (const NameColumn column : {NameColumn::First, NameColumn::Surname, NameColumn::Whole})
                for (const std::string& heading : wordsAt(system, nameColumnNames.of(column)))
                    m_headings.try_emplace(text::bareLetters(heading), Heading{column, m_headings.size()});
        });
        for (std::size_t kind = 0; kind < keys.size(); ++kind) {
            std::set<std::string>& words = m_words[static_cast<Kind>(kind)];
            for (const std::string& word : wordsAt(file, keys.at(kind)))
                words.insert(text::bareLetters(word));
        }
    });
}

std::optional<RegisterTerms::Heading> RegisterTerms::heading(std::string_view cell) const {
    // "Name 2" is a second contact's, and "klasse.name" a class's.
    if (cell.find_first_of("0123456789.") != notFound)
        return std::nullopt;
    const std::string letters = text::bareLetters(cell.substr(0, cell.find('(')));
    auto found = m_headings.find(letters);
    for (const std::string& owner : m_words.at(Kind::Owner))
        if (found == m_headings.end() && letters.starts_with(owner))
            found = m_headings.find(letters.substr(owner.size()));
    if (found == m_headings.end())
        return std::nullopt;
    return Heading{found->second.column, 2 * found->second.rank + (found->first == letters ? 1 : 0)};
}

bool RegisterTerms::is(Kind kind, std::string_view text) const {
    return m_words.at(kind).contains(text::bareLetters(text));
}

} // namespace hangman
