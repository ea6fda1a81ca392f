#include "desktop/Clipboard.hpp"

#include "core/Text.hpp"

#include <SFML/System/String.hpp>
#include <SFML/Window/Clipboard.hpp>

namespace hangman::desktop {

ui::Clipboard systemClipboard() {
    const auto read = [] {
        const sf::String copied = sf::Clipboard::getString();
        return text::encode(std::u32string(copied.begin(), copied.end()));
    };
    const auto write = [](const std::string& utf8) {
        sf::Clipboard::setString(sf::String::fromUtf8(utf8.begin(), utf8.end()));
    };
    return {read, write};
}

} // namespace hangman::desktop
