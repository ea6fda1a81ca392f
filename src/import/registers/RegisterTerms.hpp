#pragma once

#include "core/Names.hpp"
#include "platform/Files.hpp"

#include <map>
#include <set>

namespace hangman {

enum class NameColumn { Whole, First, Surname, Ignored };
constexpr Names<NameColumn, 4> nameColumnNames{{"name", "first-name", "surname", "ignored"}};

// The words by which a register is understood. They come from assets/registers.json.
class RegisterTerms {
public:
    enum class Kind {
        Owner,
        SurnameFirstHeading,
        HeadingThatIsName,
        OtherHeading,
        RoleHeading,
        StaffRole,
        StaffTitle,
        Total,
        NoPupil,
        TitleWord,
        TitleWordBesideNumber,
        Particle
    };

    struct Heading {
        NameColumn column;
        std::size_t rank; // Of two columns for one part of a name, the lower rank wins.
    };

    // Throws FileError.
    explicit RegisterTerms(const Path& assets);

    std::optional<Heading> heading(std::string_view cell) const;
    bool is(Kind kind, std::string_view text) const;

private:
    std::map<std::string, Heading> m_headings;
    std::map<Kind, std::set<std::string>> m_words;
};

} // namespace hangman
