#pragma once

#include "core/Phrase.hpp"
#include "players/Ranks.hpp"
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
    // If one of these is faulty and there is a `report`, an empty one is used.
    const Figure& dodger() { return drawing("dodger.json"); }
    const Figure& icon(const std::string& name) { return drawing("icons", name); }
    const Figure& scene(const std::string& name) { return drawing("scenes", name); }
    const Figure& prize(const RankPrize& prize);
    const Ranks& ranks();
    bool hasIcon(const std::string& name);

private:
    const Figure& drawing(const std::string& folder, const std::string& name);
    const Figure& drawing(const Path& inAssets);
    template <typename Piece, typename Load>
    const Piece& cached(std::map<std::string, Piece>& cache, const std::string& name,
                        const std::string& usual, Load load);

    Path m_resources;
    Report m_report;
    Usual m_usual;
    std::map<std::string, ui::Theme> m_themes;
    std::map<std::string, Figure> m_figures;
    std::map<Path, Figure> m_drawings;
    std::optional<Ranks> m_ranks;
    std::optional<std::vector<Path>> m_icons;
};

} // namespace hangman::views
