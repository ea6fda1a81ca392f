#pragma once

#include "coach/Lexicon.hpp"
#include "import/ListReader.hpp"
#include "words/OwnLists.hpp"

namespace hangman {

// Finds the words of any source: built in, ready-made, on the shelf or in a file.
class WordLists {
public:
    WordLists(Library& builtIn, OwnLists& own) : library(builtIn), ownLists(own) {}

    // Reads a list to play where it lies. Its entries stay here, for list(). Throws FileError.
    ListReading openFile(const Path& file, const ReadOptions& options);
    // Null for the built-in words, and for a list that is gone.
    SharedList list(const WordSource& source, const ReadOptions& ifInFile = {});
    // The user's own list of this name, or else the ready-made one; null if there is neither.
    SharedList named(std::string_view name, const std::string& language);
    // All that results can be kept under, except for files.
    std::vector<SharedList> allLists();
    // How this list was asked to be read, if it is played where it lies.
    ReadOptions readingOf(const WordSource& source) const;
    // The list that is played where it lies, if the flags did not name its encoding and it had to be guessed.
    std::optional<Path> fileWithGuessedEncoding() const {
        return m_encodingGuessed ? m_fileList->source.file() : std::nullopt;
    }
    // What the solver knows about rounds from this list, or else in this language.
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
