#include "terminal/Art.hpp"

#include "core/Text.hpp"

#include <algorithm>

namespace hangman {
namespace {

struct Stroke {
    std::size_t row;
    std::size_t column;
    char mark;
};

// The six classic parts come first. The rest are for rules with more lives.
constexpr auto strokes = std::to_array<Stroke>({
    {3, 10, 'O'}, {4, 10, '|'}, {4, 9, '/'},  {4, 11, '\\'}, {5, 9, '/'},  {5, 11, '\\'}, {2, 10, '^'},
    {4, 8, 'o'},  {4, 12, 'o'}, {5, 8, '_'},  {5, 12, '_'},  {3, 9, '('},  {3, 11, ')'},  {2, 9, '_'},
    {2, 11, '_'}, {1, 14, '.'}, {2, 16, '*'}, {3, 15, '.'},  {4, 17, '*'}, {5, 15, '.'},  {1, 18, '*'},
    {3, 19, '.'}, {5, 19, '*'}, {2, 20, '.'}, {4, 21, '*'},  {1, 22, '.'},
});
static_assert(strokes.size() == maxLives);
constexpr int classicParts = 6;

} // namespace

std::string_view asciiLogo() {
    return R"(  +--+
  |  o    #  #   ##   #  #   ###  #   #   ##   #  #
  | \|/   #  #  #  #  ## #  #     ## ##  #  #  ## #
  |  |    ####  ####  # ##  # ##  # # #  ####  # ##
  | / \   #  #  #  #  #  #   ###  #   #  #  #  #  #
 ===      ____  ____  ____  ____  _____  ____  ____
)";
}

std::string asciiFigure(const Round& round) {
    std::vector<std::string> rows{"   +------+", "   |/     |", "   |",          "   |",
                                  "   |",        "   |",        " ==+=========="};
    const auto draw = [&rows](const Stroke& stroke) {
        std::string& row = rows.at(stroke.row);
        row.resize(std::max(row.size(), stroke.column + 1), ' ');
        row[stroke.column] = stroke.mark;
    };
    const int lives = round.rules().lives;
    if (round.status() == Status::Won) {
        rows[3] += "           \\O/";
        rows[4] += "            |";
        rows[5] += "           / \\";
        rows[6] += "======";
    } else {
        draw({2, 10, '|'});
        const int shown = round.livesLost() * std::max(lives, classicParts) / lives;
        for (int i = 0; i < shown; ++i)
            draw(strokes.at(static_cast<std::size_t>(i)));
    }
    return text::join(rows, "\n") + '\n';
}

} // namespace hangman
