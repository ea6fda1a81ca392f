#include "screens/Looks.hpp"

#include "storage/Json.hpp"

namespace hangman::screens {

const ui::Theme& Looks::theme(const std::string& name) {
    if (const auto found = m_themes.find(name); found != m_themes.end())
        return found->second;
    ui::Theme theme{name};
    readStrictly(m_resources / "config" / "themes" / pathFrom(name + ".json"), [&](const Fields& fields) {
        fields.read("title", theme.title);
        fields.read("outlined_keys", theme.outlinedKeys);
        const Fields colours = fields.object("colours");
        for (std::size_t i = 0; i < theme.colours.size(); ++i) {
            const std::string key(ui::inkNames.spellings.at(i));
            std::string hex;
            colours.read(key, hex);
            if (const auto colour = ui::parseColour(hex))
                theme.colours.at(i) = *colour;
            else
                colours.fault(key, "must be a colour such as #203a33");
        }
    });
    return m_themes[name] = theme;
}

const Figure& Looks::figure(const std::string& name) {
    if (!m_figures.contains(name))
        m_figures.emplace(name, loadFigure(m_resources / "assets" / "figures" / pathFrom(name + ".json")));
    return m_figures.at(name);
}

} // namespace hangman::screens
