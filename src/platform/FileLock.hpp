#pragma once

#include "platform/Files.hpp"

#include <memory>
#include <optional>

namespace hangman {

// Held against other processes until it is destroyed or its process dies.
// Where no lock can be made (a read-only folder) it holds nothing, and play goes on.
class FileLock {
public:
    FileLock() = default;
    static FileLock wait(const Path& path);
    // Empty if another holder has it.
    static std::optional<FileLock> tryTake(const Path& path);

private:
    enum class Patience { Wait, GiveUp };

    // Each system has its own of these three.
    struct OpenFile;
    struct Closer {
        void operator()(OpenFile* file) const;
    };
    bool take(const Path& path, Patience patience);

    std::unique_ptr<OpenFile, Closer> m_file;
};

} // namespace hangman
