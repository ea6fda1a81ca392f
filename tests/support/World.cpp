#include "support/World.hpp"

#include "core/Text.hpp"
#include "game/DealJson.hpp"
#include "players/RecordsJson.hpp"

#include <fmt/format.h>

#include <random>

namespace hangman::test {

TempFolder::TempFolder()
    : m_path(std::filesystem::temp_directory_path() /
             fmt::format("hangman-test-{:x}", std::random_device()())) {
    std::filesystem::create_directories(m_path);
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(m_path, ignored);
}

std::string TempFolder::write(const std::string& name, std::string_view content) const {
    writeFile(m_path / pathFrom(name), content, Durability::SurvivesKill);
    return pathText(m_path / pathFrom(name));
}

Date day(std::string_view iso) {
    return parseDate(iso).value();
}

World::World() : now{1'781'000'000, day("2026-06-19")} {}

Environment World::environment() {
    return {resources, folder / "data", {folder / "documents"}, [this] { return now; }, systemLanguages};
}

Game& World::start(Options options) {
    game.reset();
    data.emplace(environment());
    data->modes = modes;
    options.seed = options.seed.value_or(1);
    game.emplace(newGame(*data, options));
    game->start();
    return *game;
}

Options World::withWords(std::string_view lines, Options options) const {
    options.words = folder.write("words.txt", lines);
    return options;
}

void World::guess(std::string_view letters) {
    for (const char32_t letter : text::decode(letters))
        game->play(GuessLetter{letter});
}

void World::win() {
    game->play(GuessWord{game->round().secret().word});
}

void World::lose() {
    guess(lettersNotIn(game->round()));
}

Path World::playerFolder() {
    return data->roster.folderOf(game->player());
}

std::string World::notices() {
    std::string all;
    for (const Notice& notice : data->store.notices.take())
        all += inEnglish(notice.text) + '\n';
    return all;
}

Series seriesOf(const Deal& deal) {
    const Json saved = dealJson(deal);
    Fields::Faults faults;
    return saved.contains("series") ? readSeries(Fields(saved, faults)) : Series{};
}

std::string lettersNotIn(const Round& round) {
    std::u32string keys = round.alphabet().keys();
    std::erase_if(keys, [&](char32_t key) { return round.placesOf(key) > 0 || key == U'z'; });
    return text::encode(keys);
}

void writeWeekOfClass(GameData& data, Date today) {
    const SchoolClass schoolClass = data.classes.all().at(0);
    const SharedList list = data.wordLists.list(schoolClass.weeks.back().list);
    Rng rng(9);
    for (const Player& pupil : data.classes.pupilsOf(schoolClass)) {
        const std::size_t slips = rng.below(5) == 0 ? 45 : rng.below(12);
        std::string log;
        for (std::size_t i = rng.below(9) == 0 ? rng.below(2) * 12 + 8 : 0; i < list->entries.size(); ++i) {
            const std::size_t roll = rng.below(100) * (i % 7 == 3 ? 1 : 3) / 3;
            Result result{.id = fmt::format("week-{}", i),
                          .ended = {0, today},
                          .source = list->source,
                          .word = list->entries[i].word,
                          .won = roll >= slips};
            result.marks = roll < 2 * slips ? "m?mh" : "h";
            result.wrongLetters = roll < 2 * slips ? "qx" : "";
            log += jsonText(resultJson(result), JsonLayout::OneLine);
        }
        appendToFile(data.roster.logOf(pupil).file(), log);
    }
}

void writeHistory(GameData& data, const Path& playerFolder, std::size_t rounds, Date today) {
    const SharedList words = data.library.words("en");
    Rng rng(4);
    std::string log;
    for (std::size_t i = 0; i < rounds; ++i) {
        const Entry& entry = words->entries[rng.below(words->entries.size())];
        const std::size_t left = rounds - i;
        Result result{.id = fmt::format("past-{}", i),
                      .rules = i % 9 == 8 ? "relaxed" : "classic",
                      .language = "en",
                      .category = entry.category,
                      .word = entry.word};
        result.ended.date = today - std::chrono::days(std::min<std::size_t>(left / 8 + 1, 2000));
        result.won = rounds <= 3 ? i != 1 : rng.below(100) < 50 + 35 * i / rounds;
        result.livesLost = result.won ? static_cast<int>(rng.below(3) + rng.below(4)) : 6;
        result.guesses = result.livesLost + 4;
        result.marks = "hh" + std::string(static_cast<std::size_t>(result.livesLost), 'm') + "hh";
        if (left % 8 == 1 && left < 200)
            result.daily = result.ended.date;
        result.onTheDay = result.daily.has_value();
        log += jsonText(resultJson(result), JsonLayout::OneLine);
    }
    appendToFile(playerFolder / "rounds.jsonl", log);
}

} // namespace hangman::test
