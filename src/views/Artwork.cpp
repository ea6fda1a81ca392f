#include "views/Artwork.hpp"

#include "storage/Json.hpp"

#include <algorithm>

namespace hangman::views {

namespace {

ui::Theme loadTheme(const Path& file) {
    ui::Theme theme{pathText(file.stem())};
    readStrictly(file, [&](const Fields& fields) {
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
                colours.fault(key, tr("\"{key}\" must be a colour such as #203a33"));
        }
    });
    return theme;
}

} // namespace

template <typename Piece, typename Load>
const Piece& Artwork::cached(std::map<std::string, Piece>& cache, const std::string& name,
                             const std::string& usual, Load load) {
    if (const auto found = cache.find(name); found != cache.end())
        return found->second;
    try {
        return cache.emplace(name, load(pathFrom(name + ".json"))).first->second;
    } catch (const FileError& error) {
        if (!m_report || name == usual)
            throw;
        m_report(error.reason());
        return cache.emplace(name, cached(cache, usual, usual, load)).first->second;
    }
}

const ui::Theme& Artwork::theme(const std::string& name) {
    return cached(m_themes, name, m_usual.theme,
                  [this](const Path& file) { return loadTheme(m_resources / "config" / "themes" / file); });
}

const Figure& Artwork::drawing(const Path& inAssets) {
    if (!m_drawings.contains(inAssets)) {
        try {
            m_drawings[inAssets] = loadFigure(m_resources / "assets" / inAssets);
        } catch (const FileError& error) {
            if (!m_report)
                throw;
            m_report(error.reason());
        }
    }
    return m_drawings[inAssets];
}

const Figure& Artwork::drawing(const std::string& folder, const std::string& name) {
    return drawing(pathFrom(folder) / pathFrom(safeFileName(name + ".json")));
}

const Figure& Artwork::prize(const RankPrize& prize) {
    return drawing(prize.kind == RankPrize::Kind::Scene ? "scenes" : "outfits", prize.name);
}

bool Artwork::hasIcon(const std::string& name) {
    if (!m_icons)
        m_icons = listFolder(m_resources / "assets" / "icons", ".json");
    return std::ranges::any_of(*m_icons, [&](const Path& file) { return pathText(file.stem()) == name; });
}

const Ranks& Artwork::ranks() {
    try {
        if (!m_ranks)
            m_ranks.emplace(m_resources / "config" / "ranks.json");
    } catch (const FileError& error) {
        if (!m_report)
            throw;
        m_report(error.reason());
        m_ranks.emplace();
    }
    return *m_ranks;
}

const Figure& Artwork::figure(const std::string& name) {
    return cached(m_figures, name, m_usual.figure,
                  [this](const Path& file) { return loadFigure(m_resources / "assets" / "figures" / file); });
}

} // namespace hangman::views
