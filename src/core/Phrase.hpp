#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace hangman {

struct Argument;
using Arguments = std::vector<Argument>;

// Text for the player that is not yet in any language. A Catalog turns it into a string. A string literal
// does not convert to a Phrase, so untranslated English cannot reach the player by accident.
struct Phrase {
    enum class Kind { Verbatim, Message, Plural, Number, Decimal, List };

    Kind kind = Kind::Verbatim;
    std::string text;       // Holds a message's English, or a list's separator.
    std::string_view other; // Holds a message's context, or its English plural.
    std::int64_t number = 0;
    Arguments arguments;

    bool empty() const;
};

// Fills a {name} in a message.
struct Argument {
    Argument(std::string_view called, Phrase phrase) : name(called), value(std::move(phrase)) {}
    Argument(std::string_view called, std::string_view text);
    template <std::integral Whole>
    Argument(std::string_view called, Whole whole)
        : name(called), value{Phrase::Kind::Number, {}, {}, static_cast<std::int64_t>(whole), {}} {}

    std::string_view name;
    Phrase value;
};

// Wraps text that is never translated, such as user input, a word in play or a path.
Phrase verbatim(std::string_view text);
// The number is shown with its thousands grouped.
template <std::integral Whole>
Phrase number(Whole value) {
    return Argument("", value).value;
}
// The number is shown with two decimal places.
Phrase decimal(double value);

// scripts/update-template collects the literals passed to tr(), trIn() and trn() for translators.
Phrase tr(const char* wording, Arguments arguments = {});
// Adds a context for translators, for English that is ambiguous or very short.
Phrase trIn(const char* context, const char* wording, Arguments arguments = {});
// Chooses the singular or plural form by `count`, which also fills {count}.
template <std::integral Whole>
Phrase trn(const char* one, const char* many, Whole count, Arguments arguments = {}) {
    arguments.emplace_back("count", count);
    return {Phrase::Kind::Plural, one, many, static_cast<std::int64_t>(count), std::move(arguments)};
}

// Translates a title from config/ or assets/. A user's own title is in no catalog, so it stays as it is.
Phrase titled(std::string_view wording);
// Joins whole sentences or items, and skips the empty ones.
Phrase joined(std::vector<Phrase> parts, std::string_view separator = " ");
// Joins names with commas.
Phrase listed(const std::vector<std::string>& names);

// The voice says a letter's name if it stands between these, so that "A" is not read as a word.
constexpr std::string_view letterStart = "⟨";
constexpr std::string_view letterEnd = "⟩";
// Returns the phrase for the voice, with each part that is a lone letter marked as one.
Phrase withLettersMarked(Phrase phrase);

// Shortens a list of phrases. The last one that is kept says how many were left out.
std::vector<Phrase> firstFew(std::vector<Phrase> phrases, std::size_t most);

} // namespace hangman
