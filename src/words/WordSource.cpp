#include "words/WordSource.hpp"

#include "core/Text.hpp"
#include "platform/System.hpp"
#include "storage/Json.hpp"

namespace hangman {

WordSource WordSource::inFile(const Path& file) {
    std::error_code error;
    const Path whole = std::filesystem::canonical(file, error);
    // The path is made valid UTF-8, since it is stored as JSON.
    return {Kind::File, text::encode(text::decode(pathText(error ? wholePath(file) : whole)))};
}

WordSource WordSource::fromStored(std::string_view stored) {
    for (const Kind kind : {Kind::File, Kind::ReadyMade, Kind::FirstWords})
        if (const std::string prefix = prefixes.of(kind); stored.starts_with(prefix))
            return {kind, std::string(stored.substr(prefix.size()))};
    return stored.empty() ? WordSource() : ownList(std::string(stored));
}

std::optional<Path> WordSource::file() const {
    return m_kind == Kind::File ? std::optional(pathFrom(m_place)) : std::nullopt;
}

std::string WordSource::stored() const {
    return prefixes.of(m_kind) + m_place;
}

WordSource readSource(const Fields& fields, const std::string& key) {
    std::string stored;
    fields.read(key, stored);
    return WordSource::fromStored(stored);
}

} // namespace hangman
