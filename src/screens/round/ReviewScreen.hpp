#pragma once

#include "coach/Review.hpp"
#include "screens/shell/Background.hpp"
#include "screens/shell/ScreenContext.hpp"
#include "ui/Pager.hpp"

namespace hangman::screens {

class ReviewScreen final : public Screen {
public:
    ReviewScreen(const Round& round, const std::shared_ptr<const Lexicon>& lexicon, LetterCase letters);
    void show(ScreenContext& context) override;

private:
    static void showAdvice(ui::Ui& ui, ui::Rect area, const Review& review);
    void showTable(ui::Ui& ui, ui::Rect body, const Review& review);

    std::string m_word;
    bool m_showingTable = false;
    Background<Review> m_review;
    ui::Pager m_pager;
};

} // namespace hangman::screens
