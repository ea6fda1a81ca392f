#pragma once

#include "screens/Stage.hpp"

namespace hangman::screens {

// The end of a list that was played through.
class SummaryScreen final : public Screen {
public:
    void show(Stage& stage) override;

private:
    Pager m_pager;
};

// A word with a tick or a cross.
void showMarkedWord(Ui& ui, Rect rect, const std::string& word, Status result);

} // namespace hangman::screens
