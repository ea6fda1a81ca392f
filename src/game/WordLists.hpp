#pragma once

#include "coach/Lexicon.hpp"
#include "import/ListReader.hpp"
#include "words/OwnLists.hpp"

namespace hangman {

// Finds the words of any source: built in, ready-made, an own list or a file.
class WordLists {
public:
    WordLists(Library& builtIn, OwnLists& own) : library(builtIn), ownLists(own) {}

    // Reads a list to play straight from its file, and keeps it for list(). Throws FileError.
    ListReading openFile(const Path& file, const ReadOptions& options);
    // Returns null for the built-in words, and for a list that is gone.
    SharedList list(const WordSource& source, const ReadOptions& ifInFile = {});
    // Returns the own list of this name, or else the ready-made one, or else null.
    SharedList named(std::string_view name, const std::string& language);
    // Returns every list that can have results, except for lists played from files.
    std::vector<SharedList> allLists();
    // Returns the options that this list was read with, if it is played straight from its file.
    ReadOptions readingOf(const WordSource& source) const;
    // Returns the file being played, if its encoding had to be guessed.
    std::optional<Path> fileWithGuessedEncoding() const {
        return m_encodingGuessed ? m_fileList->source.file() : std::nullopt;
    }
    // Returns the words that the solver knows for this list, or else for this language.
    std::shared_ptr<const Lexicon> lexicon(const WordSource& source, const std::string& language,
                                           const ReadOptions& ifInFile = {});

    Library& library;
    OwnLists& ownLists;

private:
    SharedList m_fileList;
    ReadOptions m_fileReading;
    bool m_encodingGuessed = false;
    std::shared_ptr<const Lexicon> m_lexicon;
};

} // namespace hangman
