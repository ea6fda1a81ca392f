#include "words/WordList.hpp"

#include "core/Text.hpp"

#include <algorithm>
#include <iterator>
#include <unordered_set>

namespace hangman {

Phrase listTitle(const WordSource& source, const std::string& name) {
    return source.supplied() && !name.empty() ? titled(name) : verbatim(name);
}

Phrase describeLockedList(const WordSource& source, const std::string& name) {
    return tr("“{list}” is locked until the spelling test is over.", {{"list", listTitle(source, name)}});
}

std::vector<std::string> categoriesOf(const WordList& list) {
    std::vector<std::string> categories;
    std::unordered_set<std::string_view> seen;
    for (const Entry& entry : list.entries)
        if (!entry.category.empty() && seen.insert(entry.category).second)
            categories.push_back(entry.category);
    return categories;
}

std::optional<std::string> findCategory(const WordList& list, std::string_view name) {
    const auto keys = [&](std::string_view spelt) {
        std::u32string kept = list.alphabet.keysOf(spelt);
        std::ranges::copy_if(text::decode(spelt), std::back_inserter(kept), text::isDigit);
        return kept;
    };
    const std::vector<std::string> categories = categoriesOf(list);
    auto found = std::ranges::find(categories, text::fold(name), text::fold);
    if (found == categories.end() && !keys(name).empty())
        found = std::ranges::find(categories, keys(name), keys);
    if (found == categories.end())
        found = std::ranges::find_if(categories, [&](const std::string& category) {
            return list.otherNames.contains(category) &&
                   text::fold(list.otherNames.at(category)) == text::fold(name);
        });
    return found == categories.end() ? std::nullopt : std::optional(*found);
}

std::optional<Difficulty> nearestDifficulty(const WordList& list, const WordFilter& filter) {
    if (!filter.difficulty)
        return std::nullopt;
    const Difficulty farEnd = filter.difficulty == Difficulty::Easy ? Difficulty::Hard : Difficulty::Easy;
    for (const Difficulty difficulty : {*filter.difficulty, Difficulty::Medium, farEnd, Difficulty::Hard}) {
        const WordFilter tried{difficulty, filter.category};
        if (std::ranges::any_of(list.entries, [&](const Entry& entry) { return tried.accepts(entry); }))
            return difficulty;
    }
    return std::nullopt;
}

} // namespace hangman
