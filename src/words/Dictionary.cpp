#include "words/Dictionary.hpp"

#include "core/LanguageTag.hpp"
#include "core/Text.hpp"

#include <algorithm>

namespace hangman {
namespace {

// The two countries' spellings of a word differ in vowels, in doubled letters, and in c, s and z.
std::string skeletonOf(std::string_view word) {
    std::string skeleton;
    for (const char letter : text::fold(word))
        if (!text::isVowel(static_cast<unsigned char>(letter)) && letter != 'y')
            skeleton += letter == 'z' || letter == 'c' ? 's' : letter;
    skeleton.erase(std::unique(skeleton.begin(), skeleton.end()), skeleton.end());
    return skeleton;
}

} // namespace

std::vector<std::string> wordsIn(const Path& file) {
    const std::string lines = readFile(file);
    std::vector<std::string> words;
    for (const std::string_view line : text::split(lines, '\n'))
        if (!text::trim(line).empty())
            words.emplace_back(text::trim(line));
    return words;
}

bool hasDictionary(std::string_view language) {
    return sameLanguage(language, english);
}

std::vector<std::string> Dictionary::words(std::string_view language) const {
    std::vector<std::string> words = wordsIn(m_folder / "en.txt");
    const auto common = std::ssize(words);
    std::ranges::move(wordsIn(m_folder / (language == britishEnglish ? "en-GB.txt" : "en-US.txt")),
                      std::back_inserter(words));
    std::inplace_merge(words.begin(), words.begin() + common, words.end());
    return words;
}

std::vector<std::string> Dictionary::wordsOfBothCountries() const {
    std::vector<std::string> both = words(americanEnglish);
    std::ranges::move(wordsIn(m_folder / "en-GB.txt"), std::back_inserter(both));
    return both;
}

bool Dictionary::areTwoSpellings(std::string_view british, std::string_view american) {
    if (m_british.empty())
        for (std::string& word : wordsIn(m_folder / "en-GB.txt"))
            m_british.insert(std::move(word));
    return m_british.contains(text::fold(british)) && !m_british.contains(text::fold(american)) &&
           skeletonOf(british) == skeletonOf(american);
}

bool Dictionary::soundsLikeAnother(std::string_view word) {
    if (m_homophones.empty())
        for (const std::string& line : wordsIn(m_folder / "homophones.txt"))
            for (const std::string_view one :
                 text::split(std::string_view(line).substr(0, line.find('#')), ' '))
                m_homophones.emplace(one);
    return m_homophones.contains(text::fold(word));
}

} // namespace hangman
