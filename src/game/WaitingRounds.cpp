#include "game/WaitingRounds.hpp"

#include "game/DealJson.hpp"

#include <algorithm>
#include <limits>

namespace hangman {

std::optional<Deal> WaitingRounds::newest(const DealFilter& wanted, HeldFiles::Verdict onFinding) {
    std::optional<Deal> found;
    int foundOrder = -1;
    m_files.visitUnheld([&](const Path& file) {
        std::optional<Deal> deal;
        int order = 0;
        const Loaded loaded = m_store.load(FileKind::Round, file, [&](const Fields& fields) {
            fields.read("order", order, 0, std::numeric_limits<int>::max());
            deal = readDeal(fields, pathText(file.stem()), m_modes);
        });
        m_order = std::max<std::int64_t>(m_order, order);
        if (deal && loaded == Loaded::Damaged)
            m_store.save(FileKind::Round, file, dealJson(*deal), Durability::SurvivesKill);
        if (!deal || order <= foundOrder || !wanted(*deal))
            return HeldFiles::Verdict::Pass;
        found = std::move(deal);
        foundOrder = order;
        return onFinding;
    });
    return found;
}

std::optional<Deal> WaitingRounds::claim(const DealFilter& wanted) {
    release();
    std::optional<Deal> deal = newest(wanted, HeldFiles::Verdict::Take);
    ++m_order;
    return deal;
}

std::optional<Deal> WaitingRounds::peek(const DealFilter& wanted) {
    return newest(wanted, HeldFiles::Verdict::Pass);
}

bool WaitingRounds::isOpenElsewhere(const DealFilter& wanted) {
    bool found = false;
    m_files.visitHeldElsewhere([&](const Path& file) {
        m_store.load(FileKind::Round, file, [&](const Fields& fields) {
            const std::optional<Deal> deal = readDeal(fields, pathText(file.stem()), m_modes);
            found = found || (deal && wanted(*deal));
        });
    });
    return found;
}

void WaitingRounds::save(const Deal& deal) {
    m_order += m_files.holding() ? 0 : 1;
    Json json{{"order", m_order}};
    json.update(dealJson(deal));
    m_store.save(FileKind::Round, m_files.file(deal.id), json, Durability::SurvivesKill);
}

} // namespace hangman
