#include "screens/shell/PicturePicker.hpp"

#include "core/Emoji.hpp"
#include "core/Text.hpp"
#include "players/Roster.hpp"
#include "screens/shell/Dialog.hpp"
#include "ui/Pager.hpp"
#include "ui/TextField.hpp"
#include "ui/Widgets.hpp"

namespace hangman::screens {
namespace {

using namespace ui;

class PicturePicker final : public Dialog {
public:
    PicturePicker(Phrase title, std::vector<NamedPicture> pictures, std::string current, PickPicture pick)
        : m_title(std::move(title)), m_all(std::move(pictures)), m_shown(m_all),
          m_current(std::move(current)), m_pick(std::move(pick)) {}

    void offerSearch(const std::string& word) {
        m_search.emplace();
        // The search starts with the word itself, unless that finds nothing.
        m_search->buffer.load(matching(word).empty() ? "" : word);
        m_search->buffer.selectAll();
    }

    void show(ScreenContext& context) override {
        constexpr float side = 76;
        Ui& ui = context.ui;
        const Rect area = room(ui, m_search ? measure::reading : measure::dialog + tall::header);
        const Pager::Grid grid =
            Pager::Grid{side, 1, space::snug}.fitting(area.inset(space::wide), side, m_search ? 10 : 8);
        const float height =
            m_search ? measure::narrow : tall::control + space::normal + grid.heightFor(m_all.size());
        const auto [header, tools, body] =
            columnOf(showCardFor(ui, area, height), space::normal, tall::control,
                     Extent(tall::button).onlyIf(m_search.has_value()), fill());
        showHeading(context, header, m_title);
        if (m_search)
            showSearch(context, *m_search, tools);
        if (m_shown.empty())
            ui.label(tr("No picture has that name."), body, role::body.muted());
        for (const Pager::Item& item : m_pager.show(ui, m_shown.size(), body, grid)) {
            const NamedPicture& picture = m_shown[item.index];
            const bool pressed =
                pressable(ui, {"picture", item.index},
                          picture.names.empty() ? tr("Picture {number}", {{"number", item.index + 1}})
                                                : verbatim(picture.names.front()),
                          item.rect, picture.emoji == m_current ? Face::Selected : Face::Soft)
                    .pressed;
            ui.picture(picture.emoji, item.rect.inset(space::snug));
            if (pressed)
                choose(context, picture.emoji);
        }
    }

private:
    // Exact matches come first. An emoji that is typed or pasted matches itself.
    std::vector<NamedPicture> matching(const std::string& typed) const {
        const std::string wanted = text::fold(typed);
        if (text::isOneEmoji(text::tidy(typed)))
            return {{text::tidy(typed)}};
        std::vector<NamedPicture> found;
        std::ranges::copy_if(m_all, std::back_inserter(found), [&](const NamedPicture& picture) {
            return std::ranges::any_of(picture.names, [&](const std::string& name) {
                return name.find(wanted) != std::string::npos;
            });
        });
        std::stable_partition(found.begin(), found.end(), [&](const NamedPicture& picture) {
            return std::ranges::count(picture.names, wanted) > 0;
        });
        return found;
    }

    void showSearch(ScreenContext& context, TextField& search, Rect area) {
        const std::vector<Button> none{{{"none"}, tr("No picture"), [&] { choose(context, ""); }}};
        const auto [field, button] = rowOf(area, space::normal, fill(), widthOf(context.ui, none, area.h));
        search.show(context.ui, field, tr("Type a name, or paste an emoji"));
        showButtons(context.ui, button, none);
        if (const std::string typed = search.buffer.text(); typed != m_searched) {
            m_searched = typed;
            m_shown = matching(typed);
            m_pager.turnTo(0);
        }
        if (!m_shown.empty() && !m_searched.empty() && context.ui.takeKey(Key::Enter))
            choose(context, m_shown.front().emoji);
    }

    void choose(ScreenContext& context, const std::string& emoji) const {
        context.navigator.close();
        m_pick(emoji);
    }

    Phrase m_title;
    std::vector<NamedPicture> m_all;
    std::vector<NamedPicture> m_shown;
    std::string m_current;
    PickPicture m_pick;
    std::optional<TextField> m_search;
    std::string m_searched;
    Pager m_pager;
};

} // namespace

void askForPortrait(ScreenContext& context, const std::string& current, PickPicture pick) {
    std::vector<NamedPicture> pictures;
    for (const std::string& emoji : portraits())
        pictures.push_back({emoji});
    context.navigator.open<PicturePicker>(tr("Pick your picture"), std::move(pictures), current,
                                          std::move(pick));
}

void askForPicture(ScreenContext& context, const Entry& entry, std::vector<NamedPicture> pictures,
                   PickPicture pick) {
    auto picker = std::make_unique<PicturePicker>(tr("A picture for “{word}”", {{"word", entry.word}}),
                                                  std::move(pictures), entry.picture, std::move(pick));
    picker->offerSearch(entry.word);
    context.navigator.open(std::move(picker));
}

} // namespace hangman::screens
