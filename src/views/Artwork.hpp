#pragma once

#include "core/Phrase.hpp"
#include "views/Figure.hpp"

#include <functional>
#include <map>

namespace hangman::views {

// Loads each theme and figure when it is first shown. Throws a FileError that names the file.
class Artwork {
public:
    using Report = std::function<void(const Phrase&)>;

    struct Usual {
        std::string theme;
        std::string figure;
    };

    // If `report` is given, a faulty theme or figure is reported to it and the default is used instead.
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
