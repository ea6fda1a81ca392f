#include "words/EntryJson.hpp"

#include "core/Emoji.hpp"

namespace hangman {

Json entryJson(const Entry& entry) {
    Json json{{"word", entry.word}};
    if (!entry.clue.empty())
        json["clue"] = entry.clue;
    if (!entry.category.empty())
        json["category"] = entry.category;
    if (!entry.picture.empty())
        json["picture"] = entry.picture;
    if (!entry.say.empty())
        json["say"] = entry.say;
    return json;
}

Json entriesJson(const std::vector<Entry>& entries) {
    Json json = Json::array();
    for (const Entry& entry : entries)
        json.push_back(entryJson(entry));
    return json;
}

std::optional<Entry> readEntry(const Fields& fields) {
    Entry entry;
    fields.read("word", entry.word);
    fields.read("clue", entry.clue);
    fields.read("category", entry.category);
    fields.read("picture", entry.picture);
    fields.read("say", entry.say);
    fields.read("familiar", entry.familiar);
    if (!entry.picture.empty() && entry.picture != noPicture && !text::isOneEmoji(entry.picture)) {
        fields.fault("picture", tr("\"{key}\" is not one emoji"));
        entry.picture.clear();
    }
    // One letter is enough, since the ready-made lists have "a" and "I".
    if (const auto reason = whyUnplayable(entry.word, 1)) {
        fields.fault("word", tr("\"{key}\" cannot be played: {reason}", {{"reason", *reason}}));
        return std::nullopt;
    }
    return entry;
}

std::vector<Entry> readEntries(const Fields& fields, const std::string& key) {
    std::vector<Entry> entries;
    fields.forEach(key, [&](const Fields& item) {
        if (auto entry = readEntry(item))
            entries.push_back(std::move(*entry));
    });
    return entries;
}

} // namespace hangman
