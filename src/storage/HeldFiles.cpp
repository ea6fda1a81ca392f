#include "storage/HeldFiles.hpp"

namespace hangman {
namespace {

Path lockOf(Path file) {
    return file.replace_extension(".lock");
}

} // namespace

void HeldFiles::scan(const std::function<void(const Path&)>& visit) {
    if (m_store.list(m_folder, ".json").empty())
        return;
    // Copies of the game take turns, or one would skip a file that another had locked only to read.
    const FileLock looking = m_store.lock(m_folder / "lock");
    for (const Path& path : m_store.list(m_folder, ".json"))
        visit(path);
}

void HeldFiles::visitUnheld(const std::function<Verdict(const Path&)>& visit) {
    scan([&](const Path& path) {
        auto lock = FileLock::tryTake(lockOf(path));
        if (!lock)
            return;
        std::optional<Held> held = Held{path, std::move(*lock)};
        if (visit(path) == Verdict::Take)
            std::swap(held, m_held);
        letGo(held);
    });
}

void HeldFiles::visitHeldElsewhere(const std::function<void(const Path&)>& visit) {
    scan([&](const Path& path) {
        if ((!m_held || path != m_held->file) && !FileLock::tryTake(lockOf(path)))
            visit(path);
    });
}

Path HeldFiles::file(const std::string& nameIfNew) {
    if (!m_held) {
        const Path path = m_folder / pathFrom(nameIfNew + ".json");
        m_held = Held{path, m_store.lock(lockOf(path))};
    }
    return m_held->file;
}

// The lock file is kept while its document exists. Removing it could let two copies lock different files.
void HeldFiles::letGo(std::optional<Held>& held) const {
    if (!held)
        return;
    const Path path = held->file;
    held.reset();
    std::error_code ignored;
    if (!pathExists(path))
        std::filesystem::remove(lockOf(path), ignored);
}

void HeldFiles::discard() {
    if (m_held)
        m_store.remove(m_held->file);
    release();
}

} // namespace hangman
