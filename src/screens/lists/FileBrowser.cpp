#include "screens/lists/FileBrowser.hpp"

#include "core/Text.hpp"
#include "platform/System.hpp"
#include "screens/shell/Page.hpp"
#include "views/Icons.hpp"

#include <algorithm>

namespace hangman::screens {

using namespace ui;

void FileBrowser::enter(const Path& folder) {
    std::error_code ignored;
    m_folder = wholePath(folder);
    m_items.clear();
    for (const Path& path : listFolder(m_folder)) {
        const bool isFolder = std::filesystem::is_directory(path, ignored);
        if (!pathText(path.filename()).starts_with('.') &&
            (isFolder || std::filesystem::is_regular_file(path, ignored)))
            m_items.push_back({path, isFolder});
    }
    std::ranges::sort(m_items, {}, [](const Item& item) {
        return std::pair(!item.folder, text::fold(pathText(item.path.filename())));
    });
    if (!m_folder.has_relative_path())
        for (const Path& drive : drives())
            m_items.push_back({drive, true});
    m_pager.turnTo(0);
}

void FileBrowser::show(ScreenContext& context) {
    Ui& ui = context.ui;
    std::optional<Path> next;
    const bool wantsFolder = m_request.kind == FileRequest::Kind::Folder;
    const Rect body =
        showPage(context, {m_request.title,
                           m_request.hint,
                           {{{"up"},
                             trIn("folder", "Up"),
                             [&] { next = m_folder.parent_path(); },
                             m_folder.has_relative_path() ? Face::Soft : Face::Disabled},
                            {{"home"}, trIn("folder", "Home"), [&] { next = homeFolder(); }, Face::Soft}}});
    const auto [path, files, button] =
        columnOf(body, space::snug, tall::line, fill(), Extent(tall::button).onlyIf(wantsFolder));
    if (wantsFolder)
        showButtons(ui, button.limited(measure::side, button.h),
                    {{{"use-folder"},
                      tr("Use this folder"),
                      [&] { m_request.take(context, m_folder); },
                      Face::Primary}});
    ui.label(verbatim(pathText(m_folder)), path, role::note.muted().left().elided());
    if (m_items.empty())
        ui.label(tr("This folder is empty."), files, role::lead.muted());

    for (const Pager::Item& slot :
         m_pager.show(ui, m_items.size(), files,
                      Pager::Grid{tall::control, 1, space::snug}.fitting(files, measure::side, 3))) {
        const Item& item = m_items[slot.index];
        const Phrase name = verbatim(pathText(item.path.has_filename() ? item.path.filename() : item.path));
        const bool pressed = pressable(ui, {"file", slot.index}, name, slot.rect, Face::Soft).pressed;
        const auto [icon, label] =
            rowOf(slot.rect.inset(space::normal, space::tight), space::normal, space::wide, fill());
        views::drawIcon(ui, item.folder ? views::Icon::Folder : views::Icon::File, icon);
        ui.label(name, label, role::note.left().elided());
        if (pressed && item.folder)
            next = item.path;
        else if (pressed)
            m_request.take(context, item.path);
    }
    if (next)
        enter(*next);
}

} // namespace hangman::screens
