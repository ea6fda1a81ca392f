#include "modes/Sides.hpp"

#include "storage/Json.hpp"

namespace hangman {

int Sides::scoreOf(std::size_t side, const Series& series) const {
    int score = side < corrections.size() ? corrections[side] : 0;
    for (std::size_t turn = side; turn < series.results.size(); turn += names.size())
        score += series.results[turn] == Status::Won ? 1 : 0;
    return score;
}

void saveSides(const Sides& sides, Json& file) {
    file["series"]["sides"] = sides.names;
    for (const int points : sides.corrections)
        file["series"]["corrections"].push_back({{"points", points}});
}

Sides readSides(const Fields& file) {
    constexpr int largestCorrection = 10'000;
    const Fields fields = file.object("series");
    Sides sides;
    fields.read("sides", sides.names);
    fields.forEach("corrections", [&](const Fields& item) {
        item.read("points", sides.corrections.emplace_back(), -largestCorrection, largestCorrection);
    });
    if (sides.names.size() < 2) {
        fields.fault("sides", tr("\"{key}\" names too few"));
        sides.names.resize(2);
    }
    return sides;
}

Phrase describeScores(const std::vector<Score>& scores) {
    std::vector<Phrase> parts;
    parts.reserve(scores.size());
    for (const Score& score : scores)
        parts.push_back(tr("{side}: {points}", {{"side", score.side}, {"points", score.points}}));
    return joined(std::move(parts), "  ·  ");
}

} // namespace hangman
