#include "import/ReadOptions.hpp"

#include "core/Error.hpp"
#include "core/Text.hpp"
#include "import/RoleNames.hpp"

#include <algorithm>

namespace hangman {

Phrase describe(Shape shape) {
    static const std::array descriptions{
        tr("One entry per line"),         tr("Words with no clues"),        tr("Words with spaces between"),
        tr("A word, then its clue"),      tr("A clue, then its word"),      tr("A column for each category"),
        tr("A category, then its words"), tr("A table with named columns"), tr("Exactly as written"),
    };
    return descriptions.at(static_cast<std::size_t>(shape));
}

Phrase describe(ColumnRole role) {
    static const std::array descriptions{trIn("column", "Word"),    trIn("column", "More words"),
                                         trIn("column", "Clue"),    trIn("column", "Category"),
                                         trIn("column", "Ignored"), trIn("column", "Picture"),
                                         trIn("column", "Say")};
    return descriptions.at(static_cast<std::size_t>(role));
}

ColumnRoles withRole(ColumnRoles roles, std::size_t column, ColumnRole role) {
    const bool sideBySide = role == ColumnRole::Clue && std::ranges::count_if(roles, holdsWords) > 1 &&
                            !holdsWords(roles[column]);
    const auto holder = std::ranges::find(roles, role);
    if (holder != roles.end() && role != ColumnRole::MoreWords && role != ColumnRole::Ignored && !sideBySide)
        *holder = roles[column];
    roles[column] = role;
    return roles;
}

ColumnRoles parseColumnRoles(std::string_view names) {
    ColumnRoles roles = parseRoles(names, columnRoleNames);
    if (std::ranges::none_of(roles, holdsWords))
        throw Error(tr("One of the columns must hold the words, as in {value}.", {{"value", "word,clue"}}));
    return roles;
}

std::string spell(const ColumnRoles& roles) {
    std::vector<std::string> names;
    for (const ColumnRole role : roles)
        names.push_back(columnRoleNames.of(role));
    return text::join(names, ",");
}

} // namespace hangman
