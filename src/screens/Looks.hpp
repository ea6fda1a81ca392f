#pragma once

#include "screens/Figure.hpp"

#include <functional>
#include <map>

namespace hangman::screens {

// Themes and figures, each read when first shown. Throws FileError that names the file.
class Looks {
public:
    using Report = std::function<void(const std::string&)>;

    // Given `report`, a faulty theme or figure is told of and the usual one stands in for it.
    explicit Looks(Path resources, Report report = {})
        : m_resources(std::move(resources)), m_report(std::move(report)) {}

    const ui::Theme& theme(const std::string& name);
    const Figure& figure(const std::string& name);

private:
    template <typename Look, typename Load>
    const Look& cached(std::map<std::string, Look>& cache, const std::string& name, const std::string& usual,
                       Load load);

    Path m_resources;
    Report m_report;
    std::map<std::string, ui::Theme> m_themes;
    std::map<std::string, Figure> m_figures;
};

} // namespace hangman::screens
