#pragma once

#include "platform/Files.hpp"

#include <memory>
#include <optional>

namespace hangman {

// A lock between processes, held until it is destroyed or its process dies. Where no lock can be made, as in
// a read-only folder, it holds nothing and the game carries on.
class FileLock {
public:
    FileLock() = default;
    static FileLock wait(const Path& path);
    // Returns nothing if the lock is already held.
    static std::optional<FileLock> tryTake(const Path& path);

private:
    enum class Patience { Wait, GiveUp };

    // Each operating system has its own definition of these three.
    struct OpenFile;
    struct Closer {
        void operator()(OpenFile* file) const;
    };
    bool take(const Path& path, Patience patience);

    std::unique_ptr<OpenFile, Closer> m_file;
};

} // namespace hangman
