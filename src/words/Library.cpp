#include "words/Library.hpp"

#include "core/Error.hpp"
#include "core/Text.hpp"
#include "storage/Json.hpp"

#include <algorithm>
#include <set>
#include <unordered_set>
#include <utility>

namespace hangman {

namespace {

std::vector<std::string> wordsIn(const Path& file) {
    const std::string lines = readFile(file);
    std::vector<std::string> words;
    for (const std::string_view line : text::split(lines, '\n'))
        if (!text::trim(line).empty())
            words.emplace_back(text::trim(line));
    return words;
}

} // namespace

void checkDailyDate(Date date, Date today) {
    if (date < firstDaily)
        throw Error(tr("Daily words start on {date}.", {{"date", isoDate(firstDaily)}}));
    if (date > today)
        throw Error(tr("No peeking: the word for {date} is not out yet. Today is {today}.",
                       {{"date", isoDate(date)}, {"today", isoDate(today)}}));
}

Library::Library(const Path& assets)
    : m_assets(assets), m_languages(assets / "alphabets.json", assets / "picture-words" / "languages.json") {
    const std::vector<Path> files = listFolder(m_assets / "picture-words", ".json");
    for (const Language& language : m_languages.all())
        if (language.code == english || std::ranges::count(files, namesFile(language.code)) > 0)
            m_packLanguages.push_back(language.code);
}

std::vector<const Language*> Library::languagesByName() const {
    std::vector<const Language*> languages;
    for (const Language& language : m_languages.all())
        if (std::ranges::count(m_packLanguages, language.code) > 0)
            languages.push_back(&language);
    std::ranges::sort(languages, {}, [](const Language* language) {
        std::u32string name = text::decode(text::fold(language->name));
        std::ranges::transform(name, name.begin(), text::baseLetter);
        return name;
    });
    return languages;
}

std::string Library::firstWithWords(const std::vector<std::string>& languages) const {
    for (const std::string& code : languages)
        if (const Language* language = m_languages.find(code);
            language != nullptr && std::ranges::count(m_packLanguages, language->code) > 0)
            return language->code;
    return std::string(english);
}

const PictureNames& Library::pictureNames(const std::string& language) {
    if (!m_pictureNames.contains(language))
        m_pictureNames[language] = std::ranges::count(m_packLanguages, language) > 0
                                       ? readPictureNames(namesFile(language))
                                       : PictureNames();
    return m_pictureNames[language];
}

std::string Library::nameOfPicture(const std::string& emoji, const std::string& language) {
    const PictureNames& names = pictureNames(language);
    if (const auto found = names.find(emoji); found != names.end())
        return found->second;
    if (names.empty())
        return {};
    const std::vector<Entry>& entries = words(language)->entries;
    const auto found = std::ranges::find(entries, emoji, &Entry::picture);
    return found == entries.end() ? "" : found->word;
}

// Picture words join a pack's category if it has the same icon.
void Library::addPictureWords(WordList& list) {
    const Alphabet alphabet = m_languages.alphabetFor({}, list.language);
    std::set<std::u32string> known;
    for (const Entry& entry : list.entries)
        known.insert(alphabet.keysOf(entry.word));
    for (Pack& pack :
         packsOfPictures(m_assets / "picture-words" / "pictures.json", pictureNames(list.language))) {
        const auto own =
            std::ranges::find_if(list.icons, [&](const auto& icon) { return icon.second == pack.icon; });
        const std::string category = own != list.icons.end() ? own->first : pack.title;
        for (Entry& entry : pack.entries)
            if (known.insert(alphabet.keysOf(entry.word)).second) {
                entry.category = category;
                list.icons[category] = pack.icon;
                list.entries.push_back(std::move(entry));
            }
    }
}

SharedList Library::words(const std::string& language) {
    if (const auto found = m_words.find(language); found != m_words.end())
        return found->second;
    WordList list{{}, "", language};
    const Path folder = m_assets / "words" / pathFrom(language);
    for (const Path& file : listFolder(folder, ".json")) {
        Pack pack = readPack(file);
        list.icons[pack.title] = pack.icon;
        std::ranges::move(pack.entries, std::back_inserter(list.entries));
    }
    if (language != english)
        addPictureWords(list);
    if (list.entries.empty())
        throw FileError(tr("The game's words are missing: there is nothing in {folder}.",
                           {{"folder", pathText(folder)}}));
    list.alphabet = m_languages.alphabetFor(list.entries, language);
    return m_words[language] = std::make_shared<const WordList>(std::move(list));
}

SharedList Library::dictionary() {
    if (m_dictionary)
        return m_dictionary;
    WordList list = *words(std::string(english));
    std::unordered_set<std::string> known;
    for (const Entry& entry : list.entries)
        known.insert(text::encode(list.alphabet.spell(entry.word)));
    for (std::string& word : wordsIn(m_assets / "dictionary" / "en.txt"))
        if (!known.contains(word))
            list.entries.push_back({std::move(word), "", ""});
    return m_dictionary = std::make_shared<const WordList>(std::move(list));
}

SharedList Library::loadList(const Path& file, WordSource source, const std::string& language) const {
    Pack pack = readPack(file);
    Alphabet alphabet = m_languages.alphabetFor(pack.entries, language);
    return std::make_shared<const WordList>(WordList{std::move(source),
                                                     pack.title,
                                                     language,
                                                     std::move(alphabet),
                                                     std::move(pack.entries),
                                                     Accents::Free,
                                                     {{pack.title, pack.icon}},
                                                     pack.credit});
}

SharedList Library::firstWords(const std::string& language) {
    SharedList& list = m_firstWords[language];
    if (const Path file = m_assets / "first-words" / pathFrom(language + ".json"); !list && pathExists(file))
        list = loadList(file, WordSource::firstWords(language), language);
    return list;
}

const std::vector<SharedList>& Library::schoolLists() {
    if (!m_schoolLists.empty())
        return m_schoolLists;
    std::vector<SharedList> lists;
    for (const Path& file : listFolder(m_assets / "school", ".json"))
        lists.push_back(loadList(file, WordSource::readyMade(pathText(file.stem())), std::string(english)));
    return m_schoolLists = std::move(lists);
}

std::vector<SharedList> Library::suppliedLists(const std::string& language) {
    std::vector<SharedList> lists;
    if (SharedList first = firstWords(language))
        lists.push_back(std::move(first));
    if (language == english)
        std::ranges::copy(schoolLists(), std::back_inserter(lists));
    return lists;
}

SharedList Library::suppliedList(const WordSource& source) {
    for (const std::string& language : m_packLanguages)
        if (source == WordSource::firstWords(language))
            return firstWords(language);
    const auto found = std::ranges::find(schoolLists(), source, &WordList::source);
    return found == m_schoolLists.end() ? nullptr : *found;
}

SharedList Library::suppliedListNamed(std::string_view name, const std::string& language) {
    for (SharedList& list : suppliedLists(language))
        if (findCategory(*list, name))
            return std::move(list);
    return nullptr;
}

const Library::PictureIndex& Library::pictures(const std::string& language) {
    if (const auto known = m_pictures.find(language); known != m_pictures.end())
        return known->second;
    if (std::ranges::count(m_packLanguages, language) == 0)
        return m_pictures[language];

    PictureIndex index;
    for (const SharedList& list : {firstWords(language), words(language)})
        for (std::size_t i = 0; list && i < list->entries.size(); ++i)
            if (const Entry& entry = list->entries[i]; !entry.picture.empty())
                index.try_emplace(text::fold(entry.word), Picture{entry.picture});
    if (const Path file = m_assets / "pictures" / pathFrom(language + ".json"); pathExists(file))
        readStrictly(file, [&](const Fields& fields) {
            const Fields more = fields.object("more");
            for (const std::string& word : more.keys())
                more.read(word, index[text::fold(word)].emoji);
            std::vector<std::string> ambiguous;
            fields.read("ambiguous", ambiguous);
            for (const std::string& word : ambiguous)
                if (const auto found = index.find(text::fold(word)); found != index.end())
                    found->second.ambiguous = true;
        });
    return m_pictures[language] = std::move(index);
}

bool Library::knows(std::string_view language, std::string_view word) {
    auto known = m_known.find(language);
    if (known == m_known.end()) {
        std::vector<std::string> all;
        if (language == english)
            for (const char* file : {"en.txt", "en-GB.txt"})
                std::ranges::move(wordsIn(m_assets / "dictionary" / file), std::back_inserter(all));
        if (std::ranges::count(m_packLanguages, language) > 0)
            for (const Entry& entry : words(std::string(language))->entries)
                all.push_back(text::bareLetters(entry.word));
        known = m_known.try_emplace(std::string(language), all.begin(), all.end(), all.size()).first;
    }
    return known->second.contains(text::bareLetters(word));
}

bool Library::soundsLikeAnother(std::string_view language, std::string_view word) {
    if (m_homophones.empty()) {
        const std::string content = readFile(m_assets / "dictionary" / "homophones.txt");
        for (const std::string_view line : text::split(content, '\n'))
            for (const std::string_view one : text::split(line.substr(0, line.find('#')), ' '))
                m_homophones.emplace(text::trim(one));
    }
    return language == english && m_homophones.contains(text::fold(word));
}

bool Library::holdsUnfitWord(std::string_view text, const std::vector<std::string>& languages) {
    const auto fileOf = [this](std::string_view language) {
        return m_assets / "unfit" / pathFrom(std::string(language) + ".txt");
    };
    std::vector<std::string> unfit = wordsIn(fileOf(english));
    // An English word may be innocent in another language: the Dutch for a bear is "beer".
    for (const std::string& language : languages)
        std::erase_if(unfit,
                      [&](const std::string& word) { return language != english && knows(language, word); });
    for (const std::string& language : languages)
        if (language != english && pathExists(fileOf(language)))
            std::ranges::move(wordsIn(fileOf(language)), std::back_inserter(unfit));
    std::string word;
    for (const char32_t character : text::decode(text::tidy(text)) + U' ') {
        if (text::isLetter(character))
            word += text::encode(text::lower(character));
        else if (!word.empty() && std::ranges::count(unfit, word) > 0)
            return true;
        else
            word.clear();
    }
    return false;
}

// The list and this arithmetic are frozen: a date must keep its word in every release.
Entry Library::dailyWord(Date date, const std::string& language) {
    const Path file = m_assets / "daily" / pathFrom(language + ".txt");
    const std::vector<std::string> days = wordsIn(file);
    const std::vector<Entry>& entries = words(language)->entries;
    const auto entry =
        days.empty()
            ? entries.end()
            : std::ranges::find(entries,
                                days[static_cast<std::size_t>((date - firstDaily).count()) % days.size()],
                                &Entry::word);
    if (entry == entries.end())
        throw FileError(
            tr("The game's files are missing: there is no {folder}.", {{"folder", pathText(file)}}));
    return *entry;
}

} // namespace hangman
