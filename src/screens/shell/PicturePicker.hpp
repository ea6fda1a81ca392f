#pragma once

#include "screens/shell/ScreenContext.hpp"
#include "words/Pictures.hpp"

namespace hangman::screens {

using PickPicture = std::function<void(const std::string& emoji)>;

void askForPortrait(ScreenContext& context, const std::string& current, PickPicture pick);
// The pictures can be searched by name. Choosing no picture gives an empty emoji.
void askForPicture(ScreenContext& context, const Entry& entry, std::vector<NamedPicture> pictures,
                   PickPicture pick);

} // namespace hangman::screens
