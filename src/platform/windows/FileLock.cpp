#include "platform/FileLock.hpp"

#include <windows.h>

namespace hangman {

struct FileLock::OpenFile {
    HANDLE handle;
};

void FileLock::Closer::operator()(OpenFile* file) const {
    // Closing the handle alone may not free the lock at once.
    UnlockFile(file->handle, 0, 0, 1, 0);
    CloseHandle(file->handle);
    delete file;
}

bool FileLock::take(const Path& path, Patience patience) {
    HANDLE handle = CreateFileW(path.c_str(), GENERIC_READ | GENERIC_WRITE,
                                FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, OPEN_ALWAYS,
                                FILE_ATTRIBUTE_NORMAL, nullptr);
    if (handle == INVALID_HANDLE_VALUE)
        return true;
    m_file.reset(new OpenFile{handle});
    OVERLAPPED start{};
    const DWORD flags =
        LOCKFILE_EXCLUSIVE_LOCK | (patience == Patience::Wait ? 0 : LOCKFILE_FAIL_IMMEDIATELY);
    return LockFileEx(handle, flags, 0, 1, 0, &start) != 0 || GetLastError() != ERROR_LOCK_VIOLATION;
}

} // namespace hangman
