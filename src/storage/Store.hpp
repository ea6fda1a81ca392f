#pragma once

#include "storage/Files.hpp"

#include <nlohmann/json_fwd.hpp>

#include <functional>
#include <set>

namespace hangman {

class Fields;

constexpr int formatVersion = 1;

enum class Loaded {
    Whole,
    Missing,
    Damaged,     // what could be read was read, and the file is set aside
    Untouchable, // from a newer version, or unreadable: it is neither used nor ever rewritten
};

struct Notice {
    enum class Weight {
        Important, // about what is kept, so it waits to be read
        Aside,     // for the window's message line, since nothing may stand before the first letter
        Detail,    // for standard error
    };
    std::string text;
    Weight weight;
};

// The user's data folder: versioned JSON documents, and what the player must be told about them.
// Nothing here throws, because the game goes on whatever the disk does.
class Store {
public:
    explicit Store(Path root) : m_root(std::move(root)) {}

    const Path& root() const { return m_root; }

    // `remedy` ends the notice about a damaged file.
    Loaded load(const Path& path, const std::function<void(const Fields&)>& read,
                std::string_view remedy = "All that could be read from it is kept.");
    bool save(const Path& path, const nlohmann::ordered_json& document, Durability durability);
    // Runs a write, and reports its failure as "not saving".
    bool attempt(const std::function<void()>& write);
    // Whether the latest write worked.
    bool saving() const { return m_saving; }

    // Each notice is given once in a run.
    void notify(const std::string& text, Notice::Weight weight = Notice::Weight::Important);
    const std::vector<Notice>& notices() const { return m_notices; }
    std::vector<Notice> takeNotices();

private:
    Loaded leaveAlone(const Path& path, const std::string& notice);

    Path m_root;
    std::set<Path> m_untouchable;
    std::set<std::pair<std::string, Notice::Weight>> m_told;
    std::vector<Notice> m_notices;
    bool m_saving = true;
    bool m_toldNotSaving = false;
};

} // namespace hangman
