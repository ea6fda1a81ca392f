#pragma once

#include "storage/Store.hpp"

namespace hangman {

// It keeps children out of a teacher's screens. Anybody who can reach the data folder can remove it.
class TeacherPin {
public:
    explicit TeacherPin(Store& store) : m_store(store) {}

    // A file that cannot be read, or is from a newer version, counts as a PIN that nobody knows.
    bool isSet() { return storedHash() != ""; }
    // These throw FileError for such a file.
    bool accepts(std::string_view typed);
    // Throws Error unless it is 4 to 8 digits.
    static std::string checked(std::string_view typed);
    void set(std::string_view pin);
    void clear() { m_store.remove(file()); }

private:
    Path file() const { return m_store.root() / "teacher.json"; }
    // The hash is read from disk each time, since another copy of the game may have set it.
    std::optional<std::string> storedHash();
    std::string usableHash();

    Store& m_store;
};

} // namespace hangman
