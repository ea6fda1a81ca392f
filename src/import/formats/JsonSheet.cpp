#include "core/Text.hpp"
#include "import/Cells.hpp"
#include "import/Headings.hpp"
#include "import/Share.hpp"
#include "import/formats/Readers.hpp"

#include <algorithm>
#include <utility>

namespace hangman {
namespace {

// For an array, this returns the text of its first item.
std::string textIn(const Json& value) {
    if (value.is_string())
        return std::string(text::trim(value.get_ref<const std::string&>()));
    if (value.is_array() && !value.empty())
        return textIn(value.front());
    return value.is_number() ? value.dump() : "";
}

bool isFlat(const Json& value) {
    return value.is_primitive() || std::ranges::all_of(value, &Json::is_primitive);
}

template <typename Test>
bool anyMember(const Json& object, Test test) {
    for (auto member = object.begin(); member != object.end(); ++member)
        if (test(member.key(), member.value()))
            return true;
    return false;
}

class JsonCutter {
public:
    explicit JsonCutter(const Languages& languages) : m_languages(languages) {}

    Sheet cut(const Json& root) {
        m_insideRoot = root.is_array();
        if (root.is_object())
            readObject(root, "");
        else
            readItems(root, "");
        return std::move(m_sheet);
    }

private:
    std::optional<Topic> topic(const std::string& key) {
        const auto [known, isNew] = m_topics.try_emplace(key);
        if (isNew)
            known->second = topicOf(key, m_languages);
        return known->second;
    }

    void add(std::vector<std::string> cells, std::size_t grid, const std::string& category) {
        if (m_category != category)
            m_sheet.add({m_count + 1, {category}, RowRole::Heading, grid});
        m_category = category;
        cells.resize(std::max<std::size_t>(cells.size(), 1));
        m_sheet.add({++m_count, std::move(cells), RowRole::Entry, grid});
    }

    void remark(const std::string& key) {
        m_sheet.add({m_count + 1, {key}, RowRole::Comment, m_sheet.gridFor(Cut::Whole)});
    }

    // Records with the same first key share a grid, which gains a column for each new key.
    void addRecord(const Json& record, const std::string& category, const std::string* ownKey = nullptr) {
        constexpr std::size_t mostKeys = 60;
        const std::string first = (ownKey != nullptr ? "\n" : "") + record.begin().key();
        const auto [joined, isNew] = m_recordGrids.try_emplace(first);
        if (isNew)
            joined->second = m_sheet.gridFor(Cut::Data, {ownKey != nullptr ? "" : first});
        std::vector<std::string>& names = m_sheet.grids[joined->second].names;
        std::vector<std::string> cells{ownKey != nullptr ? *ownKey : ""};
        for (auto member = record.begin(); member != record.end(); ++member) {
            const auto column =
                static_cast<std::size_t>(std::ranges::find(names, member.key()) - names.begin());
            if (column == mostKeys)
                continue;
            if (column == names.size())
                names.push_back(member.key());
            cells.resize(names.size());
            cells[column] = textIn(member.value());
        }
        add(std::move(cells), joined->second, category);
    }

    bool namesItsWord(const Json& object) {
        return anyMember(object, [&](const std::string& key, const Json& value) {
            return value.is_string() && topic(key) == Topic::Word;
        });
    }

    bool holdsWordList(const Json& object) {
        return anyMember(object, [&](const std::string& key, const Json& value) {
            return value.is_structured() && isWrapper(key);
        });
    }

    bool isWrapper(const std::string& key) {
        const std::string folded = text::fold(key);
        return (topic(key) == Topic::Word && key.find_first_of(" _0123456789") == std::string::npos) ||
               folded == "entries" || folded == "items" || folded == "list" || folded == "data" ||
               folded == "cards" || folded == "categories" || folded == "questions";
    }

    // Whether an object is one entry, and not a map from words to clues or a holder of lists.
    bool isRecord(const Json& object, const Json* sibling) {
        if (!object.is_object() || object.empty() || holdsWordList(object))
            return false;
        const bool sameKeys =
            sibling != nullptr && sibling->is_object() && sibling->contains(object.begin().key());
        const auto texts = std::ranges::count_if(object, &Json::is_string);
        if (sibling == nullptr)
            return namesItsWord(object) && object.size() <= 12 &&
                   !anyMember(object, [&](const std::string& key, const Json&) { return !topic(key); });
        const auto longList = [](const std::string&, const Json& value) {
            return value.is_array() && (value.size() > 5 || !isFlat(value));
        };
        return namesItsWord(object) || ((sameKeys || object.contains("name") || object.contains("text")) &&
                                        (texts > 1 || isFlat(object)) && !anyMember(object, longList));
    }

    void readItems(const Json& items, const std::string& category) {
        for (std::size_t i = 0; i < items.size(); ++i) {
            const Json& item = items[i];
            if (isRecord(item, items.size() > 1 ? &items[i == 0 ? 1 : 0] : &items)) {
                addRecord(item, category);
            } else if (item.is_object()) {
                readObject(item, category);
            } else if (item.is_array() && item.size() > 1 && item.size() <= 8 && item[0].is_primitive() &&
                       (isFlat(item) || item.size() == 2)) {
                std::vector<std::string> cells;
                std::ranges::transform(item, std::back_inserter(cells), textIn);
                add(std::move(cells), m_sheet.gridFor(item.size() == 2 ? Cut::Pairs : Cut::Tabs), category);
            } else if (item.is_array()) {
                readItems(item, category);
            } else {
                add({textIn(item)}, m_sheet.gridFor(Cut::Whole), category);
            }
        }
    }

    // Whether each key is a word, with a text or a few sentences about it.
    static bool isGlossary(const Json& object) {
        if (isFlat(object))
            return true;
        const auto explains = [](const Json& value) {
            return value.is_array() && isFlat(value) &&
                   (value.size() == 1 || (value.size() <= 5 && countWords(textIn(value)) >= 4));
        };
        return object.size() >= 4 && shareOf(object, explains) > 0.7;
    }

    void readObject(const Json& object, const std::string& category) {
        if (object.size() == 1 && object.front().is_string() && object.contains("words"))
            for (const std::string words = textIn(object.front());
                 const std::string_view word : text::split(words, ','))
                add({std::string(text::trim(word))}, m_sheet.gridFor(Cut::Whole), category);
        else if (isRecord(object, nullptr))
            addRecord(object, category);
        else if (isGlossary(object))
            for (const auto& member : object.items())
                add({member.key(), textIn(member.value())}, m_sheet.gridFor(Cut::Pairs), category);
        else
            readHolder(object, category);
    }

    // Reads an object that holds lists along with facts about them.
    void readHolder(const Json& object, std::string category) {
        const bool outermost = !std::exchange(m_insideRoot, true);
        const bool wraps = holdsWordList(object);
        for (const auto& member : object.items())
            if (member.value().is_primitive())
                readFact(member.key(), textIn(member.value()), outermost, category);
        const auto isPart = [](const Json& value) { return value.is_object() && !value.empty(); };
        const auto first = std::ranges::find_if(object, isPart);
        for (auto member = object.begin(); member != object.end(); ++member) {
            const std::string& key = member.key();
            const Json& value = member.value();
            const std::string inner = isWrapper(key) ? category : text::shortened(key, maxNameCharacters);
            const auto about = topic(key);
            const bool label =
                wraps && !isWrapper(key) &&
                (about == Topic::Other || about == Topic::Category || about == Topic::Example ||
                 about == Topic::Clue || key.ends_with("groups") || key.starts_with("meta"));
            const auto sibling =
                member == first ? std::find_if(std::next(first), object.end(), isPart) : first;
            if (value.is_structured() && label && isFlat(value))
                remark(key);
            else if (value.is_array())
                readItems(value, inner);
            else if (value.is_object() && !isWrapper(key) &&
                     isRecord(value, sibling == object.end() ? &object : &*sibling))
                addRecord(value, category, &key);
            else if (value.is_object())
                readObject(value, inner);
        }
    }

    void readFact(const std::string& key, const std::string& value, bool outermost, std::string& category) {
        if (topic(key) == Topic::Category || (isNamingKey(key) && !outermost))
            category = text::shortened(value, maxNameCharacters);
        else if (isNamingKey(key))
            m_sheet.title = value;
        else if (topic(key) == Topic::LanguageCode)
            m_sheet.language = value;
        else if (const auto accents = accentsNames.find(value); accents && key == "accents")
            m_sheet.accents = *accents;
        else if (key != "version" && outermost)
            remark(key);
    }

    const Languages& m_languages;
    Sheet m_sheet{Sheet::Kind::Data, Sheet::Places::Entries, "JSON"};
    std::map<std::string, std::optional<Topic>> m_topics;
    std::map<std::string, std::size_t> m_recordGrids;
    std::string m_category;
    std::size_t m_count = 0;
    bool m_insideRoot = false;
};

} // namespace

Sheet sheetOfJson(const Json& root, const Languages& languages) {
    return JsonCutter(languages).cut(root);
}

} // namespace hangman
