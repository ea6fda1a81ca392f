#pragma once

#include "platform/Files.hpp"
#include "platform/Region.hpp"
#include "storage/Csv.hpp"

#include <functional>

namespace hangman {

// The user's own folder, where exports go and the search for a file starts.
struct Documents {
    Path folder;
    CsvSeparator csvSeparator = CsvSeparator::Comma;
    Paper paper = Paper::A4;
    std::function<void(const Path&)> view = [](const Path&) {};

    // Always creates a new file, and returns its path. Throws FileError.
    Path save(std::string_view title, std::string_view extension, std::string_view content) const {
        Path file = freePath(folder / pathFrom(safeFileName(std::string(title).append(extension))));
        writeFile(file, content, Durability::SurvivesPowerCut);
        return file;
    }

    Path saveCsv(std::string_view title, const Table& table) const {
        return save(title, ".csv", csvText(table, csvSeparator));
    }
};

} // namespace hangman
