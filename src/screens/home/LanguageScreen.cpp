#include "screens/home/LanguageScreen.hpp"

#include "core/Text.hpp"
#include "screens/shell/Choosing.hpp"
#include "screens/shell/Page.hpp"
#include "screens/shell/Prompts.hpp"

namespace hangman::screens {

using namespace ui;

LanguageScreen::LanguageScreen(Game& game, const Library& library, const std::vector<std::string>& translated)
    : m_game(game), m_languages(library.languages()), m_words(library.languagesByName()) {
    std::ranges::copy_if(translated, std::back_inserter(m_menus),
                         [this](const std::string& code) { return m_languages.find(code) != nullptr; });
    std::ranges::sort(m_menus, {},
                      [this](const std::string& code) { return text::sortKey(m_languages.nameOf(code)); });
    m_wordsPager.turnTo(
        static_cast<std::size_t>(std::ranges::find(m_words, languageOfWords()) - m_words.begin()));
}

// English with no country has the British words.
std::string LanguageScreen::languageOfWords() const {
    const std::string& language = m_game.choice().language;
    return language == english ? std::string(britishEnglish) : language;
}

std::optional<std::string> LanguageScreen::showChoices(Ui& ui, Rect area, std::string_view idName,
                                                       Pager& pager, const Choices& choices,
                                                       const std::string& current) {
    std::optional<std::string> chosen;
    const Pager::Grid grid =
        Pager::Grid{tall::control - space::tight, 1, space::tight}.fitting(area, tall::tile + space::snug, 5);
    for (const Pager::Item& item : pager.show(ui, choices.size(), area, grid)) {
        const std::string& code = choices[item.index];
        const Phrase name = verbatim(m_languages.nameOf(code));
        const Pressable control = pressable(ui, {idName, item.index}, name, item.rect,
                                            code == current ? Face::Selected : Face::Soft);
        ui.label(name, item.rect.inset(space::tight, pen::thin), role::note.in(control.ink));
        if (control.pressed)
            chosen = code;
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
    const Rect body = showPage(context, {joined({verbatim("🌐"), tr("Language")}),
                                         tr("Learning a language? Choose it for the words. The clue is then "
                                            "a picture and its name in your language.")});
    const auto [left, right] = splitBody(ui, body, 0.42F, 0.38F);
    const std::string menus = ui.catalog().language;
    if (const auto chosen = showChoices(ui, showPanel(ui, left, joined({verbatim("💬"), tr("Menus")})),
                                        "menus", m_menusPager, m_menus, menus)) {
        Settings settings = context.settings;
        settings.uiLanguage = *chosen;
        changeSettings(context, settings, [this, menus](ScreenContext& later) {
            // If the menus and the words were in one language, the words follow the menus to the new one.
            const std::string words = later.library.packLanguageFor(later.settings.uiLanguage);
            if (sameLanguage(m_game.choice().language, menus) && m_game.choice().source.builtIn() &&
                !words.empty() && !sameLanguage(words, menus))
                chooseWords(later,
                            sameLanguage(words, m_game.systemLanguage()) ? m_game.systemLanguage() : words);
        });
    }
    if (const auto chosen = showChoices(ui, showPanel(ui, right, joined({verbatim("🔤"), tr("Words")})),
                                        "words", m_wordsPager, m_words, languageOfWords()))
        chooseWords(context, *chosen);
}

void showLanguageButton(ScreenContext& context, Rect rect) {
    if (pressable(context.ui, {"language"}, tr("Language"), rect, Face::Soft).pressed)
        context.navigator.goTo(Place::Language);
    context.ui.picture("🌐", rect.inset(rect.h / 6));
}

} // namespace hangman::screens
