#pragma once

#include "core/Error.hpp"
#include "core/Names.hpp"
#include "core/Text.hpp"

namespace hangman {

// Parses a role for each column, with commas between. A blank or "-" ignores its column. Throws Error.
template <typename Role, std::size_t Count>
std::vector<Role> parseRoles(std::string_view typed, const Names<Role, Count>& names) {
    const std::vector<std::string_view> parts = text::split(typed, ',');
    std::vector<Role> roles;
    roles.reserve(parts.size());
    for (const std::string_view part : parts) {
        const std::string name = text::fold(part);
        const auto found = name.empty() || name == "-" ? Role::Ignored : names.find(name);
        if (!found)
            throw Error(tr("“{name}” is not a role for a column. Choose from: {choices}.",
                           {{"name", part}, {"choices", listed(names.all())}}));
        roles.push_back(*found);
    }
    return roles;
}

} // namespace hangman
