#include "core/ChallengeCode.hpp"

#include "core/Error.hpp"
#include "core/Rng.hpp"
#include "core/Text.hpp"

#include <span>

namespace hangman {
namespace {

using Symbols = std::vector<unsigned>;

// Crockford's base 32, which leaves out I, L, O and U.
constexpr std::u32string_view codeDigits = U"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr unsigned radix = 32;
constexpr unsigned symbolBits = 5;
// The first symbol is the salt. Values from this one up are reserved for later formats.
constexpr unsigned saltCount = 16;
// This is a prime above the radix, so that any single wrong symbol or swap changes the sum.
constexpr unsigned checkModulus = 1021;
constexpr std::size_t checkLength = 2;
// A code is made of whole groups, so a dropped or doubled symbol is always detected.
constexpr std::size_t groupLength = 4;

constexpr std::u32string_view directCharacters = U"abcdefghijklmnopqrstuvwxyz \n";
constexpr unsigned capitalNext = 28;
constexpr unsigned shortEscape = 29;
constexpr unsigned longEscape = 30;
constexpr unsigned padding = 31;

constexpr unsigned escapeLength(unsigned escape) {
    return escape == shortEscape ? 3 : 5;
}

Symbols packText(std::u32string_view characters) {
    Symbols symbols;
    for (const char32_t character : characters) {
        if (const auto direct = directCharacters.find(character); direct != std::u32string_view::npos) {
            symbols.push_back(static_cast<unsigned>(direct));
        } else if (character >= U'A' && character <= U'Z') {
            symbols.insert(symbols.end(), {capitalNext, character - U'A'});
        } else {
            const unsigned escape =
                character >> (escapeLength(shortEscape) * symbolBits) == 0 ? shortEscape : longEscape;
            symbols.push_back(escape);
            for (unsigned i = 0; i < escapeLength(escape); ++i)
                symbols.push_back((character >> (i * symbolBits)) % radix);
        }
    }
    return symbols;
}

std::u32string unpackText(std::span<const unsigned> symbols) {
    std::size_t at = 0;
    const auto next = [&] { return at < symbols.size() ? symbols[at++] : padding; };
    std::u32string characters;
    for (unsigned symbol = next(); symbol != padding; symbol = next()) {
        if (symbol < directCharacters.size()) {
            characters += directCharacters[symbol];
        } else if (symbol == capitalNext) {
            characters += static_cast<char32_t>(U'A' + next());
        } else {
            char32_t character = 0;
            for (unsigned i = 0; i < escapeLength(symbol); ++i)
                character |= next() << (i * symbolBits);
            characters += character;
        }
    }
    return characters;
}

// Scrambling twice restores the symbols. It hides the word from a glance, but is not encryption.
void scramble(std::span<unsigned> symbols, unsigned salt) {
    Rng stream(salt);
    for (unsigned& symbol : symbols)
        symbol ^= static_cast<unsigned>(stream.below(radix));
}

unsigned checkSum(std::span<const unsigned> symbols) {
    std::size_t sum = 0;
    for (std::size_t i = 0; i < symbols.size(); ++i)
        sum += (symbols[i] + 1) * (i % (checkModulus - 1) + 1);
    return static_cast<unsigned>(sum % checkModulus);
}

Symbols readSymbols(std::string_view code) {
    Symbols symbols;
    for (const char32_t typed : text::decode(text::tidy(code))) {
        if (std::u32string_view(U" -‐‑–—").find(typed) != std::u32string_view::npos)
            continue;
        char32_t digit = text::upper(typed);
        if (const auto alike = std::u32string_view(U"OILU").find(digit); alike != std::u32string_view::npos)
            digit = std::u32string_view(U"011V")[alike];
        const auto value = codeDigits.find(digit);
        if (value == std::u32string_view::npos)
            throw Error(tr("A code has only letters and digits, and this one has “{character}”.",
                           {{"character", text::encode(typed)}}));
        symbols.push_back(static_cast<unsigned>(value));
    }
    return symbols;
}

} // namespace

std::string encodeChallenge(std::string_view word, std::string_view clue) {
    std::string content = tidyWord(word);
    if (const auto reason = whyUnplayable(content))
        throw Error(tr("That word cannot be played: {reason}.", {{"reason", *reason}}));
    if (const std::string tidyClue = text::tidy(clue); !tidyClue.empty()) {
        if (text::decode(tidyClue).size() > maxClueCharacters)
            throw Error(trn("A clue can have at most {count} character.",
                            "A clue can have at most {count} characters.", maxClueCharacters));
        content += '\n' + tidyClue;
    }

    const auto salt = static_cast<unsigned>((stableHash(content) >> 32U) % saltCount);
    Symbols symbols = packText(text::decode(content));
    while ((1 + symbols.size() + checkLength) % groupLength != 0)
        symbols.push_back(padding);
    scramble(symbols, salt);
    symbols.insert(symbols.begin(), salt);
    const unsigned check = checkSum(symbols);
    symbols.insert(symbols.end(), {check / radix, check % radix});

    std::string code;
    for (std::size_t i = 0; i < symbols.size(); ++i) {
        if (i > 0 && i % groupLength == 0)
            code += '-';
        code += static_cast<char>(codeDigits[symbols[i]]);
    }
    return code;
}

Entry decodeChallenge(std::string_view code) {
    Symbols symbols = readSymbols(code);
    if (symbols.empty() || symbols.size() % groupLength != 0)
        throw Error(tr("That code has too few or too many characters. Each group should have four."));
    const std::span body = std::span(symbols).first(symbols.size() - checkLength);
    if (checkSum(body) != symbols[body.size()] * radix + symbols.back())
        throw Error(tr("That code has a mistake in it. Check each character."));
    if (body.front() >= saltCount)
        throw Error(tr("That code was made by a newer version of Hangman."));

    scramble(body.subspan(1), body.front());
    const std::string content = text::encode(unpackText(body.subspan(1)));
    const auto parts = text::split(content, '\n');
    Entry entry{text::tidy(parts[0]),
                parts.size() > 1 ? text::shortened(text::tidy(parts[1]), maxClueCharacters) : "", ""};
    if (const auto reason = whyUnplayable(entry.word))
        throw Error(tr("The word in that code cannot be played: {reason}.", {{"reason", *reason}}));
    return entry;
}

} // namespace hangman
