#include "core/Emoji.hpp"
#include "core/Text.hpp"
#include "support/Catch.hpp"
#include "support/Tour.hpp"
#include "wording/CatalogFile.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace hangman::test {
namespace {

using Faults = std::set<std::string>;

// The default size is last.
constexpr auto windowSizes = std::to_array<ui::Vec>(
    {{640, 480}, {480, 640}, {800, 600}, {700, 700}, {1080, 1920}, {3440, 900}, {3840, 2160}, {1280, 720}});

bool overlap(ui::Rect a, ui::Rect b) {
    return std::min(a.right(), b.right()) - std::max(a.x, b.x) > 1 &&
           std::min(a.bottom(), b.bottom()) - std::max(a.y, b.y) > 1;
}

bool inside(ui::Rect inner, ui::Rect outer) {
    return outer.inset(-1).contains(inner.at(0, 0)) && outer.inset(-1).contains(inner.at(1, 1));
}

double contrast(ui::Colour a, ui::Colour b) {
    const auto linear = [](std::uint8_t channel) {
        const double value = channel / 255.0;
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    const auto light = [&](ui::Colour colour) {
        return 0.2126 * linear(colour.red) + 0.7152 * linear(colour.green) + 0.0722 * linear(colour.blue) +
               0.05;
    };
    return std::max(light(a), light(b)) / std::min(light(a), light(b));
}

ui::Colour groundUnder(const ui::Picture& picture, ui::Vec point) {
    ui::Colour ground = picture.ground;
    for (const ui::Layer& layer : picture.layers)
        for (const ui::Drawable& shape : layer.shapes)
            if (const auto* box = std::get_if<ui::Box>(&shape);
                box != nullptr && box->fill.alpha == 255 && box->rect.contains(point) && box->rect.w > 4)
                ground = box->fill;
    return ground;
}

void checkContrast(const ui::Picture& picture, double least, Faults& faults) {
    // The letters behind a guess are faint on purpose, and repeat what the keys show.
    for (const ui::TextRun& run : picture.layers.back().texts)
        if (const double ratio = contrast(run.colour, groundUnder(picture, run.bounds.centre()));
            ratio < least && run.colour.alpha == 255 &&
            text::emojiLength(run.characters) != run.characters.size())
            faults.insert(fmt::format("“{}” has contrast {:.2f}", text::encode(run.characters), ratio));
}

void checkLayout(const ui::Frame& frame, Faults& faults) {
    constexpr float smallestPixels = 8.5F;
    const ui::Picture& picture = frame.picture;
    const ui::Rect canvas{0, 0, picture.windowSize.x / picture.scale, picture.windowSize.y / picture.scale};
    const auto& texts = picture.layers.back().texts;
    for (auto run = texts.begin(); run != texts.end(); ++run) {
        const std::string name = text::shortened(text::encode(run->characters), 30);
        if (run->fit == ui::Fit::Elided && !holdsLongContent(text::encode(run->characters)))
            faults.insert(fmt::format("“{}” is cut short", name));
        if (run->fit == ui::Fit::Clipped || (run->slant == 0 && !inside(run->bounds, canvas)))
            faults.insert(fmt::format("“{}” is clipped", name));
        if (run->size() * picture.scale < smallestPixels && !run->characters.empty())
            faults.insert(fmt::format("“{}” is too small to read", name));
        if (run->slant != 0) {
            const auto tooClose = [&](const ui::TextRun& other) {
                return other.slant != 0 &&
                       std::abs(other.bounds.x - run->bounds.x) * std::sin(run->slant) < run->size();
            };
            if (std::any_of(run + 1, texts.end(), tooClose) ||
                !canvas.contains(run->slanted(run->bounds.at(1, 0.5F))))
                faults.insert(fmt::format("“{}” overlaps other text, or leaves the screen", name));
            continue;
        }
        if (std::any_of(run + 1, texts.end(), [&](const ui::TextRun& other) {
                return other.slant == 0 && overlap(run->bounds, other.bounds);
            }))
            faults.insert(fmt::format("“{}” overlaps other text", name));
        for (const ui::Widget& widget : frame.widgets)
            if (overlap(run->bounds, widget.rect) && !inside(run->bounds, widget.rect))
                faults.insert(fmt::format("“{}” crosses the edge of {}", name, widget.label));
    }
    for (auto widget = frame.widgets.begin(); widget != frame.widgets.end(); ++widget)
        if (!inside(widget->rect, canvas) || std::min(widget->rect.w, widget->rect.h) < 24 ||
            std::any_of(widget + 1, frame.widgets.end(),
                        [&](const ui::Widget& other) { return overlap(widget->rect, other.rect); }))
            faults.insert(widget->label + " is off the screen, tiny or overlapped");
}

void checkTabReachesAll(Tester& t, Faults& faults) {
    std::set<std::ptrdiff_t> reached;
    for (std::size_t press = 0; press < t.frame.widgets.size(); ++press) {
        t.press(ui::Key::Tab);
        reached.insert(std::ranges::find_if(t.frame.widgets, &ui::Widget::focused) - t.frame.widgets.begin());
    }
    if (reached.size() != t.frame.widgets.size() || reached.contains(std::ssize(t.frame.widgets)))
        faults.insert("Tab does not reach every control");
    t.clickAt({-5, -5});
}

// Checks the contrast with the pointer over each control in turn, and then pressed on it.
void checkContrastUnderPointer(Tester& t, double least, Faults& faults) {
    const std::vector<ui::Widget> widgets = t.frame.widgets;
    for (const ui::Widget& widget : widgets) {
        if (widget.id.index > 1 || widget.id.name == "field")
            continue;
        t.input.pointer = widget.rect.centre() * t.frame.picture.scale;
        for (const ui::Event& event : {ui::Event(), ui::Event(ui::PointerDown{})}) {
            t.send(event);
            checkContrast(t.frame.picture, least, faults);
        }
    }
    t.clickAt({-5, -5});
}

// Returns the pixel sizes of the smallest key, its letter, and the smallest letter or blank of the word.
std::map<std::string, float> sizesOfWordAndKeys(const ui::Frame& frame) {
    std::map<std::string, float> sizes;
    const auto note = [&](const std::string& what, float size) {
        float& least = sizes.try_emplace(what, INFINITY).first->second;
        least = std::min(least, size * frame.picture.scale);
    };
    for (const ui::Widget& widget : frame.widgets)
        if (widget.id.name == "key") {
            note("the keys’ width", widget.rect.w);
            note("the keys’ height", widget.rect.h);
            for (const ui::TextRun& run : frame.picture.layers.back().texts)
                if (widget.rect.contains(run.bounds.centre()))
                    note("the keys’ letters", run.size());
        }
    if (frame.wordCell > 0)
        note("the word", frame.wordCell);
    return sizes;
}

void checkLargerTextShrinksNothing(Tester& t, Faults& faults) {
    for (const ui::Vec size : windowSizes) {
        t.input.windowSize = size;
        std::map<std::string, float> before;
        for (int textSize = Settings::smallestText; textSize <= Settings::largestText; textSize += 25) {
            t.change([&](Settings& settings) { settings = {.textSize = textSize}; });
            const auto after = sizesOfWordAndKeys(t.frame);
            for (const auto& [what, pixels] : before)
                if (after.at(what) < pixels - 0.1F)
                    faults.insert(fmt::format("{}% shrinks {} from {:.1f} to {:.1f} at {}x{}", textSize, what,
                                              pixels, after.at(what), size.x, size.y));
            before = after;
        }
    }
    t.change([](Settings& settings) { settings = {}; });
}

// Returns the first fault at each size, and leaves the window at its default size.
Faults checkEverySize(Tester& t, const std::string& theme, double leastContrast,
                      const std::vector<int>& textSizes = {200, 150, 100}) {
    Faults faults;
    for (const int textSize : textSizes)
        for (const ui::Vec size : windowSizes) {
            t.input.windowSize = size;
            t.change([&](Settings& settings) { settings = {.theme = theme, .textSize = textSize}; });
            Faults found;
            checkLayout(t.frame, found);
            checkContrast(t.frame.picture, leastContrast, found);
            if (!found.empty())
                faults.insert(fmt::format("{} at {}x{}, {}%", *found.begin(), size.x, size.y, textSize));
        }
    return faults;
}

} // namespace

TEST_CASE("Every screen fits, reads and can be reached, in every theme, size and text scale", "[layout]") {
    const Content content = GENERATE(Content::Typical, Content::Longest);
    tourScreens(content, [](const std::string& name, Tester& t) {
        for (const std::string& theme : t.data->settings.themes()) {
            const double least = theme == "high-contrast" ? 7 : 4.5;
            Faults faults = checkEverySize(t, theme, least);
            checkContrastUnderPointer(t, least, faults);
            checkTabReachesAll(t, faults);
            INFO(name << " in " << theme);
            CAPTURE(faults);
            CHECK(faults.empty());
        }
    });
}

TEST_CASE("Larger text never makes the word or the keys smaller", "[layout]") {
    int words = 0;
    tourScreens(GENERATE(Content::Typical, Content::Longest), [&](const std::string& name, Tester& t) {
        Faults faults;
        if (!sizesOfWordAndKeys(t.frame).empty())
            checkLargerTextShrinksNothing(t, faults);
        words += t.frame.wordCell > 0 ? 1 : 0;
        CAPTURE(name, faults);
        CHECK(faults.empty());
    });
    CHECK(words > 20);
}

TEST_CASE("Help's rules are all in one size of type, and so are its keys", "[layout]") {
    Tester t;
    t.launch();
    t.press(ui::Key::Help);
    t.input.windowSize = GENERATE(ui::Vec{800, 560}, ui::Vec{480, 640}, ui::Vec{1280, 720});
    t.change([size = GENERATE(100, 200)](Settings& settings) { settings.textSize = size; });
    const auto sizesOf = [&](std::initializer_list<std::u32string_view> starts) {
        std::set<float> sizes;
        for (const ui::TextRun& run : t.frame.picture.layers.back().texts)
            if (std::ranges::any_of(starts, [&](auto start) { return run.characters.starts_with(start); }))
                sizes.insert(run.size());
        return sizes;
    };
    CHECK(sizesOf({U"A wrong", U"Guess Word", U"Hint shows", U"You get"}).size() == 1);
    CHECK(sizesOf({U"Take a", U"Move between", U"Read aloud", U"Full screen"}).size() == 1);
}

TEST_CASE("The check for leftover English finds an ordinary word", "[language]") {
    Tester t;
    t.launch(t.withWords("penguin"));
    CHECK(englishIn("ṗĺáý penguin window apple", "round", t) == std::vector<std::string>{"window", "apple"});
}

TEST_CASE("Every screen fits in every translation", "[translations]") {
    const char* code = GENERATE("es", "fr", "de", "it", "pt", "nl", "pl", "ru", "uk", "tr");
    const auto check = [code](const std::string& name, Tester& t) {
        const Faults faults = checkEverySize(t, "chalkboard", 4.5, {200, 100});
        CAPTURE(name, code, faults);
        CHECK(faults.empty());
    };
    const Catalog catalog = loadCatalog(HANGMAN_RESOURCES, code);
    REQUIRE(catalog.language == code);
    tourScreens(Content::Typical, check, catalog);
}

TEST_CASE("In a longer language every screen still fits, and none has any English", "[language]") {
    const auto check = [](const std::string& name, Tester& t) {
        const Faults faults = checkEverySize(t, "chalkboard", 4.5);
        std::string shown = t.screenText();
        for (const ui::Widget& widget : t.frame.widgets)
            shown += ' ' + widget.label;
        const std::vector<std::string> english = englishIn(shown, name, t);
        CAPTURE(name, faults, english);
        CHECK(faults.empty());
        CHECK(english.empty());
    };
    tourScreens(Content::Typical, check, loadCatalog(HANGMAN_RESOURCES, testLanguage));
}

} // namespace hangman::test
