#include "core/Text.hpp"

#include "core/Emoji.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

namespace hangman::text {
namespace {

constexpr char32_t firstNonAscii = 0x80;

utf8proc_int32_t codePoint(char32_t character) {
    return static_cast<utf8proc_int32_t>(character);
}

bool isPlainAscii(std::string_view bytes) {
    // A loop with no early exit can be vectorised.
    bool other = false;
    for (const char byte : bytes)
        other |= byte < ' ' || byte > '~';
    return !other;
}

bool isSpace(char32_t character) {
    const auto category = utf8proc_category(codePoint(character));
    return (character >= U'\t' && character <= U'\r') ||
           (category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_ZP);
}

// Returns the length of the first character, or 0 if it is not UTF-8.
std::size_t readCharacter(std::string_view bytes, char32_t& character) {
    character = static_cast<unsigned char>(bytes.front());
    if (character < firstNonAscii)
        return 1;
    utf8proc_int32_t value = 0;
    const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(bytes.data()),
                                         static_cast<utf8proc_ssize_t>(bytes.size()), &value);
    character = length > 0 ? static_cast<char32_t>(value) : replacement;
    return length > 0 ? static_cast<std::size_t>(length) : 0;
}

// The text is UTF-8, so only a lack of memory can make this fail.
std::string normalised(std::string_view text, int options) {
    utf8proc_uint8_t* mapped = nullptr;
    const auto length = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text),
                                     &mapped, static_cast<utf8proc_option_t>(options | UTF8PROC_STABLE));
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(mapped, std::free);
    if (length < 0)
        throw std::bad_alloc();
    return {mapped, mapped + length};
}

// Turns all white space into plain spaces, and drops invisible characters outside emoji.
std::string visibleText(std::string_view bytes) {
    const std::u32string characters = decode(bytes);
    std::u32string visible;
    for (std::size_t at = 0, emojiEnd = 0; at < characters.size(); ++at) {
        const char32_t character = characters[at];
        if (at >= emojiEnd)
            emojiEnd = at + emojiLength(std::u32string_view(characters).substr(at));
        if (isSpace(character))
            visible += U' ';
        // Text copied from a PDF holds ligatures such as ﬁ, which are two letters to a player.
        else if (character >= U'\uFB00' && character <= U'\uFB06')
            visible += decode(normalised(encode(character), UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT));
        else if (at < emojiEnd || !isInvisible(character))
            visible += character;
    }
    return encode(visible);
}

} // namespace

bool isUtf8(std::string_view bytes) {
    char32_t character = 0;
    for (std::size_t length = 1; length > 0; bytes.remove_prefix(length)) {
        bytes.remove_prefix(
            static_cast<std::size_t>(std::ranges::find_if_not(bytes, isAscii) - bytes.begin()));
        if (bytes.empty())
            return true;
        length = readCharacter(bytes, character);
    }
    return false;
}

std::u32string decode(std::string_view bytes) {
    std::u32string characters(bytes.size(), 0);
    std::size_t count = 0;
    for (; !bytes.empty(); ++count)
        bytes.remove_prefix(std::max<std::size_t>(1, readCharacter(bytes, characters[count])));
    characters.resize(count);
    return characters;
}

std::string encode(std::u32string_view characters) {
    std::string bytes;
    bytes.reserve(characters.size());
    for (const char32_t character : characters) {
        if (character < firstNonAscii) {
            bytes += static_cast<char>(character);
            continue;
        }
        std::array<utf8proc_uint8_t, 4> buffer{};
        const bool valid = utf8proc_codepoint_valid(codePoint(character));
        const auto length = utf8proc_encode_char(codePoint(valid ? character : replacement), buffer.data());
        bytes.append(buffer.begin(), buffer.begin() + length);
    }
    return bytes;
}

std::string encode(char32_t character) {
    return encode(std::u32string_view(&character, 1));
}

bool isLetter(char32_t character) {
    if (character < firstNonAscii)
        return isAsciiLetter(static_cast<char>(character));
    if (character == U'ª' || character == U'º')
        return false;
    const auto category = utf8proc_category(codePoint(character));
    return category == UTF8PROC_CATEGORY_LU || category == UTF8PROC_CATEGORY_LL ||
           category == UTF8PROC_CATEGORY_LT || category == UTF8PROC_CATEGORY_LO;
}

bool isMark(char32_t character) {
    if (character < firstNonAscii)
        return false;
    const auto category = utf8proc_category(codePoint(character));
    return category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_ME;
}

bool isInvisible(char32_t character) {
    const auto category = utf8proc_category(codePoint(character));
    const bool variationSelector = character >= U'\uFE00' && character <= U'\uFE0F';
    return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_CF || variationSelector;
}

bool hasDigit(std::string_view text) {
    return text.find_first_of("0123456789") != notFound;
}

char32_t lower(char32_t character) {
    if (character < firstNonAscii)
        return character >= U'A' && character <= U'Z' ? character + (U'a' - U'A') : character;
    if (character == U'ı')
        return character;
    // Converting to a capital first makes both Greek sigmas the same letter.
    return static_cast<char32_t>(utf8proc_tolower(utf8proc_toupper(codePoint(character))));
}

char32_t upper(char32_t character) {
    // ß stays small, because the capital ẞ is too easily read as a B.
    return character == U'ß' ? character : static_cast<char32_t>(utf8proc_toupper(codePoint(character)));
}

char32_t baseLetter(char32_t letter) {
    if (letter < firstNonAscii)
        return letter;
    std::array<utf8proc_int32_t, 8> parts{codePoint(letter)};
    utf8proc_decompose_char(codePoint(letter), parts.data(), parts.size(), UTF8PROC_DECOMPOSE, nullptr);
    return static_cast<char32_t>(parts.front());
}

bool isVowel(char32_t letter) {
    constexpr std::u32string_view vowels = U"aeiouæøıаеиоуыэюяієαεηιουω";
    return lower(letter) != U'й' && vowels.find(baseLetter(lower(letter))) != notFound;
}

std::u32string_view halvesOfLigature(char32_t character) {
    constexpr std::u32string_view ligatures = U"œŒæÆĳĲ";
    constexpr std::u32string_view halves = U"oeOEaeAEijIJ";
    const auto at = character < firstNonAscii ? std::u32string_view::npos : ligatures.find(character);
    return at == std::u32string_view::npos ? U"" : halves.substr(2 * at, 2);
}

std::string_view trim(std::string_view text) {
    const auto isBlank = [](char byte) {
        return byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n';
    };
    while (!text.empty() && isBlank(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isBlank(text.back()))
        text.remove_suffix(1);
    return text;
}

std::string withPlainLineEnds(std::string_view text) {
    constexpr std::string_view byteOrderMark = "\uFEFF";
    text.remove_prefix(text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
    std::string plain;
    plain.reserve(text.size());
    for (std::size_t end = text.find('\r'); end != notFound; end = text.find('\r')) {
        plain += text.substr(0, end);
        text.remove_prefix(end + 1);
        if (!text.starts_with('\n') && !text.starts_with("\r\n"))
            plain += '\n';
    }
    plain += text;
    return plain;
}

std::string tidy(std::string_view text) {
    std::string result(isPlainAscii(text)
                           ? std::string(trim(text))
                           : std::string(trim(normalised(visibleText(text), UTF8PROC_COMPOSE))));
    const auto bothSpaces = [](char left, char right) { return left == ' ' && right == ' '; };
    result.erase(std::unique(result.begin(), result.end(), bothSpaces), result.end());
    return result;
}

std::string fold(std::string_view text) {
    std::string tidied = tidy(text);
    if (isPlainAscii(tidied)) {
        for (char& byte : tidied)
            byte = byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
        return tidied;
    }
    std::u32string characters = decode(tidied);
    for (char32_t& character : characters)
        character = character == U'’' ? U'\'' : lower(character);
    return encode(characters);
}

std::string bareLetters(std::string_view text) {
    std::u32string letters;
    for (const char32_t character : decode(text))
        if (isLetter(character))
            letters += baseLetter(lower(character));
    return encode(letters);
}

std::string withControlsReplaced(std::string_view text, std::u32string_view allowed) {
    std::u32string characters = decode(text);
    for (char32_t& character : characters) {
        const bool control = character < U' ' || (character >= 0x7F && character < 0xA0);
        const bool turnsText =
            (character >= 0x202A && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);
        if ((control || turnsText) && allowed.find(character) == std::u32string_view::npos)
            character = replacement;
    }
    return encode(characters);
}

std::string sortKey(std::string_view name) {
    // Unicode gives these no base letter.
    constexpr std::u32string_view special = U"łøđðħıßæœþ";
    constexpr std::u32string_view plain = U"loddhisaot";
    std::u32string key = decode(fold(name));
    for (char32_t& character : key) {
        const auto at = special.find(character);
        character = at == notFound ? baseLetter(character) : plain[at];
    }
    return encode(key);
}

std::string capitalised(std::string_view text) {
    std::u32string characters = decode(text);
    if (!characters.empty())
        characters.front() = upper(characters.front());
    return encode(characters);
}

std::string shortened(std::string_view text, std::size_t maxCharacters) {
    constexpr std::size_t longestCharacter = 4;
    const std::u32string characters = decode(text.substr(0, (maxCharacters + 1) * longestCharacter));
    if (characters.size() <= maxCharacters)
        return encode(characters);
    return encode(characters.substr(0, maxCharacters - 1)) + "…";
}

std::string inQuotes(std::string_view text) {
    std::string quoted = "\"";
    for (const char byte : text)
        quoted.append(byte == '"' ? 2 : 1, byte);
    return quoted + '"';
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (auto end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
    std::string result;
    for (const std::string& part : parts) {
        if (&part != &parts.front())
            result += separator;
        result += part;
    }
    return result;
}

} // namespace hangman::text
