#pragma once

#include "school/Classes.hpp"
#include "screens/shell/Screen.hpp"
#include "ui/Pager.hpp"

namespace hangman::screens {

// Lets the teacher tick the words to set, and say how and for whom.
class SetScreen final : public Screen {
public:
    enum class Ticks { Usual, All };

    // With several plans, each keeps its own group.
    SetScreen(Classes& classes, SchoolClass schoolClass, std::vector<Assignment> plans,
              Ticks ticks = Ticks::Usual);
    void show(ScreenContext& context) override;

private:
    struct Word {
        std::size_t plan;
        std::size_t place;
        bool ticked = false;
    };

    void tickAfresh();
    // The plans with only the ticked words, and with the choices that were made here.
    std::vector<Assignment> chosen() const;
    void update();
    // Says whose word it is, when groups have their own.
    Phrase groupOf(const Word& word) const;
    void showWords(ScreenContext& context, ui::Rect area);
    void showKinds(ui::Ui& ui, ui::Rect area);
    void showChoices(ScreenContext& context, ui::Rect area);
    void showTestChoices(ui::Ui& ui, ui::Rect reader, ui::Rect marking);
    void showGroup(ScreenContext& context, ui::Rect rect);

    Classes& m_classes;
    SchoolClass m_class;
    std::vector<Assignment> m_plans; // The first holds the choices for them all.
    Ticks m_ticks;
    bool m_tickedByHand = false;
    bool m_byGroup;
    Marking m_mayMatter{false, false};
    std::vector<Word> m_words;
    std::size_t m_tickedCount = 0;
    std::vector<Phrase> m_warnings;
    ui::Pager m_pager;
};

} // namespace hangman::screens
