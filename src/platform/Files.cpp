#include "platform/Files.hpp"

#include "core/Error.hpp"
#include "core/Text.hpp"
#include "platform/System.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <thread>

namespace hangman {
namespace {

namespace fs = std::filesystem;

enum class Action { Read, Write, Move, Remove, MakeFolder };

// The system's messages are in English, so the usual causes have translated messages here.
Phrase describeCause(std::error_code cause) {
    const auto known = std::to_array<std::pair<std::errc, Phrase>>({
        {std::errc::no_such_file_or_directory, tr("No such file or directory")},
        {std::errc::permission_denied, tr("Permission denied")},
        {std::errc::no_space_on_device, tr("No space left on device")},
        {std::errc::read_only_file_system, tr("Read-only file system")},
        {std::errc::is_a_directory, tr("Is a directory")},
        {std::errc::not_a_directory, tr("Not a directory")},
    });
    for (const auto& [condition, phrase] : known)
        if (cause == condition)
            return phrase;
    return verbatim(cause.message());
}

[[noreturn]] void failOn(Action action, const Path& path, std::error_code cause) {
    const Arguments arguments{{"file", pathText(path)}, {"cause", describeCause(cause)}};
    const std::array sentences{
        tr("Cannot read {file}: {cause}.", arguments), tr("Cannot write {file}: {cause}.", arguments),
        tr("Cannot move {file}: {cause}.", arguments), tr("Cannot remove {file}: {cause}.", arguments),
        tr("Cannot make the folder {file}: {cause}.", arguments)};
    throw FileError(sentences.at(static_cast<std::size_t>(action)));
}

std::error_code lastError() {
    return {errno == 0 ? EIO : errno, std::generic_category()};
}

void flushFolderOf(const Path& path) {
    flushFolder(path.has_parent_path() ? path.parent_path() : ".");
}

void makeParent(const Path& path) {
    const Path parent = path.parent_path();
    std::error_code error;
    if (!path.has_relative_path() || parent.empty() || fs::is_directory(parent, error))
        return;
    makeParent(parent);
    fs::create_directory(parent, error);
    if (error)
        failOn(Action::MakeFolder, parent,
               error == std::errc::file_exists ? std::make_error_code(std::errc::not_a_directory) : error);
    flushFolderOf(parent);
}

// Retries a change, because on Windows a virus scanner or an indexer briefly locks each changed file.
template <typename Change>
std::error_code withRetries(Change change) {
    constexpr int tries = 6;
    std::error_code error;
    for (int tried = 1;; ++tried) {
        change(error);
        if (tried == tries || !isTransientFileError(error))
            return error;
        std::this_thread::sleep_for(std::chrono::milliseconds(1 << tried));
    }
}

template <typename Stream>
std::error_code openWithRetries(Stream& stream, const Path& path, std::ios::openmode mode) {
    return withRetries([&](std::error_code& error) {
        errno = 0;
        stream.open(path, std::ios::binary | mode);
        error = stream.is_open() ? std::error_code() : lastError();
    });
}

std::error_code writeBytes(const Path& path, std::string_view content, std::ios::openmode mode,
                           Durability durability) {
    std::ofstream out;
    if (const auto error = openWithRetries(out, path, mode))
        return error;
    out.write(content.data(), static_cast<std::streamsize>(content.size()));
    out.close();
    if (!out || (durability == Durability::SurvivesPowerCut && !flushToDisk(path)))
        return lastError();
    return {};
}

std::error_code renamePath(const Path& from, const Path& to) {
    return withRetries([&](std::error_code& error) { fs::rename(from, to, error); });
}

} // namespace

Path pathFrom(std::string_view utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

std::string pathText(const Path& path) {
    const std::u8string utf8 = path.u8string();
    return {utf8.begin(), utf8.end()};
}

bool pathExists(const Path& path) {
    std::error_code ignored;
    return fs::exists(path, ignored);
}

std::uintmax_t sizeOf(const Path& path) {
    std::error_code error;
    const auto size = fs::file_size(path, error);
    if (error && error != std::errc::no_such_file_or_directory && error != std::errc::not_a_directory)
        failOn(Action::Read, path, error);
    return error ? 0 : size;
}

std::vector<Path> listFolder(const Path& folder, std::string_view extension) {
    std::vector<Path> paths;
    std::error_code error;
    for (fs::directory_iterator it(folder, error), end; !error && it != end; it.increment(error))
        if (extension.empty() || text::fold(pathText(it->path().extension())) == extension)
            paths.push_back(it->path());
    std::ranges::sort(paths);
    return paths;
}

Path freePath(const Path& wanted) {
    Path path = wanted;
    for (int number = 2; pathExists(path); ++number)
        path.replace_filename(
            pathFrom(fmt::format("{} {}{}", pathText(wanted.stem()), number, pathText(wanted.extension()))));
    return path;
}

std::string safeFileName(std::string_view wanted) {
    constexpr std::size_t longestName = 200;
    std::u32string characters = text::decode(text::tidy(wanted));
    std::ranges::replace_if(
        characters,
        [](char32_t character) {
            return std::u32string_view(U"/\\:*?\"<>|").find(character) != std::u32string_view::npos;
        },
        U'-');
    // Characters are removed from the middle, so that the extension is kept.
    while (text::encode(characters).size() > longestName)
        characters.erase(characters.size() / 2, 1);
    const std::string name = text::encode(characters);
    const std::string stem = text::fold(name.substr(0, name.find('.')));
    const bool device = stem == "con" || stem == "prn" || stem == "aux" || stem == "nul" ||
                        (stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) &&
                         text::isDigit(static_cast<char32_t>(stem[3])));
    return device || stem.empty() || name.starts_with('-') ? '_' + name : name;
}

std::string readFile(const Path& path, std::uintmax_t from, std::size_t atMost) {
    std::error_code ignored;
    if (fs::is_directory(path, ignored))
        failOn(Action::Read, path, std::make_error_code(std::errc::is_a_directory));
    if (fs::is_fifo(path, ignored)) {
        if (auto content = readPipe(path, atMost))
            return std::move(*content);
        throw FileError(tr("Cannot read {file}: it is a pipe, and nothing is coming through it.",
                           {{"file", pathText(path)}}));
    }
    std::ifstream in;
    if (const auto error = openWithRetries(in, path, std::ios::in))
        failOn(Action::Read, path, error);
    if (from > 0)
        in.seekg(static_cast<std::streamoff>(from));
    // The file is read in pieces, since a device has no size.
    std::string content;
    std::array<char, 16384> piece{};
    while (in && content.size() < atMost) {
        in.read(piece.data(), static_cast<std::streamsize>(std::min(piece.size(), atMost - content.size())));
        content.append(piece.data(), static_cast<std::size_t>(in.gcount()));
    }
    if (in.bad())
        failOn(Action::Read, path, lastError());
    return content;
}

void writeFile(const Path& path, std::string_view content, Durability durability) {
    makeParent(path);
    Path temporary = path;
    temporary += fmt::format(".{}.tmp", processId());
    std::error_code error = writeBytes(temporary, content, std::ios::trunc, durability);
    if (!error)
        error = renamePath(temporary, path);
    if (error) {
        std::error_code ignored;
        fs::remove(temporary, ignored);
        failOn(Action::Write, path, error);
    }
    if (durability == Durability::SurvivesPowerCut)
        flushFolderOf(path);
}

void appendToFile(const Path& path, std::string_view content) {
    makeParent(path);
    const auto sizeBefore = sizeOf(path);
    if (const auto error = writeBytes(path, content, std::ios::app, Durability::SurvivesPowerCut)) {
        std::error_code ignored;
        fs::resize_file(path, sizeBefore, ignored);
        failOn(Action::Write, path, error);
    }
    if (sizeBefore == 0)
        flushFolderOf(path);
}

void makeFolder(const Path& folder) {
    makeParent(folder / "inside");
}

void moveFile(const Path& from, const Path& to) {
    makeParent(to);
    if (const auto error = renamePath(from, to))
        failOn(Action::Move, from, error);
    flushFolderOf(to);
    flushFolderOf(from);
}

void removePath(const Path& path) {
    if (!pathExists(path))
        return;
    if (const auto error = withRetries([&](std::error_code& failure) { fs::remove_all(path, failure); }))
        failOn(Action::Remove, path, error);
}

} // namespace hangman
