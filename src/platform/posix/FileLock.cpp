#include "platform/FileLock.hpp"

#include <cerrno>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace hangman {

struct FileLock::OpenFile {
    int descriptor;
};

void FileLock::Closer::operator()(OpenFile* file) const {
    close(file->descriptor);
    delete file;
}

bool FileLock::take(const Path& path, Patience patience) {
    const int descriptor = open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (descriptor < 0)
        return true;
    m_file.reset(new OpenFile{descriptor});
    while (flock(descriptor, patience == Patience::Wait ? LOCK_EX : LOCK_EX | LOCK_NB) != 0)
        if (errno != EINTR)
            return errno != EWOULDBLOCK;
    return true;
}

} // namespace hangman
