// This is the benchmark's baseline: an SFML window with one line of text, redrawn at each key press.
#include <SFML/Graphics.hpp>

#include <string>

int main(int argc, char** argv) {
    sf::RenderWindow window(sf::VideoMode(1280, 720), "Floor");
    sf::Font font;
    if (argc < 2 || !font.loadFromFile(argv[1]))
        return 1;
    int keys = 0;
    sf::Event event{};
    do {
        if (keys == 0 || event.type == sf::Event::TextEntered) {
            window.clear({32, 58, 51});
            window.draw(sf::Text("Keys pressed: " + std::to_string(keys++), font, 32));
            window.display();
        }
    } while (window.waitEvent(event) && event.type != sf::Event::Closed);
}
