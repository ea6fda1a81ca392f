#pragma once

#include "screens/shell/ScreenContext.hpp"

namespace hangman::screens {

// Saves the player's results on a list, and says where. It throws Error if there are none.
class HandedInScreen final : public Screen {
public:
    HandedInScreen(Profile& pupil, const SharedList& list, const Documents& documents);

    void show(ScreenContext& context) override;

private:
    const Documents& m_documents;
    Path m_file;
};

} // namespace hangman::screens
