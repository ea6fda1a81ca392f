#include "core/Text.hpp"
#include "print/Pdf.hpp"
#include "programs/Terminal.hpp"
#include "support/Catch.hpp"
#include "support/Tester.hpp"
#include "wording/Terms.hpp"

#include <set>
#include <sstream>

namespace hangman::test {
namespace {

struct GreyPage {
    int width = 0;
    int height = 0;
    std::string pixels;

    int inkAt(int x, int y) const {
        return 255 - static_cast<unsigned char>(pixels.at(static_cast<std::size_t>(y) * width + x));
    }
};

GreyPage pixelsOf(const std::string& pdf, std::size_t page) {
    const std::string number = std::to_string(page + 1);
    const Finished run = runToEnd({"pdftoppm", "-gray", "-r", "72", "-f", number, "-l", number, pdf});
    CHECK(run.errors.empty());
    GreyPage image;
    std::string kind;
    std::istringstream(run.output.substr(0, 30)) >> kind >> image.width >> image.height;
    image.pixels =
        run.output.substr(run.output.size() - static_cast<std::size_t>(image.width * image.height));
    return image;
}

// Counts the pixels that are solid in the font's own drawing of a letter but blank on the page, or the
// reverse. A shift of one pixel is allowed, since an accent is several pixels thick at this size.
int pixelsAmiss(const GreyPage& page, const ui::TextRun& run) {
    const ui::GlyphImage glyph = sharedFonts().draw(run.characters.front(), run.weight, run.size(), 0);
    REQUIRE(std::ranges::count(glyph.coverage, 255) > 0);
    int amiss = 0;
    for (unsigned row = 0; row < glyph.height; ++row)
        for (unsigned column = 0; column < glyph.width; ++column) {
            const int x = static_cast<int>(run.bounds.x) + glyph.left + static_cast<int>(column);
            const int y = static_cast<int>(std::lround(run.baseline())) - glyph.top + static_cast<int>(row);
            const int wanted = glyph.coverage[row * glyph.width + column];
            bool found = false;
            for (int near = 0; near < 9; ++near)
                found = found || std::abs(page.inkAt(x + near % 3 - 1, y + near / 3 - 1) - wanted) < 200;
            amiss += found ? 0 : 1;
        }
    return amiss;
}

std::set<char32_t> everyLetter(Library& library) {
    std::set<char32_t> letters;
    for (const std::string& language : library.packLanguages()) {
        const SharedList list = library.words(language);
        std::u32string all = list->alphabet.keys();
        for (const Entry& entry : list->entries)
            all += text::decode(entry.word);
        for (const char32_t letter : all)
            if (text::isLetter(letter))
                letters.insert({letter, list->alphabet.capital(letter), list->alphabet.smallLetter(letter)});
    }
    return letters;
}

} // namespace

TEST_CASE("Every letter of every alphabet is on the printed page, in both cases and both weights") {
    Library library(Path(HANGMAN_RESOURCES) / "assets");
    REQUIRE(library.packLanguages().size() == 60);
    const TempFolder folder;
    // Letters go into several small PDFs, since one letter can embed a part that another is missing.
    for (const ui::Weight weight : {ui::Weight::Regular, ui::Weight::Bold}) {
        std::vector<ui::TextRun> runs;
        for (const char32_t letter : everyLetter(library)) {
            const std::size_t row = runs.size() / 8 % 8;
            runs.push_back({{letter},
                            {20 + 100 * ui::toFloat(runs.size() % 8), 27 + 100 * ui::toFloat(row), 50, 50},
                            weight,
                            {0, 0, 0, 255}});
        }
        for (std::size_t first = 0; first < runs.size(); first += 64) {
            const std::vector some(runs.begin() + first, runs.begin() + std::min(runs.size(), first + 64));
            const GreyPage page =
                pixelsOf(folder.write("letters.pdf",
                                      print::pdfOf({{{820, 820}, 1, {}, {{{}, some}}}}, "", sharedFonts())),
                         0);
            for (const ui::TextRun& run : some) {
                CAPTURE(run.characters);
                CHECK(pixelsAmiss(page, run) <= 2);
            }
        }
    }
}

TEST_CASE("A school that has turned the gallows off gets puzzles with none") {
    World world;
    const std::string pdf = pathText(world.folder / "sheet.pdf");
    cli(world, {"import", world.folder.write("Months.txt", "February")});
    const auto inkOfPuzzle = [&] {
        cli(world, {"print", "Months", "--out", pdf});
        return std::ranges::count_if(pixelsOf(pdf, 0).pixels, [](char grey) { return grey != '\xFF'; });
    };
    const auto withGallows = inkOfPuzzle();
    world.folder.write("data/settings.json", R"({"figure": "flower"})");
    CHECK(inkOfPuzzle() < withGallows - 100);
}

TEST_CASE("A report has its date, a puzzle keeps its capitals, and what cannot be printed is named") {
    World world;
    const std::string pdf = pathText(world.folder / "sheet.pdf");
    cli(world, {"import", world.folder.write("Months.txt", "February")});
    cli(world, {"class", "Oak", "--add", world.folder.write("oak.txt", "Zoë\n李明")});
    const Finished report =
        cli(world, {"print", "Months", "--sheet", "report", "--class", "Oak", "--out", pdf});
    CHECK(report.exitCode == 0);
    CHECK_THAT(report.errors, CONTAINS("“李明” is in Chinese script") && !CONTAINS("Zoë"));
    CHECK_THAT(runToEnd({"pdftotext", pdf, "-"}).output, CONTAINS(inEnglish(longDate(systemNow().date))));

    CHECK(cli(world, {"print", "Months", "--out", pdf}).errors.empty());
    CHECK(runToEnd({"pdftotext", "-raw", pdf, "-"}).output.find("\nF ") != notFound);
}

} // namespace hangman::test
