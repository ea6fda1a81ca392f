#pragma once

#include "coach/Solver.hpp"
#include "support/Tester.hpp"

#include <initializer_list>

// Each of these helpers sends several inputs in a row.
namespace hangman::test {

inline void clickAll(Tester& t, std::initializer_list<const char*> labels) {
    for (const char* label : labels)
        t.click(label);
}

inline void useAll(Tester& t, std::initializer_list<const char*> ids) {
    for (const char* id : ids)
        t.use({id});
}

inline void solveByGuessWord(Tester& t) {
    t.type('\n' + t.round().secret().word + '\n');
}

// Answers "I'll guess yours" truthfully until it guesses a whole word. Returns how many letters it asked.
inline int answerFor(Tester& t, std::u32string_view word) {
    const auto lexicon = t.data->wordLists.lexicon({}, "en");
    Position position{blankPattern(word), {}, {}, 6};
    int letters = 0;
    for (t.settle(); t.has({"answer"}); t.settle(), ++letters) {
        const char32_t key = advise(*lexicon, position).letter.value();
        for (std::size_t place = 0; place < word.size(); ++place)
            if (word[place] == key)
                t.use({"place", place});
        position.answer(key, word);
        t.use({"answer"});
    }
    return letters;
}

} // namespace hangman::test
