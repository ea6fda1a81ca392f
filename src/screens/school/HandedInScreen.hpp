#pragma once

#include "screens/shell/Screen.hpp"
#include "storage/Documents.hpp"

namespace hangman::screens {

// Saves a hand-in, and says where.
class HandedInScreen final : public Screen {
public:
    HandedInScreen(const Documents& documents, const std::string& title, const std::string& handIn);
    void show(ScreenContext& context) override;

private:
    Path m_file;
};

} // namespace hangman::screens
