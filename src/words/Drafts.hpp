#pragma once

#include "storage/HeldFiles.hpp"
#include "words/Pictures.hpp"
#include "words/TextKind.hpp"

namespace hangman {

// A list as it stands in the editor.
struct Draft {
    WordSource list;
    std::string basedOn; // It is the list's fingerprint when editing began, or empty for a new list.
    std::string name;
    std::string language;
    std::string content;
    PictureChoices pictures;
    std::optional<Accents> accents;
    TextKind kind = TextKind::Unknown;
};

// Stores text that has been typed but not yet saved as a list, so that it survives however the game ends.
class Drafts {
public:
    explicit Drafts(Store& store) : m_store(store), m_files(store, store.root() / "drafts") {}

    bool anyWaiting();
    // Takes over a draft that an earlier run left behind.
    std::optional<Draft> claim();
    void keep(const Draft& draft);
    void discard() { m_files.discard(); }

private:
    Store& m_store;
    HeldFiles m_files;
};

} // namespace hangman
