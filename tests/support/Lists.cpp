#include "support/Lists.hpp"

#include "core/Text.hpp"
#include "import/ListWriter.hpp"
#include <algorithm>

namespace hangman::test {

Library& library() {
    static Library loaded(Path(HANGMAN_RESOURCES) / "assets");
    return loaded;
}

Path fixture(const std::string& name) {
    return Path(HANGMAN_SOURCE) / "tests" / "fixtures" / name;
}

std::vector<Entry> afterEditing(const WordList& list) {
    const ListText editable = listAsEditableText(list, library());
    return readList(editable.text, library(), {.kind = editable.kind}).list.entries;
}

bool areAsExpected(const std::vector<Entry>& entries, const Json& expected) {
    return entries.size() == expected.size() && std::ranges::all_of(expected, [&](const Json& wanted) {
               const auto found = std::ranges::find(entries, wanted.value("word", ""), &Entry::word);
               return found != entries.end() && found->clue == wanted.value("clue", found->clue) &&
                      found->category == wanted.value("category", found->category);
           });
}

std::string reads(std::string_view bytes, const ReadOptions& options) {
    std::vector<std::string> entries;
    for (const Entry& entry : readList(bytes, library(), options).list.entries)
        entries.push_back(entry.word + (entry.clue.empty() ? "" : '=' + entry.clue) +
                          (entry.category.empty() ? "" : '@' + entry.category));
    return text::join(entries, "|");
}

} // namespace hangman::test
