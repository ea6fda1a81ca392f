#include "screens/school/BinScreen.hpp"

#include "screens/school/ItemCards.hpp"
#include "screens/shell/Dialogs.hpp"
#include "screens/shell/Page.hpp"

#include <array>

namespace hangman::screens {

using namespace ui;

void BinScreen::show(ScreenContext& context) {
    Ui& ui = context.ui;
    const auto empty = [this](ScreenContext&) {
        m_bin.empty();
        m_items = m_bin.items();
    };
    const auto askToEmpty = [&] {
        askWhether(context, tr("Empty the bin?"), tr("All that is in it will be gone for good."),
                   {{tr("Empty it"), empty}});
    };
    const Rect body = showPage(
        context, {tr("Bin"),
                  tr("Things stay here until the bin is emptied"),
                  {{{"empty"}, m_items.empty() ? Phrase() : tr("Empty it"), askToEmpty, Face::Soft}}});
    const Phrase purpose =
        tr("Deleted players, lists, classes and records stay here, and you can put them back.");
    if (m_items.empty()) {
        showEmptyState(context, body, tr("The bin is empty"), purpose);
        return;
    }
    const Rect cards = showItemsPanel(ui, body, "🗑️", {purpose, role::body.wrapped()});
    const std::array kinds{tr("Player"), tr("List"), tr("Class"), tr("Records")};
    std::optional<Bin::Item> wanted;
    for (const Pager::Item& slot : m_pager.show(ui, m_items.size(), cards, itemGrid)) {
        const Bin::Item& item = m_items[slot.index];
        const auto kind = static_cast<std::size_t>(item.kind);
        const std::array<std::string, 4> pictures{item.owner.picture(), "📝", "🏫", "🏆"};
        showItemCard(ui,
                     {pictures.at(kind),
                      {item.name, role::lead.bold().left().elided()},
                      kinds.at(kind),
                      {{"restore", slot.index}, tr("Put back"), [&] { wanted = item; }, Face::Primary}},
                     slot.rect);
        ui.detail(item.name);
    }
    if (wanted) {
        m_bin.restore(*wanted);
        m_items = m_bin.items();
        context.remark = tr("Put back: {name}", {{"name", wanted->name}});
    }
}

} // namespace hangman::screens
