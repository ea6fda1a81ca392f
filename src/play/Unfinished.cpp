#include "play/Unfinished.hpp"

#include "play/DealJson.hpp"

namespace hangman {

Path Unfinished::fileOf(const std::string& id, std::string_view extension) const {
    return m_folder / pathFrom(id + std::string(extension));
}

std::optional<Deal> Unfinished::claim(const std::function<bool(const Deal&)>& wanted) {
    release();
    // Copies look one at a time, or one would pass over a round that another is only looking at.
    const FileLock looking = FileLock::wait(m_folder / "lock");
    std::optional<Deal> newest;
    int newestOrder = -1;
    for (const Path& file : listFolder(m_folder, ".json")) {
        const std::string id = pathText(file.stem());
        auto lock = FileLock::tryTake(fileOf(id, ".lock"));
        if (!lock)
            continue;
        std::optional<Held> held = Held{id, std::move(*lock)};
        std::optional<Deal> deal;
        int order = 0;
        const Loaded loaded = m_store.load(file, [&](const Fields& fields) {
            fields.read("order", order, 0, std::numeric_limits<int>::max());
            deal = readDeal(fields, id);
        });
        m_order = std::max<std::int64_t>(m_order, order);
        if (deal && loaded == Loaded::Damaged)
            m_store.save(file, dealJson(*deal), Durability::SurvivesKill);
        if (deal && order > newestOrder && wanted(*deal)) {
            newest = std::move(deal);
            newestOrder = order;
            std::swap(held, m_held);
        }
        letGo(held);
    }
    ++m_order;
    return newest;
}

void Unfinished::save(const Deal& deal) {
    if (!m_held || m_held->id != deal.id) {
        release();
        m_held = Held{deal.id, FileLock::wait(fileOf(deal.id, ".lock"))};
        ++m_order;
    }
    Json json{{"order", m_order}};
    json.update(dealJson(deal));
    m_store.save(fileOf(deal.id, ".json"), json, Durability::SurvivesKill);
}

// The lock file of a waiting round stays: removing it could let two copies lock different files.
void Unfinished::letGo(std::optional<Held>& held) const {
    if (!held)
        return;
    const std::string id = held->id;
    held.reset();
    std::error_code ignored;
    if (!pathExists(fileOf(id, ".json")))
        std::filesystem::remove(fileOf(id, ".lock"), ignored);
}

void Unfinished::release() {
    letGo(m_held);
}

void Unfinished::discard() {
    if (m_held && pathExists(fileOf(m_held->id, ".json")))
        m_store.attempt([&] { removePath(fileOf(m_held->id, ".json")); });
    release();
}

} // namespace hangman
