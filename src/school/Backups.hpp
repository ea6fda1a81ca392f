#pragma once

#include "core/Date.hpp"
#include "storage/Store.hpp"

namespace hangman {

constexpr std::string_view backupExtension = ".hangman-backup";

// The whole data folder as one file. All of these throw FileError.
class Backups {
public:
    // It finishes a restore that was cut short, so it must be made before anything reads the folder.
    explicit Backups(Store& store);

    std::string textOfBackup() const;
    // A damaged or foreign file changes nothing. Returns the file in which the replaced data is kept.
    // No player's files may be open.
    Path restore(const Path& file, Date today) const;
    // Copies the data to a folder from sharedFolderIn(), unless that has data of its own.
    void copyTo(const Path& shared) const;
    // Takes a player out of the files that restore() has kept.
    void forget(const std::string& playerId) const;

private:
    Path keptFolder() const { return m_store.root() / "replaced"; }

    Store& m_store;
};

// Where data is shared, given the folder that was chosen. It is never among other people's files.
Path sharedFolderIn(const Path& chosen);
bool holdsData(const Path& folder);

} // namespace hangman
