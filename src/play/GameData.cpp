#include "play/GameData.hpp"

#include "core/Error.hpp"
#include "core/Text.hpp"
#include "storage/System.hpp"

#include <algorithm>

namespace hangman {
namespace {

constexpr std::string_view fileListPrefix = "file:";

Path findResources() {
    const Path folder = executablePath().parent_path();
    // Beside the program in the Windows zip, and under share/ everywhere else.
    for (const Path& candidate : {folder, folder.parent_path() / "share" / "hangman"})
        if (pathExists(candidate / "assets") || pathExists(candidate / "config"))
            return candidate;
    throw FileError("The game's files are missing: there is no " +
                    pathText(folder.parent_path() / "share" / "hangman" / "assets") + ".");
}

} // namespace

Environment realEnvironment(const Path& dataFolder) {
    const Path documents = homeFolder() / "Documents";
    return {findResources(), dataFolder.empty() ? userDataFolder() : dataFolder,
            pathExists(documents) ? documents : homeFolder(), systemNow};
}

bool isFileList(std::string_view listId) {
    return listId.starts_with(fileListPrefix);
}

GameData::GameData(Environment outside)
    : environment(std::move(outside)), store(environment.dataFolder),
      library(environment.resources / "assets"), shelf(store, library.languages()),
      ruleBook(environment.resources / "config" / "rules.json", store),
      settings(environment.resources, store), roster(store) {}

ListReading GameData::openListFile(const Path& file, const ReadOptions& options) {
    ListReading reading = readListFile(file, library.languages(), options);
    std::error_code error;
    const Path whole = std::filesystem::canonical(file, error);
    // Ids are stored as JSON, which holds nothing but UTF-8.
    reading.list.id =
        std::string(fileListPrefix) + text::encode(text::decode(pathText(error ? file : whole)));
    m_fileList = std::make_shared<const WordList>(std::move(reading.list));
    reading.list = {m_fileList->id, m_fileList->name, m_fileList->language};
    return reading;
}

SharedList GameData::list(const std::string& id) {
    if (!isFileList(id))
        return shelf.withId(id);
    if (!m_fileList || m_fileList->id != id) {
        try {
            openListFile(pathFrom(id.substr(fileListPrefix.size())), {});
        } catch (const FileError&) {
            return nullptr;
        }
    }
    return m_fileList;
}

std::shared_ptr<const Lexicon> GameData::lexicon(const std::string& listId, const std::string& language) {
    SharedList source = listId.empty() ? nullptr : list(listId);
    if (!source) {
        const std::vector<std::string> packs = library.packLanguages();
        const bool ownWords = language != english && std::ranges::find(packs, language) != packs.end();
        source = ownWords ? library.words(language) : library.dictionary();
    }
    if (!m_lexicon || &m_lexicon->list() != source.get())
        m_lexicon = std::make_shared<const Lexicon>(source);
    return m_lexicon;
}

Path GameData::exportFile(std::string_view name, std::string_view content) const {
    std::string safeName(name);
    std::ranges::replace_if(
        safeName,
        [](char byte) { return std::string_view("/\\:*?\"<>|").find(byte) != std::string_view::npos; }, '-');
    Path file = freePath(environment.documents / pathFrom(safeName));
    writeFile(file, content, Durability::SurvivesPowerCut);
    return file;
}

} // namespace hangman
