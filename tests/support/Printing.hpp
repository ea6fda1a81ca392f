#pragma once

#include "core/Text.hpp"
#include "players/RecordsJson.hpp"
#include "words/EntryJson.hpp"

#include <optional>

// These print the operands of a failed check. Catch.hpp includes this after Catch2 itself.
namespace Catch {

template <>
struct StringMaker<std::u32string> {
    static std::string convert(const std::u32string& value) { return hangman::text::encode(value); }
};

template <>
struct StringMaker<hangman::Json> {
    static std::string convert(const hangman::Json& value) { return value.dump(); }
};

template <>
struct StringMaker<hangman::Entry> {
    static std::string convert(const hangman::Entry& entry) { return hangman::entryJson(entry).dump(); }
};

template <>
struct StringMaker<hangman::Tally> {
    static std::string convert(const hangman::Tally& tally) {
        return std::to_string(tally.wins) + " won, " + std::to_string(tally.losses) + " lost, fewest " +
               std::to_string(tally.fewestGuesses.value_or(0));
    }
};

template <>
struct StringMaker<hangman::Records> {
    static std::string convert(const hangman::Records& records) {
        return hangman::recordsJson(records).dump();
    }
};

template <typename Value>
struct StringMaker<std::optional<Value>> {
    static std::string convert(const std::optional<Value>& value) {
        return value ? Detail::stringify(*value) : "nothing";
    }
};

} // namespace Catch
