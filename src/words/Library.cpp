#include "words/Library.hpp"

#include "core/Error.hpp"
#include "core/Text.hpp"
#include "storage/Json.hpp"
#include "words/American.hpp"

#include <algorithm>
#include <set>
#include <unordered_set>
#include <utility>

namespace hangman {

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
    m_packLanguages.insert(m_packLanguages.begin() + 1,
                           {std::string(britishEnglish), std::string(americanEnglish)});
}

bool Library::hasWords(const std::string& code) const {
    return std::ranges::count(m_packLanguages, code) > 0;
}

std::string Library::packLanguageFor(std::string_view tag) const {
    const Language* language = m_languages.find(tag);
    if (language == nullptr || !hasWords(language->code))
        return {};
    const std::string region = regionOf(tag);
    if (language->code != english || region.empty())
        return language->code;
    return std::string(region == "US" || region == "PH" || region == "PR" ? americanEnglish : britishEnglish);
}

std::vector<std::string> Library::languagesByName() const {
    std::vector<std::string> codes = m_packLanguages;
    std::erase(codes, english);
    std::ranges::sort(codes, {},
                      [this](const std::string& code) { return text::sortKey(m_languages.nameOf(code)); });
    return codes;
}

std::string Library::firstWithWords(const std::vector<std::string>& languages) const {
    for (const std::string& language : languages)
        if (std::string code = packLanguageFor(language); !code.empty())
            return code;
    return std::string(english);
}

const PictureNames& Library::pictureNames(const std::string& language) {
    if (!m_pictureNames.contains(language))
        m_pictureNames[language] =
            hasWords(language) ? readPictureNames(namesFile(language)) : PictureNames();
    return m_pictureNames[language];
}

std::string Library::nameOfPicture(const std::string& emoji, const std::string& language) {
    const PictureNames& names = pictureNames(baseLanguage(language));
    if (const auto found = names.find(emoji); found != names.end())
        return found->second;
    if (names.empty())
        return {};
    const std::vector<Entry>& entries = words(packLanguageFor(language))->entries;
    const auto found = std::ranges::find(entries, emoji, &Entry::picture);
    return found == entries.end() ? "" : found->word;
}

// Picture words join a pack's category if it has the same icon.
void Library::addPictureWords(WordList& list) {
    const Alphabet alphabet = m_languages.alphabetFor({}, list.language);
    list.otherNames = readFormerSpellings(namesFile(list.language));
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
    const Path folder = m_assets / "words" / pathFrom(baseLanguage(language));
    for (const Path& file : listFolder(folder, ".json")) {
        Pack pack = readPack(file);
        list.icons[pack.title] = pack.icon;
        std::ranges::move(pack.entries, std::back_inserter(list.entries));
    }
    if (sameLanguage(language, english))
        applyAmericanDifferences(list, americanFile());
    else if (!packLanguageFor(language).empty())
        addPictureWords(list);
    if (list.entries.empty())
        throw FileError(tr("The game's words are missing: there is nothing in {folder}.",
                           {{"folder", pathText(folder)}}));
    list.alphabet = m_languages.alphabetFor(list.entries, language);
    return m_words[language] = std::make_shared<const WordList>(std::move(list));
}

SharedList Library::withDictionary(const std::string& language) {
    SharedList& whole = m_withDictionary[language];
    if (whole)
        return whole;
    WordList list = *words(language);
    std::unordered_set<std::string> known;
    for (const Entry& entry : list.entries)
        known.insert(text::encode(list.alphabet.spell(entry.word)));
    for (std::string& word : m_dictionary.words(language))
        if (!known.contains(word))
            list.entries.push_back({std::move(word), "", ""});
    return whole = std::make_shared<const WordList>(std::move(list));
}

SharedList Library::loadList(const Path& file, WordSource source, const std::string& language) const {
    Pack pack = readPack(file);
    Alphabet alphabet = m_languages.alphabetFor(pack.entries, language);
    WordList list{std::move(source),
                  pack.title,
                  language,
                  std::move(alphabet),
                  std::move(pack.entries),
                  Accents::Free,
                  {{pack.title, pack.icon}},
                  pack.credit};
    if (list.source.forBeginners() && sameLanguage(language, english))
        applyAmericanDifferences(list, americanFile());
    return std::make_shared<const WordList>(std::move(list));
}

SharedList Library::firstWords(const std::string& language) {
    SharedList& list = m_firstWords[language];
    if (const Path file = m_assets / "first-words" / pathFrom(baseLanguage(language) + ".json");
        !list && pathExists(file))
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
    if (sameLanguage(language, english))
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

const Library::PictureIndex& Library::pictures(std::string_view tag) {
    const std::string language = baseLanguage(tag);
    if (const auto known = m_pictures.find(language); known != m_pictures.end())
        return known->second;
    if (!hasWords(language))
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

bool Library::knows(std::string_view tag, std::string_view word) {
    const std::string language = baseLanguage(tag);
    auto known = m_known.find(language);
    if (known == m_known.end()) {
        std::unordered_set<std::string> all;
        if (hasDictionary(language)) {
            for (std::string& common : m_dictionary.wordsOfBothCountries())
                all.insert(std::move(common));
            for (const auto& [british, american] : words(language)->otherNames)
                all.insert(text::bareLetters(american));
        }
        if (hasWords(language))
            for (const Entry& entry : words(language)->entries)
                all.insert(text::bareLetters(entry.word));
        known = m_known.try_emplace(language, std::move(all)).first;
    }
    return known->second.contains(text::bareLetters(word));
}

const std::vector<std::string>& Library::unfitWords(const std::string& language) {
    const auto [known, isNew] = m_unfit.try_emplace(language);
    if (const Path file = m_assets / "unfit" / pathFrom(language + ".txt"); isNew && pathExists(file))
        known->second = wordsIn(file);
    return known->second;
}

bool Library::holdsUnfitWord(std::string_view text, const std::vector<std::string>& languages) {
    const auto isUnfit = [&](const std::string& word) {
        const auto listedIn = [&](std::string_view language) {
            return std::ranges::count(unfitWords(baseLanguage(language)), word) > 0;
        };
        // An English word may be innocent in another language: the Dutch for a bear is "beer".
        const auto innocentIn = [&](std::string_view language) {
            return !sameLanguage(language, english) && knows(language, word);
        };
        return (listedIn(english) && std::ranges::none_of(languages, innocentIn)) ||
               std::ranges::any_of(languages, [&](std::string_view language) {
                   return !sameLanguage(language, english) && listedIn(language);
               });
    };
    std::string word;
    for (const char32_t character : text::decode(text::tidy(text)) + U' ') {
        if (text::isLetter(character))
            word += text::encode(text::lower(character));
        else if (!word.empty() && isUnfit(word))
            return true;
        else
            word.clear();
    }
    return false;
}

// The list and this arithmetic are frozen: a date must keep its word in every release.
Entry Library::dailyWord(Date date, const std::string& language) {
    const Path file = m_assets / "daily" / pathFrom(baseLanguage(language) + ".txt");
    const std::vector<std::string> days = wordsIn(file);
    // Each country's English has the same entry in the same place.
    const std::vector<Entry>& entries = words(baseLanguage(language))->entries;
    const std::string word =
        days.empty() ? "" : days[static_cast<std::size_t>((date - firstDaily).count()) % days.size()];
    const auto entry = std::ranges::find(entries, word, &Entry::word);
    if (entry == entries.end())
        throw unusable(file, tr("it has no word for this day"));
    return words(language)->entries.at(static_cast<std::size_t>(entry - entries.begin()));
}

} // namespace hangman
