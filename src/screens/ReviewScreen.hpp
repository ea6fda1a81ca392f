#pragma once

#include "coach/Review.hpp"
#include "screens/Background.hpp"
#include "screens/Stage.hpp"

namespace hangman::screens {

class ReviewScreen final : public Screen {
public:
    ReviewScreen(const Round& round, const std::shared_ptr<const Lexicon>& lexicon);
    void show(Stage& stage) override;

private:
    std::string m_word;
    Background<Review> m_review;
    Pager m_pager;
};

} // namespace hangman::screens
