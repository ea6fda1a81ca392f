#include "programs/DiskFaults.hpp"

#include <cerrno>
#include <cstddef>
#include <cstdlib>
#include <dlfcn.h>
#include <sys/stat.h>

namespace hangman::test {

DiskFaults& diskFaults() {
    static DiskFaults faults;
    return faults;
}

namespace {

bool strikes() {
    DiskFaults& faults = diskFaults();
    const int change = ++faults.changes;
    return faults.kind != DiskFaults::Kind::None &&
           (change == faults.at || (change > faults.at && faults.kind == DiskFaults::Kind::FailFromThenOn));
}

int failOrDie() {
    if (diskFaults().kind == DiskFaults::Kind::Kill)
        std::_Exit(DiskFaults::killedExitCode);
    errno = ENOSPC;
    return -1;
}

template <typename Value, typename... Arguments>
Value callReal(const char* name, Arguments... arguments) {
    return reinterpret_cast<Value (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
}

template <typename... Arguments>
int change(const char* name, Arguments... arguments) {
    return strikes() ? failOrDie() : callReal<int>(name, arguments...);
}

} // namespace
} // namespace hangman::test

using namespace hangman::test;

extern "C" {

// A write that is made to fail gets half-way, as on a disk that fills up.
long write(int file, const void* bytes, std::size_t count) {
    if (file <= 2 || !strikes())
        return callReal<long>("write", file, bytes, count);
    callReal<long>("write", file, bytes, count / 2);
    return failOrDie();
}

long writev(int file, const void* pieces, int count) {
    return file > 2 && strikes() ? failOrDie() : callReal<long>("writev", file, pieces, count);
}

int fsync(int file) {
    if (struct stat status{}; fstat(file, &status) == 0 && S_ISDIR(status.st_mode))
        ++diskFaults().foldersFlushedSinceRename;
    return change("fsync", file);
}

int rename(const char* from, const char* to) {
    diskFaults().foldersFlushedSinceRename = 0;
    return change("rename", from, to);
}

int remove(const char* path) {
    return change("remove", path);
}

int unlink(const char* path) {
    return change("unlink", path);
}

int unlinkat(int folder, const char* path, int flags) {
    return change("unlinkat", folder, path, flags);
}
}
