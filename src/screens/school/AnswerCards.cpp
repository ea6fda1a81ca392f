#include "screens/school/AnswerCards.hpp"

#include "ui/Marks.hpp"
#include "ui/Widgets.hpp"

namespace hangman::screens {

using namespace ui;

std::optional<std::size_t> AnswerCards::show(Ui& ui, Rect area, const Assignment& test,
                                             const Attempt& attempt, const std::vector<bool>& verdicts,
                                             Use use) {
    std::optional<std::size_t> clicked;
    const Pager::Grid grid = Pager::Grid{tall::mainButton, 1, space::snug}.fitting(
        area, 2 * tall::tile, verdicts.size() > 15 ? 4 : 3);
    for (const Pager::Item& item :
         m_pager.show(ui, verdicts.size(), area.limited(area.w, grid.heightFor(verdicts.size())), grid)) {
        const std::string& word = test.words[item.index].word;
        const std::optional<Attempt::Answer>& answer = attempt.answers[item.index];
        const Phrase typed = answer && !answer->typed.empty() && answer->typed != word
                                 ? tr("Typed: {answer}", {{"answer", answer->typed}})
                                 : Phrase();
        const Phrase verdict = verdicts[item.index] ? trIn("answer", "right") : trIn("answer", "wrong");
        if (use == Use::Marking) {
            clicked = pressable(ui, {"answer", item.index}, verbatim(word), item.rect, Face::Soft).pressed
                          ? item.index
                          : clicked;
            ui.detail(verdict);
        } else {
            card(ui, item.rect);
            ui.spokenText(joined({verbatim(word), verdict}, ", "));
        }
        const auto [sign, text] =
            rowOf(item.rect.inset(space::normal, pen::thin), space::normal, space::wide, fill());
        drawVerdict(ui, sign, verdicts[item.index]);
        showParagraphs(ui, text,
                       {{verbatim(word), role::body.bold().left().elided()},
                        {typed, role::note.left().elided().in(Ink::Text)}},
                       0);
    }
    return clicked;
}

} // namespace hangman::screens
