#pragma once

#include <optional>

namespace hangman {

// Remembers a value from one frame to the next, so that work is done only when it changes.
template <typename Value>
class LastSeen {
public:
    // Returns true the first time, and whenever the value differs from the previous one.
    bool changedTo(const Value& value) {
        const bool changed = m_value != value;
        m_value = value;
        return changed;
    }

private:
    std::optional<Value> m_value;
};

} // namespace hangman
