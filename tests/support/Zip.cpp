#include "support/Zip.hpp"

#include "support/World.hpp"

#include <minizip/zip.h>

namespace hangman::test {

std::string zipOf(const std::map<std::string, std::string>& parts) {
    const TempFolder folder;
    const Path file = folder / "parts.zip";
    zipFile archive = zipOpen(pathText(file).c_str(), APPEND_STATUS_CREATE);
    for (const auto& [name, content] : parts) {
        const bool packed = content.size() > 100'000;
        zipOpenNewFileInZip(archive, name.c_str(), nullptr, nullptr, 0, nullptr, 0, nullptr,
                            packed ? Z_DEFLATED : 0, packed ? Z_BEST_SPEED : 0);
        zipWriteInFileInZip(archive, content.data(), static_cast<unsigned>(content.size()));
        zipCloseFileInZip(archive);
    }
    zipClose(archive, nullptr);
    return readFile(file);
}

} // namespace hangman::test
