#include "players/Insights.hpp"

#include <algorithm>
#include <span>

namespace hangman {
namespace {

std::vector<double> winRatesOver(std::span<const Result> history, std::size_t window) {
    constexpr std::size_t mostPoints = 40;
    const std::size_t first = history.size() > 2 * window ? window : 1;
    const std::size_t points = std::min(mostPoints, history.size() + 1 - first);
    std::vector<double> rates;
    for (std::size_t point = 0; point < points; ++point) {
        const std::size_t end =
            first + (history.size() - first) * point / std::max<std::size_t>(1, points - 1);
        const auto stretch = history.first(end).last(std::min(end, window));
        rates.push_back(static_cast<double>(std::ranges::count_if(stretch, &Result::won)) /
                        static_cast<double>(stretch.size()));
    }
    return rates;
}

std::vector<Insights::Category> rankCategories(const std::vector<Result>& history) {
    std::map<std::string, Insights::Category> byName;
    for (const Result& result : history)
        if (const std::string& name = result.source.builtIn() ? result.category : result.listName;
            !name.empty())
            byName.try_emplace(name, Insights::Category{result.source, name, {}})
                .first->second.tally.add(result);
    std::vector<Insights::Category> categories;
    categories.reserve(byName.size());
    for (auto& named : byName)
        categories.push_back(std::move(named.second));
    // One win and one loss are added to each, so that a single lucky round does not top the table.
    std::ranges::stable_sort(categories, std::greater{}, [](const Insights::Category& category) {
        return (category.tally.wins + 1.0) / (category.tally.played() + 2.0);
    });
    return categories;
}

} // namespace

Insights insightsOf(std::vector<Result> history) {
    constexpr std::size_t recentCount = 60;
    Insights insights;
    insights.recent.assign(history.rbegin(), history.rbegin() + static_cast<std::ptrdiff_t>(
                                                                    std::min(recentCount, history.size())));
    std::erase_if(history, [](const Result& result) { return !result.ordinary(); });
    insights.rounds = history.size();
    for (const Result& result : history)
        if (result.won)
            ++insights.winsByMisses.at(std::min(static_cast<std::size_t>(result.performance().misses),
                                                insights.winsByMisses.size() - 1));
    insights.window = std::clamp<std::size_t>(history.size() / 100 * 10, 10, 100);
    insights.winRates = winRatesOver(history, insights.window);
    insights.categories = rankCategories(history);
    return insights;
}

Table historyTable(const std::vector<Result>& history) {
    Table table{{"date", "word", "category", "list", "rules", "difficulty", "result", "guesses", "lives lost",
                 "wrong letters", "hint", "daily"}};
    for (const Result& result : history)
        table.push_back({isoDate(result.ended.date), result.word, result.category, result.listName,
                         result.rules, difficultyNames.of(difficultyOf(result.word)),
                         result.won ? "won" : "lost", std::to_string(result.guesses),
                         std::to_string(result.livesLost), result.wrongLetters,
                         result.assisted ? "yes" : "no", result.daily ? isoDate(*result.daily) : ""});
    return table;
}

} // namespace hangman
