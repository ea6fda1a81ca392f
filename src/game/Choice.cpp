#include "game/Choice.hpp"

#include "storage/Json.hpp"
#include "wording/Terms.hpp"

#include <algorithm>

namespace hangman {

void Choice::setDifficulty(std::optional<Difficulty> wanted) {
    if (source.builtIn())
        difficulty = wanted.value_or(difficulty);
    else
        listDifficulty = wanted;
}

void Choice::setSource(WordSource wanted) {
    source = std::move(wanted);
    listDifficulty.reset();
    category.clear();
}

Choice loadChoice(Store& store, const Profile& profile, const std::string& firstLanguage) {
    Choice choice;
    const Loaded loaded =
        store.load(FileKind::Choice, profile.folder / "choice.json", [&](const Fields& fields) {
            fields.read("rules", choice.rules);
            fields.read("language", choice.language);
            choice.source = readSource(fields, "list");
            fields.read("category", choice.category);
            fields.read("difficulty", choice.difficulty, difficultyNames);
            fields.read("list_difficulty", choice.listDifficulty, difficultyNames);
        });
    const bool newcomer = loaded == Loaded::Missing && profile.recordKeeper.records().rounds == 0 &&
                          firstLanguage != choice.language;
    // English with no country follows the system's.
    if (newcomer || choice.language == baseLanguage(firstLanguage))
        choice.language = firstLanguage;
    if (loaded == Loaded::Damaged || newcomer)
        saveChoice(store, profile, choice);
    return choice;
}

void saveChoice(Store& store, const Profile& profile, const Choice& choice) {
    Json json{{"rules", choice.rules},
              {"language", choice.language},
              {"list", choice.source.stored()},
              {"category", choice.category},
              {"difficulty", difficultyNames.of(choice.difficulty)}};
    if (choice.listDifficulty)
        json["list_difficulty"] = difficultyNames.of(*choice.listDifficulty);
    store.save(FileKind::Choice, profile.folder / "choice.json", json, Durability::SurvivesKill);
}

SharedList wordsOf(const Choice& choice, WordLists& wordLists) {
    const SharedList list = wordLists.list(choice.source);
    return list ? list : wordLists.library.words(choice.language);
}

Choice withoutMissingParts(Choice choice, WordLists& wordLists, const RuleBook& ruleBook) {
    if (ruleBook.find(choice.rules) == nullptr)
        choice.rules = classicRules;
    if (std::ranges::count(wordLists.library.packLanguages(), choice.language) == 0)
        choice.language = english;
    if (!choice.source.builtIn() && !wordLists.list(choice.source))
        choice.setSource({});
    if (!choice.category.empty())
        choice.category = findCategory(*wordsOf(choice, wordLists), choice.category).value_or("");
    return choice;
}

std::optional<Shortage> shortageOf(const Choice& choice, WordLists& wordLists) {
    const SharedList list = wordsOf(choice, wordLists);
    const WordFilter filter = choice.filter();
    const auto nearest = nearestDifficulty(*list, filter);
    if (!nearest || nearest == filter.difficulty)
        return std::nullopt;
    Shortage shortage{tr("“{words}” has no {difficulty} words. The nearest are {nearest}.",
                         {{"words", filter.category.empty() ? listTitle(list->source, list->name)
                                                            : listTitle(list->source, filter.category)},
                          {"difficulty", titleOf(filter.difficulty.value())},
                          {"nearest", titleOf(*nearest)}}),
                      choice};
    shortage.nearest.setDifficulty(nearest);
    return shortage;
}

} // namespace hangman
