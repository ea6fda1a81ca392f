#include "game/WordLists.hpp"

#include "core/Error.hpp"

#include <algorithm>

namespace hangman {

ListReading WordLists::openFile(const Path& file, const ReadOptions& options) {
    ListReading reading = readListFile(file, library, options);
    reading.list.source = WordSource::inFile(file);
    m_fileList = std::make_shared<const WordList>(std::move(reading.list));
    m_fileReading = options;
    m_encodingGuessed = !reading.guessedEncoding.empty();
    reading.list = {m_fileList->source, m_fileList->name, m_fileList->language};
    return reading;
}

SharedList WordLists::list(const WordSource& source, const ReadOptions& ifInFile) {
    const auto file = source.file();
    if (source.supplied())
        return source.builtIn() ? nullptr : library.suppliedList(source);
    if (!file)
        return ownLists.find(source);
    if (!m_fileList || m_fileList->source != source) {
        // A pipe cannot be read twice.
        if (std::error_code ignored; !std::filesystem::is_regular_file(*file, ignored))
            return nullptr;
        try {
            openFile(*file, ifInFile);
        } catch (const FileError&) {
            return nullptr;
        }
    }
    return m_fileList;
}

SharedList WordLists::named(std::string_view name, const std::string& language) {
    if (SharedList own = ownLists.named(name))
        return own;
    return library.suppliedListNamed(name, language);
}

std::vector<SharedList> WordLists::allLists() {
    std::vector<SharedList> lists = ownLists.lists();
    std::ranges::copy(library.schoolLists(), std::back_inserter(lists));
    for (const std::string& language : library.packLanguages())
        if (SharedList first = library.firstWords(language))
            lists.push_back(std::move(first));
    return lists;
}

ReadOptions WordLists::readingOf(const WordSource& source) const {
    return m_fileList && m_fileList->source == source ? m_fileReading : ReadOptions{};
}

std::shared_ptr<const Lexicon> WordLists::lexicon(const WordSource& source, const std::string& language,
                                                  const ReadOptions& ifInFile) {
    SharedList words = list(source, ifInFile);
    if (!words) {
        const std::string code = library.firstWithWords({language});
        words = hasDictionary(code) ? library.withDictionary(code) : library.words(code);
    }
    if (!m_lexicon || &m_lexicon->list() != words.get())
        m_lexicon = std::make_shared<const Lexicon>(words);
    return m_lexicon;
}

} // namespace hangman
