#include "words/American.hpp"

#include "core/LanguageTag.hpp"
#include "storage/Json.hpp"

namespace hangman {

void applyAmericanDifferences(WordList& list, const Path& file) {
    const bool american = list.language == americanEnglish;
    const auto rename = [&](std::string& name, std::string other) {
        if (other == name)
            return;
        if (american)
            std::swap(name, other);
        list.otherNames[name] = std::move(other);
    };
    readStrictly(file, [&](const Fields& root) {
        const Fields categories = root.object("categories");
        const Fields words = root.object("words");
        for (Entry& entry : list.entries) {
            if (categories.has(entry.category)) {
                const std::string icon = list.icons[entry.category];
                std::string title;
                categories.read(entry.category, title);
                rename(entry.category, title);
                list.icons[entry.category] = icon;
            }
            if (!words.has(entry.word))
                continue;
            const Fields changes = words.object(entry.word);
            Entry changed = entry;
            changes.read("word", changed.word);
            changes.read(list.source.forBeginners() ? "first_clue" : "clue", changed.clue);
            if (american) {
                entry.clue = changed.clue;
                entry.say = changed.word == entry.word ? entry.say : "";
            }
            rename(entry.word, changed.word);
        }
    });
}

} // namespace hangman
