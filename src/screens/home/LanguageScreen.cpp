#include "screens/home/LanguageScreen.hpp"

#include "screens/shell/Choosing.hpp"
#include "screens/shell/Page.hpp"
#include "screens/shell/Prompts.hpp"

namespace hangman::screens {

using namespace ui;

LanguageScreen::LanguageScreen(Game& game, const Library& library, const std::vector<std::string>& translated)
    : m_game(game), m_words(library.languagesByName()) {
    std::ranges::copy_if(m_words, std::back_inserter(m_menus), [&](const Language* language) {
        return std::ranges::count(translated, language->code) > 0;
    });
    m_wordsPager.turnTo(static_cast<std::size_t>(
        std::ranges::find(m_words, game.choice().language, &Language::code) - m_words.begin()));
}

const Language* LanguageScreen::showChoices(Ui& ui, Rect area, std::string_view idName, Pager& pager,
                                            const Choices& choices, const std::string& current) {
    const Language* chosen = nullptr;
    const Pager::Grid grid =
        Pager::Grid{tall::control - space::tight, 1, space::tight}.fitting(area, tall::tile + space::snug, 5);
    for (const Pager::Item& item : pager.show(ui, choices.size(), area, grid)) {
        const Language& language = *choices[item.index];
        const Pressable control = pressable(ui, {idName, item.index}, verbatim(language.name), item.rect,
                                            language.code == current ? Face::Selected : Face::Soft);
        ui.label(verbatim(language.name), item.rect.inset(space::tight, pen::thin),
                 role::note.in(control.ink));
        chosen = control.pressed ? &language : chosen;
    }
    return chosen;
}

void LanguageScreen::chooseWords(ScreenContext& context, const std::string& code) {
    Choice choice = m_game.choice();
    choice.setSource({});
    choice.language = code;
    chooseOrOffer(context, m_game, choice);
}

void LanguageScreen::show(ScreenContext& context) {
    Ui& ui = context.ui;
    const Rect body = showPage(
        context,
        {joined({verbatim("🌐"), tr("Language")}),
         tr("Learning one? With words in another language, the clue is a picture and its name in yours.")});
    const auto [left, right] = splitBody(ui, body, 0.42F, 0.38F);
    const std::string menus = ui.catalog().language;
    if (const Language* chosen = showChoices(ui, showPanel(ui, left, joined({verbatim("💬"), tr("Menus")})),
                                             "menus", m_menusPager, m_menus, menus)) {
        Settings settings = context.settings;
        settings.uiLanguage = chosen->code;
        changeSettings(context, settings, [this, menus](ScreenContext& later) {
            // If the menus and the words were in one language, the words follow the menus to the new one.
            if (m_game.choice().language == menus && m_game.choice().source.builtIn() &&
                later.settings.uiLanguage != menus)
                chooseWords(later, later.settings.uiLanguage);
        });
    }
    if (const Language* chosen = showChoices(ui, showPanel(ui, right, joined({verbatim("🔤"), tr("Words")})),
                                             "words", m_wordsPager, m_words, m_game.choice().language))
        chooseWords(context, chosen->code);
}

void showLanguageButton(ScreenContext& context, Rect rect) {
    if (pressable(context.ui, {"language"}, tr("Language"), rect, Face::Soft).pressed)
        context.navigator.goTo(Place::Language);
    context.ui.picture("🌐", rect.inset(rect.h / 6));
}

} // namespace hangman::screens
