#include "words/OwnLists.hpp"

#include "core/Rng.hpp"
#include "core/Text.hpp"
#include "storage/SaveAtOnce.hpp"
#include "words/EntryJson.hpp"
#include "words/Pictures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace hangman {
namespace {

std::string foldedName(const SharedList& list) {
    return text::fold(list->name);
}

} // namespace

WordSource newOwnListSource() {
    return WordSource::ownList(fmt::format("{:016x}", entropy()));
}

std::string fingerprintOf(const WordList& list) {
    std::string all = list.name + '\n' + list.language;
    for (const Entry& entry : list.entries)
        all += '\n' + entry.word + '\t' + entry.clue + '\t' + entry.category + entry.picture + entry.say;
    all += list.accents == Accents::Count ? "\n" : "";
    return fmt::format("{:016x}", stableHash(all));
}

OwnLists::Stamp OwnLists::stampOf(const Path& file) {
    std::error_code ignored;
    return {std::filesystem::last_write_time(file, ignored), std::filesystem::file_size(file, ignored)};
}

Path OwnLists::fileOf(const WordSource& source) const {
    return folder() / pathFrom(source.stored() + ".json");
}

const std::vector<SharedList>& OwnLists::lists() {
    if (!m_loaded)
        refresh();
    return m_lists;
}

void OwnLists::refresh() {
    m_loaded = true;
    std::vector<SharedList> found;
    for (const Path& file : m_store.list(folder(), ".json")) {
        SharedList list = find(WordSource::ownList(pathText(file.stem())));
        const Stamp stamp = stampOf(file);
        if (!list || m_stamps[file] != stamp) {
            m_stamps[file] = stamp;
            list = load(file);
        }
        if (list)
            found.push_back(std::move(list));
    }
    m_lists = std::move(found);
    std::ranges::sort(m_lists, {}, foldedName);
}

SharedList OwnLists::load(const Path& file) {
    // If the list's name is lost, the file's name is used.
    WordList list{WordSource::ownList(pathText(file.stem())), pathText(file.stem())};
    const Loaded loaded = m_store.load(FileKind::List, file, [&](const Fields& fields) {
        fields.require({"name", "words"});
        fields.read("name", list.name);
        fields.read("language", list.language);
        fields.read("accents", list.accents, accentsNames);
        list.entries = readEntries(fields, "words");
    });
    if (list.entries.empty())
        return nullptr;
    givePictures(list, m_library);
    if (loaded == Loaded::Damaged)
        write(list, file);
    list.alphabet = m_library.languages().alphabetFor(list.entries, list.language);
    return std::make_shared<const WordList>(std::move(list));
}

Json OwnLists::documentOf(const WordList& list) {
    return {{"name", list.name},
            {"language", list.language},
            {"accents", accentsNames.of(list.accents)},
            {"words", entriesJson(withOwnPicturesOnly(list, m_library))}};
}

void OwnLists::write(const WordList& list, const Path& file) {
    m_store.save(FileKind::List, file, documentOf(list), Durability::SurvivesPowerCut);
}

SharedList OwnLists::find(const WordSource& source) {
    const auto found = std::ranges::find(lists(), source, &WordList::source);
    return found == m_lists.end() ? nullptr : *found;
}

SharedList OwnLists::named(std::string_view name) {
    const auto found = std::ranges::find(lists(), text::fold(name), foldedName);
    return found == m_lists.end() ? nullptr : *found;
}

std::string OwnLists::freeName(const std::string& wanted, const WordSource& own) {
    std::string name = wanted;
    for (int number = 2; named(name) && named(name)->source != own; ++number)
        name = fmt::format("{} {}", wanted, number);
    return name;
}

Phrase OwnLists::noteOnDamage() {
    lists();
    for (const Path& file : listFolder(folder(), ".damaged"))
        if (!find(WordSource::ownList(pathText(file.stem().stem()))))
            return tr("One stored list was too damaged to read, and is kept as {file}.",
                      {{"file", pathText(file)}});
    return {};
}

SharedList OwnLists::import(WordList list) {
    const FileLock lock = lockLists();
    refresh();
    const SharedList replaced = named(list.name);
    list.source = replaced ? replaced->source : newOwnListSource();
    if (replaced && replaced->entries != list.entries && pathExists(fileOf(list.source)))
        writeFile(freePath(m_store.root() / "backups" / pathFrom("list-" + list.source.stored() + ".json")),
                  readFile(fileOf(list.source)), Durability::SurvivesPowerCut);
    return keep(std::move(list));
}

SharedList OwnLists::saveEdit(WordList list, const std::string& basedOn) {
    const FileLock lock = lockLists();
    m_stamps.erase(fileOf(list.source));
    refresh();
    const SharedList stored = find(list.source);
    const bool safeToReplace = stored ? fingerprintOf(*stored) == basedOn || stored->entries == list.entries
                                      : !m_store.holds(fileOf(list.source));
    if (!safeToReplace)
        list.source = newOwnListSource();
    list.name = freeName(list.name, list.source);
    return keep(std::move(list));
}

SharedList OwnLists::keep(WordList list) {
    write(list, fileOf(list.source));
    m_stamps[fileOf(list.source)] = stampOf(fileOf(list.source));
    std::erase_if(m_lists, [&](const SharedList& other) { return other->source == list.source; });
    SharedList saved = m_lists.emplace_back(std::make_shared<const WordList>(std::move(list)));
    std::ranges::sort(m_lists, {}, foldedName);
    return saved;
}

void OwnLists::restore(const Path& binned) {
    const FileLock lock = lockLists();
    refresh();
    const SharedList list = load(binned);
    if (!list)
        throw unusable(binned.filename(), tr("no line holds a word that can be played"));
    WordList back = *list;
    back.source = find(back.source) ? newOwnListSource() : back.source;
    back.name = freeName(back.name);
    // A single move restores the list, so it is never in both places.
    if (back.name != list->name)
        saveAtOnce(m_store, FileKind::List, binned, documentOf(back));
    moveFile(binned, fileOf(back.source));
    refresh();
}

void OwnLists::remove(const WordSource& source) {
    lists();
    if (pathExists(fileOf(source)))
        moveFile(fileOf(source), freePath(bin() / fileOf(source).filename()));
    m_store.abandon(fileOf(source));
    std::erase_if(m_lists, [&](const SharedList& list) { return list->source == source; });
}

} // namespace hangman
