#pragma once

#include "platform/Files.hpp"

#include <functional>
#include <memory>

namespace hangman::screens {

// The system's own dialog for choosing a file, which closes when this is destroyed.
class FileDialog {
public:
    enum class State { Open, Chosen, Cancelled, Failed };

    FileDialog() = default;
    FileDialog(const FileDialog&) = delete;
    FileDialog& operator=(const FileDialog&) = delete;
    virtual ~FileDialog() = default;

    virtual State poll() = 0;
    virtual Path chosen() const = 0;
};

// This never returns null: a dialog that cannot open polls as Failed. If it is empty, the game's own browser
// is used.
using OpenFileDialog =
    std::function<std::unique_ptr<FileDialog>(const std::string& title, const Path& folder)>;

} // namespace hangman::screens
