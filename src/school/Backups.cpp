#include "school/Backups.hpp"

#include "core/Task.hpp"
#include "core/Text.hpp"
#include "school/SealedFile.hpp"
#include "storage/Encoding.hpp"

#include <algorithm>
#include <array>

namespace hangman {
namespace {

namespace fs = std::filesystem;

constexpr int backupVersion = 1;
constexpr std::size_t maxBackupBytes = std::size_t{1} << 30U;
// A restore replaces all of these folders, and those of these files that the backup has. So it never turns
// the PIN off.
constexpr std::array backedUpFolders{"players", "classes", "lists", "rules", "homework", "backups", "bin"};
constexpr std::array backedUpFiles{"teacher.json", "settings.json", "current-player.json"};

// Each file's text, by its path within the data folder.
using Snapshot = std::map<std::string, std::string>;

Snapshot snapshotOf(const Path& root) {
    Snapshot files;
    const auto add = [&](const Path& file) {
        Task::stopIfAsked();
        const std::string bytes = readFile(file);
        const std::u8string name = file.lexically_relative(root).generic_u8string();
        files[{name.begin(), name.end()}] =
            text::isUtf8(bytes) ? bytes
                                : decodeText(bytes, isUnicode(bytes) ? encodingOf(bytes) : "Windows-1252");
    };
    for (const char* name : backedUpFiles)
        if (pathExists(root / name))
            add(root / name);
    for (const char* name : backedUpFolders) {
        std::error_code error;
        for (fs::recursive_directory_iterator it(root / name, error), end; !error && it != end;
             it.increment(error))
            if (const Path& path = it->path(); it->is_regular_file(error) && path.filename() != "lock" &&
                                               path.extension() != ".lock" && path.extension() != ".tmp")
                add(path);
        if (error && pathExists(root / name))
            throw FileError(tr("Cannot read {file}: {cause}.",
                               {{"file", pathText(root / name)}, {"cause", error.message()}}));
    }
    return files;
}

std::string textOf(const Snapshot& files) {
    Json items = Json::array();
    for (const auto& [path, content] : files)
        items.push_back({{"path", path}, {"text", content}});
    return sealed("backup", backupVersion, {{"files", std::move(items)}});
}

// A path that could lead out of the data folder is not the game's.
bool belongsInBackup(const std::string& path) {
    const std::vector<std::string_view> parts = text::split(path, '/');
    const auto isPlain = [](std::string_view part) {
        return !part.empty() && part != "." && part != ".." &&
               part.find_first_of(std::string_view("\\:\0", 3)) == notFound;
    };
    return std::ranges::all_of(parts, isPlain) &&
           (parts.size() == 1 ? std::ranges::count(backedUpFiles, parts[0])
                              : std::ranges::count(backedUpFolders, parts[0])) > 0;
}

Snapshot readBackup(const Path& file) {
    const Phrase foreign = tr("it is not a Hangman backup");
    if (sizeOf(file) > maxBackupBytes)
        throw unusable(file.filename(), foreign);
    const std::string bytes = readFile(file, 0, maxBackupBytes);
    try {
        const Unsealed backup = unseal(bytes, {"backup"}, backupVersion, foreign);
        Fields::Faults faults;
        const Fields fields(backup.content, faults);
        fields.require({"files"});
        Snapshot files;
        fields.forEach("files", [&](const Fields& item) {
            std::string path;
            item.read("path", path);
            item.read("text", files[path]);
            if (!belongsInBackup(path))
                faults.push_back(foreign);
        });
        if (!faults.empty())
            throw Error(faults.front());
        return files;
    } catch (const Error& error) {
        throw unusable(file.filename(), error.reason());
    }
}

// Once restoring/ exists it is whole, and each part moves into place in one step. So this can be repeated.
void finishRestore(const Path& root) {
    const Path restoring = root / "restoring";
    if (!pathExists(restoring))
        return;
    for (const Path& part : listFolder(restoring)) {
        removePath(root / part.filename());
        moveFile(part, root / part.filename());
    }
    removePath(restoring);
}

void replaceData(const Path& root, const Snapshot& files) {
    const Path unpacking = root / "unpacking";
    removePath(unpacking);
    Task task(files.size());
    for (const auto& [path, content] : files) {
        writeFile(unpacking / pathFrom(path), content, Durability::SurvivesPowerCut);
        task.finishStep();
    }
    for (const char* name : backedUpFolders)
        makeFolder(unpacking / name);
    moveFile(unpacking, root / "restoring");
    finishRestore(root);
}

} // namespace

Backups::Backups(Store& store) : m_store(store) {
    if (!pathExists(store.root() / "restoring") && !pathExists(store.root() / "unpacking"))
        return;
    const FileLock lock = store.lock(store.root() / "restore.lock");
    finishRestore(store.root());
    removePath(store.root() / "unpacking");
}

std::string Backups::textOfBackup() const {
    requireSaved(m_store);
    return textOf(snapshotOf(m_store.root()));
}

Path Backups::restore(const Path& file, Date today) const {
    const Snapshot files = readBackup(file);
    const FileLock lock = m_store.lock(m_store.root() / "restore.lock");
    finishRestore(m_store.root());
    Path kept = freePath(keptFolder() / pathFrom(isoDate(today).append(backupExtension)));
    writeFile(kept, textOfBackup(), Durability::SurvivesPowerCut);
    replaceData(m_store.root(), files);
    return kept;
}

void Backups::copyTo(const Path& shared) const {
    if (!holdsData(shared))
        replaceData(shared, snapshotOf(m_store.root()));
}

void Backups::forget(const std::string& playerId) const {
    for (const Path& kept : listFolder(keptFolder())) {
        // A kill can leave half a file, which is of no use and may hold the player.
        if (kept.extension() != backupExtension) {
            removePath(kept);
            continue;
        }
        Snapshot files = readBackup(kept);
        const auto isTheirs = [&](const auto& item) {
            const std::string_view path =
                std::string_view(item.first).substr(item.first.starts_with("bin/") ? 4 : 0);
            return path.starts_with("players/" + playerId + '/') ||
                   path.starts_with("players/" + playerId + ' ');
        };
        if (std::erase_if(files, isTheirs) > 0)
            writeFile(kept, textOf(files), Durability::SurvivesPowerCut);
    }
}

Path sharedFolderIn(const Path& chosen) {
    const Path name = "Hangman data";
    return chosen.filename() == name || pathExists(chosen / "current-player.json") ? chosen : chosen / name;
}

bool holdsData(const Path& folder) {
    return pathExists(folder / "restoring") ||
           std::ranges::any_of(backedUpFolders, [&](const char* name) { return pathExists(folder / name); });
}

} // namespace hangman
