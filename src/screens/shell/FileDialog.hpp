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

// If the system has no file dialog, this function is empty or returns null.
using OpenFileDialog =
    std::function<std::unique_ptr<FileDialog>(const std::string& title, const Path& folder)>;

} // namespace hangman::screens
