#pragma once

#include "screens/Figure.hpp"

#include <map>

namespace hangman::screens {

// Themes and figures, each read when first shown. Throws FileError that names the file.
class Looks {
public:
    explicit Looks(Path resources) : m_resources(std::move(resources)) {}

    const ui::Theme& theme(const std::string& name);
    const Figure& figure(const std::string& name);

private:
    Path m_resources;
    std::map<std::string, ui::Theme> m_themes;
    std::map<std::string, Figure> m_figures;
};

} // namespace hangman::screens
