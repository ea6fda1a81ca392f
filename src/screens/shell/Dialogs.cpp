#include "screens/shell/Dialogs.hpp"

#include "core/Error.hpp"
#include "screens/shell/Art.hpp"
#include "screens/shell/Dialog.hpp"
#include "ui/Pager.hpp"
#include "ui/Widgets.hpp"

#include <algorithm>

namespace hangman::screens {

using namespace ui;

namespace {

class Question final : public Dialog {
public:
    Question(Phrase title, Phrase text, std::vector<Answer> answers)
        : m_words{{std::move(title), role::title}, {std::move(text), role::body.wrapped()}},
          m_answers(std::move(answers)) {}

    void show(ScreenContext& context) override {
        Ui& ui = context.ui;
        const Rect area = room(ui, measure::dialog);
        const Extent words = heightOf(ui, m_words, area.w - 2 * space::wide);
        const auto [text, buttons] =
            columnOf(showCardFor(ui, area, sumOf(space::wide, {words, tall::button}).full()), space::wide,
                     words, tall::button);
        showSpokenText(ui, text, m_words);

        const auto close = [&] { context.navigator.close(); };
        if (m_answers.empty()) {
            showButtons(ui, buttons.limited(measure::side, buttons.h),
                        {{{"ok"}, tr("OK"), close, Face::Primary, Key::Enter}});
            if (ui.takeKey(Key::Escape))
                close();
            return;
        }
        std::vector<Button> all{{{"cancel"}, tr("Cancel"), close, Face::Outline, Key::Escape}};
        for (std::size_t i = m_answers.size(); i-- > 0;)
            all.push_back({{"answer", i},
                           m_answers[i].label,
                           [&, i] {
                               close();
                               m_answers[i].callback(context);
                           },
                           i == 0 ? Face::Primary : Face::Outline});
        showButtons(ui, buttons, all);
    }

private:
    std::vector<Paragraph> m_words;
    std::vector<Answer> m_answers;
};

class Picker final : public Dialog {
public:
    Picker(Phrase title, std::vector<Option> options, std::optional<std::size_t> selected, TakeOption pick)
        : m_title(std::move(title)), m_options(std::move(options)), m_selected(selected),
          m_pick(std::move(pick)) {
        m_pager.turnTo(selected.value_or(0));
    }

    void show(ScreenContext& context) override {
        constexpr std::size_t mostInOneColumn = 10;
        Ui& ui = context.ui;
        const bool detailed =
            std::ranges::any_of(m_options, [](const Option& option) { return !option.detail.empty(); });
        const std::size_t columns = m_options.size() > mostInOneColumn ? 4 : detailed ? 2 : 1;
        const Rect area = room(ui, columns > 2   ? measure::page
                                   : columns > 1 ? measure::reading
                                                 : measure::narrow);
        const Pager::Grid grid =
            Pager::Grid{detailed ? tall::header + space::normal : tall::control, 1, space::snug}.fitting(
                area, detailed ? measure::side : measure::side * 0.7F, columns);
        const auto [header, body] =
            columnOf(showCardFor(ui, area, tall::control + space::normal + grid.heightFor(m_options.size())),
                     space::normal, tall::control, fill());
        showHeading(context, header, m_title);

        for (const Pager::Item& item : m_pager.show(ui, m_options.size(), body, grid)) {
            const Option& option = m_options[item.index];
            const bool selected = item.index == m_selected;
            const Pressable control = pressable(ui, {"option", item.index}, option.label, item.rect,
                                                selected ? Face::Selected : Face::Soft);
            const TextStyle label = role::note.in(control.ink).left().elided();
            ui.detail(option.detail);
            Rect text = item.rect.inset(space::normal, space::tight);
            if (!option.icon.empty())
                ui.picture(option.icon, text.cutLeft(tall::line - space::tight, space::snug));
            showParagraphs(ui, text,
                           {{option.label, detailed || selected ? label.bold() : label},
                            {option.detail, role::caption.in(control.ink).left().wrapped()}},
                           0);
            if (control.pressed) {
                context.navigator.close();
                m_pick(context, item.index);
            }
        }
    }

private:
    Phrase m_title;
    std::vector<Option> m_options;
    std::optional<std::size_t> m_selected;
    TakeOption m_pick;
    Pager m_pager;
};

class Fork final : public Dialog {
public:
    Fork(Phrase title, std::vector<Option> options, TakeOption pick)
        : m_title(std::move(title)), m_options(std::move(options)), m_pick(std::move(pick)) {}

    void show(ScreenContext& context) override {
        Ui& ui = context.ui;
        const auto [header, body] =
            columnOf(showCardFor(ui, room(ui, measure::dialog + tall::control), measure::side), space::normal,
                     tall::control, fill());
        showHeading(context, header, m_title);
        for (std::size_t i = 0; i < m_options.size(); ++i)
            if (showTile(ui,
                         {{"option", i},
                          m_options[i].icon,
                          m_options[i].label,
                          m_options[i].detail,
                          Ink::Muted,
                          m_options[i].drawing != nullptr ? painterOf(ui, *m_options[i].drawing) : nullptr},
                         body.column(i, m_options.size(), space::normal))) {
                context.navigator.close();
                m_pick(context, i);
            }
    }

private:
    Phrase m_title;
    std::vector<Option> m_options;
    TakeOption m_pick;
};

class Prompt final : public Dialog {
public:
    Prompt(TextEntry::Setup setup, TakeText accept)
        : m_entry(std::move(setup)), m_accept(std::move(accept)) {}

    void show(ScreenContext& context) override {
        const Rect area = room(context.ui, measure::dialog);
        const TextEntry::Action action =
            m_entry.show(context, dimAround(context.ui, area.limited(area.w, measure::side + tall::tile)));
        if (action == TextEntry::Action::None)
            return;
        context.navigator.close();
        try {
            if (action == TextEntry::Action::Submit)
                m_accept(context, m_entry.text());
        } catch (const Error& error) {
            context.navigator.takeChanges();
            m_entry.complain(error.reason());
            context.ui.cue(Cue::Nudge);
        }
    }

private:
    TextEntry m_entry;
    TakeText m_accept;
};

} // namespace

void askWhether(ScreenContext& context, Phrase title, Phrase text, std::vector<Answer> answers) {
    context.navigator.open<Question>(std::move(title), std::move(text), std::move(answers));
}

void tell(ScreenContext& context, Phrase title, Phrase text) {
    askWhether(context, std::move(title), std::move(text), {});
}

void tellWhereSaved(ScreenContext& context, const Path& file) {
    tell(context, tr("Saved"), tr("The file is {file}", {{"file", pathText(file)}}));
}

void askWhich(ScreenContext& context, Phrase title, std::vector<Option> options,
              std::optional<std::size_t> selected, TakeOption pick) {
    context.navigator.open<Picker>(std::move(title), std::move(options), selected, std::move(pick));
}

void Menu::add(Option option, Callback callback) {
    m_options.push_back(std::move(option));
    m_callbacks.push_back(std::move(callback));
}

void Menu::open(ScreenContext& context, Phrase title) const {
    askWhich(context, std::move(title), m_options, {},
             [callbacks = m_callbacks](ScreenContext& later, std::size_t index) { callbacks[index](later); });
}

void askWhichWay(ScreenContext& context, Phrase title, std::vector<Option> options, TakeOption pick) {
    context.navigator.open<Fork>(std::move(title), std::move(options), std::move(pick));
}

void askForText(ScreenContext& context, TextEntry::Setup setup, TakeText accept) {
    if (setup.alphabet.keys().empty())
        setup.alphabet = context.library.languages().alphabetFor({}, context.wordsLanguage);
    context.navigator.open<Prompt>(std::move(setup), std::move(accept));
}

} // namespace hangman::screens
