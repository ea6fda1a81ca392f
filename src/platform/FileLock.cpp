#include "platform/FileLock.hpp"

namespace hangman {
namespace {

const Path& withItsFolderMade(const Path& path) {
    std::error_code ignored;
    std::filesystem::create_directories(path.parent_path(), ignored);
    return path;
}

} // namespace

FileLock FileLock::wait(const Path& path) {
    FileLock lock;
    lock.take(withItsFolderMade(path), Patience::Wait);
    return lock;
}

std::optional<FileLock> FileLock::tryTake(const Path& path) {
    FileLock lock;
    return lock.take(withItsFolderMade(path), Patience::GiveUp) ? std::optional(std::move(lock))
                                                                : std::nullopt;
}

} // namespace hangman
