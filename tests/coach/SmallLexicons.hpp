#pragma once

#include "coach/Lexicon.hpp"
#include "support/Catch.hpp"

#include <set>

namespace hangman::test {

inline const Alphabet latin(U"abcdefghijklmnopqrstuvwxyz");

inline Lexicon lexiconOf(const std::set<std::string>& words) {
    WordList list{WordSource::ownList("test"), "Test", "", latin};
    for (const std::string& word : words)
        list.entries.push_back({word, "", ""});
    return Lexicon(std::make_shared<const WordList>(std::move(list)));
}

inline std::string anyWord(int length) {
    std::string word;
    for (; length > 0; --length)
        word += anyOf(std::string_view("abcdefg"));
    return word;
}

inline std::set<std::string> anyWords(int length) {
    std::set<std::string> words;
    for (int count = anyFrom(2, 14); count > 0; --count)
        words.insert(anyWord(length));
    return words;
}

} // namespace hangman::test
