#pragma once

#include "core/Phrase.hpp"
#include "views/Figure.hpp"

#include <functional>
#include <map>

namespace hangman::views {

// Themes and figures, each read when first shown. Throws FileError that names the file.
class Artwork {
public:
    using Report = std::function<void(const Phrase&)>;

    struct Usual {
        std::string theme;
        std::string figure;
    };

    // Given `report`, a faulty theme or figure is told of and the usual one stands in for it.
    explicit Artwork(Path resources, Report report = {}, Usual usual = {})
        : m_resources(std::move(resources)), m_report(std::move(report)), m_usual(std::move(usual)) {}

    const ui::Theme& theme(const std::string& name);
    const Figure& figure(const std::string& name);
    const Figure& dodger();

private:
    template <typename Piece, typename Load>
    const Piece& cached(std::map<std::string, Piece>& cache, const std::string& name,
                        const std::string& usual, Load load);

    Path m_resources;
    Report m_report;
    Usual m_usual;
    std::map<std::string, ui::Theme> m_themes;
    std::map<std::string, Figure> m_figures;
    std::optional<Figure> m_dodger;
};

} // namespace hangman::views
