#pragma once

#include "support/Steps.hpp"

namespace hangman::test {

// Makes a class on a computer that only teachers use, and leaves a pasted list ready to be set.
inline void makeClassAndPaste(Tester& t, const std::string& names, const std::string& words) {
    t.launch();
    t.clipboard = names;
    clickAll(t, {"Menu", "Lists and classes", "Classes", "New class", "Paste", "Make the class", "No",
                 "Paste a new list"});
    t.clipboard = words;
    clickAll(t, {"Paste", "Save and set it"});
}

inline void startAs(Tester& t, const std::string& pupil) {
    t.click(pupil);
    t.click("Yes, it’s me");
}

// Returns the text of the one file of this kind that was saved, and removes it.
inline std::string takeSavedFile(Tester& t, std::string_view extension) {
    const std::vector<Path> files = listFolder(t.folder / "documents", extension);
    if (files.size() != 1)
        throw std::runtime_error("There should be one such file.");
    std::string content = readFile(files[0]);
    removePath(files[0]);
    return content;
}

} // namespace hangman::test
