#pragma once

#include "school/Classes.hpp"

namespace hangman {

// Finds an assignment by its id, in a class or among the homework that has been opened here.
class Assignments {
public:
    struct Found {
        Assignment assignment;
        std::optional<SchoolClass> schoolClass; // There is none for homework.
    };

    Assignments(Store& store, Classes& classes) : m_store(store), m_classes(classes) {}

    std::optional<Found> find(const std::string& id);
    // The same, but it throws Error if there is none.
    Found get(const std::string& id);
    // The same again, and it throws Error too if the assignment was set for other pupils.
    Found getFor(const std::string& id, const Player& player);
    // Keeps homework, so that it can be played and handed in. A class's own copy is never replaced.
    Found receive(const Assignment& homework);

private:
    Path fileOf(const std::string& id) const {
        return m_store.root() / "homework" / pathFrom(safeFileName(id + ".json"));
    }

    Store& m_store;
    Classes& m_classes;
};

} // namespace hangman
