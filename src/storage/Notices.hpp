#pragma once

#include "core/Catalog.hpp"

#include <set>
#include <utility>

namespace hangman {

struct Notice {
    enum class Weight {
        Important, // It is about what is saved, so the window shows it in a dialog.
        Aside,     // The window shows it on the message line, since nothing may delay the first letter.
        Detail,    // It goes to standard error only.
    };
    Phrase text;
    Weight weight;
};

// Messages that wait for the window or the terminal to show them. Each is given once in a run.
class Notices {
public:
    void add(const Phrase& text, Notice::Weight weight = Notice::Weight::Important) {
        if (m_given.emplace(inEnglish(text), weight).second)
            m_waiting.push_back({text, weight});
    }
    const std::vector<Notice>& waiting() const { return m_waiting; }
    std::vector<Notice> take() { return std::exchange(m_waiting, {}); }

private:
    std::set<std::pair<std::string, Notice::Weight>> m_given;
    std::vector<Notice> m_waiting;
};

} // namespace hangman
