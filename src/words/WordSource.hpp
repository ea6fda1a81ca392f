#pragma once

#include "core/Names.hpp"
#include "platform/Files.hpp"

#include <optional>

namespace hangman {

// Where words come from. Records and decks identify a list by this, so it survives a rename.
class WordSource {
public:
    // The default source is the built-in words.
    WordSource() = default;
    static WordSource ownList(std::string id) { return {Kind::Own, std::move(id)}; }
    // A list that comes with the game, and is played like a user's own.
    static WordSource readyMade(std::string id) { return {Kind::ReadyMade, std::move(id)}; }
    static WordSource firstWords(const std::string& language) { return {Kind::FirstWords, language}; }
    // A list that is played straight from its file.
    static WordSource inFile(const Path& file);
    static WordSource fromStored(std::string_view stored);

    bool builtIn() const { return m_kind == Kind::BuiltIn; }
    bool forBeginners() const { return m_kind == Kind::FirstWords; }
    // Whether it comes with the game, in which case its titles have translations.
    bool supplied() const { return m_kind != Kind::Own && m_kind != Kind::File; }
    std::optional<Path> file() const;
    // Returns the saved form: empty, an own list's id, or a prefix such as "file:" and a place.
    std::string stored() const;

    bool operator==(const WordSource&) const = default;

private:
    enum class Kind { BuiltIn, Own, File, ReadyMade, FirstWords };
    static constexpr Names<Kind, 5> prefixes{{"", "", "file:", "school:", "first-words:"}};

    WordSource(Kind kind, std::string place) : m_kind(kind), m_place(std::move(place)) {}

    Kind m_kind = Kind::BuiltIn;
    std::string m_place;
};

class Fields;
WordSource readSource(const Fields& fields, const std::string& key);

} // namespace hangman
