// Each parser has a libFuzzer target, chosen by HANGMAN_PARSER. A parser may throw only Error.
#include "core/ChallengeCode.hpp"
#include "core/Error.hpp"
#include "core/Text.hpp"
#include "game/DealJson.hpp"
#include "import/ListWriter.hpp"
#include "import/SetAside.hpp"
#include "import/picking/WordPicker.hpp"
#include "import/registers/Register.hpp"
#include "players/Insights.hpp"
#include "school/Homework.hpp"
#include "school/ListReport.hpp"
#include "school/MarkBook.hpp"
#include "setup/Options.hpp"
#include "support/Lists.hpp"
#include "support/Tester.hpp"
#include "support/Zip.hpp"
#include "ui/Mesh.hpp"
#include "views/FigureView.hpp"

#include <fmt/format.h>

#include <cstdlib>

namespace hangman::test {
namespace {

void require(bool holds) {
    if (!holds)
        std::abort();
}

void fuzzLists(std::string_view bytes) {
    // The input's length picks the options, and half of the picks leave the shape to be guessed.
    constexpr std::size_t picks = 2 * shapeNames.spellings.size();
    const std::size_t pick = bytes.size() % picks;
    const auto shape = pick < shapeNames.spellings.size() && !bytes.ends_with('\n')
                           ? std::optional(static_cast<Shape>(pick))
                           : std::nullopt;
    const ListReading reading =
        readList(bytes, library(),
                 {.shape = shape,
                  .kind = static_cast<TextKind>(
                      bytes.ends_with('\n') ? 0 : bytes.size() / picks % textKindNames.spellings.size())});
    const WordList& list = reading.list;
    textSetAside(reading);
    WordPicker picker(reading);
    require(picker.entries() == list.entries);
    if (const auto spots = picker.lineCount() == 0 ? std::vector<WordPicker::Spot>()
                                                   : picker.spotsIn(bytes.size() % picker.lineCount());
        !spots.empty()) {
        picker.toggle(spots.back());
        picker.toggleOthers();
        picker.entries();
    }
    // Playing every entry would take far longer than reading them.
    for (std::size_t i = 0; i < list.entries.size(); i += 1 + list.entries.size() / 3) {
        const Entry& entry = list.entries[i];
        Round round({.lives = 10'000}, list.alphabet, entry);
        for (const char32_t key : list.alphabet.keys())
            round.play(GuessLetter{key});
        require(round.status() == Status::Won && round.slots().size() == round.spelling().size());
    }
    const ListText editable = listAsEditableText(list, library());
    const ReadOptions kept{
        .language = list.language, .pictures = pictureChoicesOf(list, library()), .kind = editable.kind};
    require(readList(editable.text, library(), kept).list.entries == list.entries);
}

// A changed byte in a zip only spoils its checksum, so the parts are changed and then zipped.
void fuzzOffice(std::string_view bytes) {
    const std::vector<std::string_view> parts = text::split(bytes, '\f');
    const auto part = [&](std::size_t index) { return std::string(parts[index % parts.size()]); };
    if (bytes.starts_with("PK"))
        fuzzLists(bytes);
    else if (bytes.find("w:") != std::string_view::npos)
        fuzzLists(zipOf({{"word/document.xml", part(0)}, {"word/styles.xml", part(1)}}));
    else if (parts.size() == 1)
        fuzzLists(zipOf({{"content.xml", part(0)}}));
    else
        fuzzLists(zipOf({{"xl/workbook.xml", part(0)},
                         {"xl/_rels/workbook.xml.rels", part(1)},
                         {"xl/sharedStrings.xml", part(2)},
                         {"xl/worksheets/sheet1.xml", part(3)}}));
}

void fuzzRegisters(std::string_view bytes) {
    for (const std::string& name :
         readRegister(bytes, library(),
                      {Player::maxNameLength, "",
                       bytes.size() % 3 == 0 ? std::vector{NameColumn::Surname, NameColumn::First}
                                             : std::vector<NameColumn>()})
             .names) {
        try {
            checkedName(name);
        } catch (const Error&) {
            require(false);
        }
    }
}

// A changed byte would only fail the file's check value, so that value is recomputed.
void fuzzHomework(std::string_view bytes) {
    Json document = salvageJson(bytes);
    if (document.is_object()) {
        document.erase("check");
        document["check"] = fmt::format("{:016x}", stableHash(jsonText(document, JsonLayout::OneLine)));
    }
    const HomeworkFile file = readHomework(
        bytes.size() % 8 == 0 ? std::string(bytes) : jsonText(document, JsonLayout::OneLine), library());
    if (const auto* homework = std::get_if<Assignment>(&file)) {
        Round({}, listOf(*homework, library()).alphabet, homework->words.front()).slots();
        return;
    }
    const std::vector<Result>& results = std::get<HandIn>(file).results;
    Records records;
    for (const Result& result : results)
        records.add(result);
    gridTable(reportOnList({}, rowsOf({}, results), {}));
}

void fuzzSaves(std::string_view bytes) {
    const TempFolder folder;
    for (const char* name : {"settings.json", "current-player.json", "lists/a.json", "classes/a.json",
                             "players/a/player.json", "players/a/stats.json", "players/a/rounds.jsonl",
                             "players/a/choice.json", "players/a/look.json", "players/a/unfinished/a.json"})
        folder.write(name, bytes);
    Store store(folder.path());
    OwnLists ownLists(store, library());
    ownLists.lists();
    Roster roster(store);
    roster.current();
    Classes classes(store, roster, ownLists, library());
    for (const SchoolClass& one : classes.all())
        MarkBook(classes, one).termReport();
    const ModeBook modes = builtInModes();
    Profile profile(store, {"a", ""}, folder / "players/a");
    loadChoice(store, profile, "en");
    insightsOf(profile.recordKeeper.log().history());
    profile.recordKeeper.records().dailyStreak(firstDaily);
    if (auto deal = WaitingRounds(store, modes, profile.folder / "unfinished").claim([](const Deal&) {
            return true;
        })) {
        WordLists wordLists(library(), ownLists);
        inEnglish(
            deal->mode
                ->labels(*deal, {profile.recordKeeper.records(), firstDaily, wordLists, LetterCase::Capitals})
                .topic);
        deal->round.play(TakeHint{});
        deal->round.slots();
        profile.recordKeeper.add(resultOf(*deal, {}));
    }
}

void fuzzConfig(std::string_view bytes) {
    const TempFolder folder;
    for (const char* name :
         {"rules/a.json", "config/settings.json", "config/themes/a.json", "assets/figures/a.json"})
        folder.write(name, bytes);
    Store store(folder.path());
    const RuleBook rules(Path(HANGMAN_RESOURCES) / "config" / "rules.json", store);
    const SettingsFile settings(folder.path(), store);
    views::Artwork artwork(folder.path());
    if (bytes.find("colours") != std::string_view::npos)
        artwork.theme("a");
    const Catalog catalog;
    ui::Ui kit(sharedFonts(), catalog, {});
    kit.begin({{800, 600}}, {}, {});
    views::drawFigure(kit, artwork.figure("a"), kit.canvas(), {6, 3, Mood::Lost, 2, 0.5F, 0.5F});
    const ui::Frame frame = kit.end();
    for (const ui::Drawable& shape : frame.picture.layers[0].shapes)
        ui::triangulate(shape, 1);
}

void fuzzCodes(std::string_view bytes) {
    const auto parts = text::split(bytes, '\n');
    if (parts.size() == 2 && !whyUnplayable(tidyWord(parts[0]))) {
        const std::string code = encodeChallenge(parts[0], parts[1]);
        require(decodeChallenge(code) == Entry{tidyWord(parts[0]), text::tidy(parts[1]), ""});
    }
    require(!whyUnplayable(decodeChallenge(bytes).word));
}

} // namespace
} // namespace hangman::test

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace hangman::test;
    static const std::map<std::string, void (*)(std::string_view)> parsers{
        {"lists", fuzzLists}, {"office", fuzzOffice},     {"saves", fuzzSaves},        {"config", fuzzConfig},
        {"codes", fuzzCodes}, {"homework", fuzzHomework}, {"registers", fuzzRegisters}};
    static const char* const name = std::getenv("HANGMAN_PARSER");
    try {
        parsers.at(name != nullptr ? name : "lists")({reinterpret_cast<const char*>(data), size});
    } catch (const hangman::Error&) {
        return 0;
    }
    return 0;
}
