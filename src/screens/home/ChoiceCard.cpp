#include "screens/home/ChoiceCard.hpp"

#include "screens/shell/Choosing.hpp"
#include "ui/Widgets.hpp"
#include "wording/Messages.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

namespace hangman::screens {

using namespace ui;

namespace {

// Each option holds the complete Choice that picking it applies.
class ChoicePicker {
public:
    void add(Option option, Choice choice) {
        m_options.push_back(std::move(option));
        m_choices.push_back(std::move(choice));
    }

    void open(ScreenContext& context, Game& game, Phrase title) {
        auto found = std::ranges::find(m_choices, game.choice());
        // English with no country is not offered, and has the British words.
        if (found == m_choices.end())
            found = std::ranges::find(m_choices, britishEnglish, &Choice::language);
        const auto current = static_cast<std::size_t>(found - m_choices.begin());
        askWhich(context, std::move(title), m_options, current,
                 [&game, choices = m_choices](ScreenContext& later, std::size_t index) {
                     chooseOrOffer(later, game, choices[index]);
                 });
    }

private:
    std::vector<Option> m_options;
    std::vector<Choice> m_choices;
};

bool isReadyMade(const Choice& choice) {
    return choice.source.supplied() && !choice.source.builtIn();
}

Phrase titleOfCategory(const Choice& choice, WordLists& wordLists) {
    if (isReadyMade(choice))
        return titled(wordsOf(choice, wordLists)->name);
    return choice.category.empty() ? trIn("category", "Any") : listTitle(choice.source, choice.category);
}

Phrase titleOfWords(const Choice& choice, WordLists& wordLists) {
    const SharedList list = isReadyMade(choice) ? nullptr : wordLists.list(choice.source);
    return verbatim(list ? list->name : wordLists.library.languages().nameOf(choice.language));
}

} // namespace

void ChoiceCard::show(ScreenContext& context, Rect rect) {
    card(context.ui, rect);
    Rect area = rect.inset(space::normal);
    showFigureChoice(context, area.cutTop(std::max(area.h - 2 * (tall::mainButton + space::snug), area.h / 3),
                                          space::snug));
    const Choice choice = m_game.choice();
    if (choiceButton(context.ui, {"rules"}, tr("Rules"), titled(m_ruleBook.named(choice.rules).title),
                     area.cell(0, 2, 2, space::snug)))
        pickRules(context);
    if (choiceButton(context.ui, {"words"}, tr("Words"), titleOfWords(choice, m_wordLists),
                     area.cell(1, 2, 2, space::snug)))
        pickWords(context);
    if (choiceButton(context.ui, {"category"}, tr("Category"), titleOfCategory(choice, m_wordLists),
                     area.row(1, 2, space::snug)))
        pickCategory(context);
}

void ChoiceCard::pickRules(ScreenContext& context) {
    ChoicePicker picker;
    Choice choice = m_game.choice();
    for (const Rules& rules : m_ruleBook.all()) {
        choice.rules = rules.name;
        picker.add({titled(rules.title), descriptionOf(rules)}, choice);
    }
    picker.open(context, m_game, tr("Rules"));
}

void ChoiceCard::pickCategory(ScreenContext& context) {
    Choice choice = m_game.choice();
    if (isReadyMade(choice))
        choice.setSource({});
    const SharedList words = wordsOf(choice, m_wordLists);
    ChoicePicker picker;
    const auto add = [&](const WordList& list, const std::string& category) {
        const auto icon = list.icons.find(category);
        picker.add({titleOfCategory(choice, m_wordLists), {}, icon == list.icons.end() ? "" : icon->second},
                   choice);
    };
    choice.category.clear();
    picker.add({titleOfCategory(choice, m_wordLists), {}, words->icons.empty() ? "" : "🎲"}, choice);
    for (const std::string& category : categoriesOf(*words)) {
        choice.category = category;
        add(*words, category);
    }
    if (choice.source.builtIn())
        for (const SharedList& list : m_wordLists.library.suppliedLists(choice.language)) {
            choice.setSource(list->source);
            add(*list, list->name);
        }
    picker.open(context, m_game, tr("Category"));
}

void ChoiceCard::pickWords(ScreenContext& context) {
    const Choice current = m_game.choice();
    ChoicePicker picker;
    const auto add = [&](const WordSource& source, const std::string& language) {
        Choice choice = current;
        if (source != current.source || language != current.language)
            choice.setSource(source);
        choice.language = language;
        picker.add({titleOfWords(choice, m_wordLists)}, choice);
    };
    for (const SharedList& list : m_wordLists.ownLists.lists())
        add(list->source, current.language);
    for (const std::string& language : m_wordLists.library.languagesByName())
        add({}, language);
    picker.open(context, m_game, tr("Words"));
}

} // namespace hangman::screens
