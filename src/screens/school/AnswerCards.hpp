#pragma once

#include "school/Attempts.hpp"
#include "ui/Pager.hpp"

namespace hangman::screens {

// Shows each word of a test with a tick or a cross, and what was typed if that differs.
class AnswerCards {
public:
    enum class Use { Reading, Marking };

    // Returns the place of the word that was clicked.
    std::optional<std::size_t> show(ui::Ui& ui, ui::Rect area, const Assignment& test, const Attempt& attempt,
                                    const std::vector<bool>& verdicts, Use use);

private:
    ui::Pager m_pager;
};

} // namespace hangman::screens
