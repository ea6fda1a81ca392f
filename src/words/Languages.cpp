#include "words/Languages.hpp"

#include "core/Script.hpp"
#include "core/Text.hpp"
#include "storage/Json.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace hangman {
namespace {

std::u32string keysAt(const Fields& fields, const std::string& key) {
    std::string keys;
    fields.read(key, keys);
    return text::decode(keys);
}

} // namespace

Languages::Languages(const Path& file, const Path& moreLanguages) {
    readStrictly(file, [&](const Fields& root) {
        const Fields scripts = root.object("scripts");
        scripts.require({"latin", "cyrillic", "greek"});
        m_scriptKeys = {keysAt(scripts, "latin"), keysAt(scripts, "cyrillic"), keysAt(scripts, "greek")};
        read(root.object("languages"));
    });
    m_guessable = m_languages.size();
    readStrictly(moreLanguages, [&](const Fields& root) { read(root.object("languages")); });
}

void Languages::read(const Fields& languages) {
    for (const std::string& code : languages.keys()) {
        if (std::ranges::count(m_languages, code, &Language::code) > 0)
            continue;
        const Fields fields = languages.object(code);
        fields.require({"name", "keys"});
        Language language{code};
        fields.read("name", language.name);
        fields.read("also", language.englishName);
        language.keys = keysAt(fields, "keys");
        language.keyboard = keysAt(fields, "keyboard");
        language.twins = keysAt(fields, "twins");
        fields.read("other_codes", language.otherCodes);
        language.accents = keysAt(fields, "accents");
        fields.read("signs", language.signs);
        m_languages.push_back(std::move(language));
    }
}

const Language* Languages::find(std::string_view codeOrName) const {
    const std::string wanted = text::fold(codeOrName);
    const std::string code = baseLanguage(wanted);
    // A language's main code wins over the same code in another language's `otherCodes`.
    if (const auto exact = std::ranges::find(m_languages, code, &Language::code); exact != m_languages.end())
        return &*exact;
    const auto found = std::ranges::find_if(m_languages, [&](const Language& language) {
        return std::ranges::count(language.otherCodes, code) > 0 || text::fold(language.name) == wanted ||
               text::fold(language.englishName) == wanted;
    });
    return wanted.empty() || found == m_languages.end() ? nullptr : &*found;
}

std::string Languages::tagOf(std::string_view codeOrName) const {
    const Language* language = find(codeOrName);
    if (language == nullptr)
        return {};
    const std::string region = regionOf(codeOrName);
    // People write UK, but the standard says GB.
    return region.empty() ? language->code : language->code + '-' + (region == "UK" ? "GB" : region);
}

std::string Languages::nameOf(std::string_view tag) const {
    const Language* language = find(tag);
    if (language == nullptr)
        return {};
    const std::string kind =
        tag.find('@') != notFound ? std::string(tag.substr(tag.find('@') + 1)) : regionOf(tag);
    return kind.empty() ? language->name : language->name + " (" + (kind == "GB" ? "UK" : kind) + ')';
}

Phrase Languages::nameIfForeign(std::string_view tag, std::string_view menus) const {
    return sameLanguage(tag, menus) ? Phrase() : verbatim(nameOf(baseLanguage(tag)));
}

Alphabet Languages::alphabetFor(std::span<const Entry> entries, std::string_view language) const {
    std::array<std::size_t, 3> lettersByScript{};
    std::set<char32_t> letters;
    const auto take = [&](char32_t character, std::size_t times) {
        if (const auto script = times > 0 && text::isLetter(character) ? scriptOf(character) : std::nullopt) {
            lettersByScript.at(static_cast<std::size_t>(*script)) += times;
            letters.insert(character);
        }
    };
    // Most of a long list is in the first few blocks, which are counted before they are looked at.
    std::vector<std::size_t> counts(0x500);
    for (const Entry& entry : entries)
        for (const char32_t character : text::decode(entry.word))
            if (character < counts.size())
                ++counts[character];
            else
                take(character, 1);
    for (char32_t character = 0; character < counts.size(); ++character)
        take(character, counts[character]);
    const auto mainScript = std::ranges::max_element(lettersByScript) - lettersByScript.begin();

    const Language* named = find(language);
    const bool suits = named != nullptr && !named->keys.empty() &&
                       (letters.empty() || scriptOf(named->keys.front()) == static_cast<Script>(mainScript));
    std::u32string scriptKeys = m_scriptKeys.at(static_cast<std::size_t>(mainScript));
    // Unless a language says that æ is only a ligature, it is treated as the Nordic letter.
    if (letters.contains(U'æ') || letters.contains(U'Æ'))
        scriptKeys += U'æ';
    Alphabet alphabet = suits ? Alphabet(named->keys, named->twins) : Alphabet(scriptKeys);
    alphabet.cover(text::encode(std::u32string(letters.begin(), letters.end())));
    return alphabet;
}

Alphabet Languages::alphabetWithAccents(std::span<const Entry> entries, std::string_view language) const {
    const Alphabet plain = alphabetFor(entries, language);
    const Language* named = find(language);
    std::set<char32_t> letters;
    const auto take = [&](std::u32string_view characters) {
        for (const char32_t character : characters)
            if (const char32_t letter = plain.smallLetter(character);
                text::baseLetter(letter) != letter && !plain.has(letter) && plain.keyFor(letter))
                letters.insert(letter);
    };
    take(named != nullptr ? named->accents : U"");
    for (const Entry& entry : entries)
        take(text::decode(entry.word));
    return Alphabet(plain.keys() + std::u32string(letters.begin(), letters.end()), plain.twins());
}

std::vector<std::u32string> Languages::keyboardRows(const Alphabet& alphabet) const {
    const auto fit = [&](const Language& language) {
        const auto shared =
            std::ranges::count_if(language.keyboard, [&](char32_t key) { return alphabet.has(key); });
        return 2 * shared - std::ssize(language.keyboard);
    };
    std::u32string nearest;
    std::ptrdiff_t bestFit = 0;
    for (const Language& language : m_languages)
        if (fit(language) > bestFit) {
            bestFit = fit(language);
            nearest = language.keyboard;
        }

    std::vector<std::u32string> rows(3);
    std::size_t row = 0;
    for (const char32_t key : nearest) {
        if (key == U' ')
            row = std::min(row + 1, rows.size() - 1);
        else if (alphabet.has(key))
            rows[row] += key;
    }
    for (const char32_t key : alphabet.keys())
        if (nearest.find(key) == std::u32string::npos)
            *std::ranges::min_element(rows, {}, [](const std::u32string& keys) { return keys.size(); }) +=
                key;
    return rows;
}

} // namespace hangman
