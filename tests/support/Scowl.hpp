#pragma once

#include "core/Text.hpp"
#include "platform/Files.hpp"
#include "storage/Encoding.hpp"

#include <set>

namespace hangman::test {

// Returns the words in the named SCOWL lists, up to a level.
inline std::set<std::string> scowlWords(const std::vector<std::string>& names, int highestLevel) {
    std::set<std::string> words;
    for (const std::string& name : names)
        for (int level = 10; level <= highestLevel; level += 5) {
            const Path file = Path(HANGMAN_SCOWL) / (name + '.' + std::to_string(level));
            const std::string bytes = pathExists(file) ? readFile(file) : "";
            const std::string content = decodeText(bytes, isUnicode(bytes) ? "UTF-8" : "ISO-8859-1");
            for (const std::string_view word : text::split(content, '\n'))
                words.emplace(word);
        }
    return words;
}

} // namespace hangman::test
