#include "support/World.hpp"

#include "core/Text.hpp"
#include "game/DealJson.hpp"
#include "import/ListReader.hpp"
#include "players/RecordsJson.hpp"
#include "school/MarkBook.hpp"
#include "wording/CatalogFile.hpp"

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

std::vector<std::string> menuLanguages() {
    std::vector<std::string> codes = catalogLanguages(HANGMAN_RESOURCES);
    std::erase(codes, testLanguage);
    return codes;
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

SharedList importList(GameData& data, const std::string& name, std::string_view lines) {
    WordList list = readList(lines, data.library).list;
    list.name = name;
    return data.ownLists.import(std::move(list));
}

Assignment assign(GameData& data, const std::string& className, const WordList& list, Assignment::Kind kind,
                  const std::string& group) {
    Assignment plan = assignmentOn(list, data.environment.clock().date);
    plan.kind = kind;
    plan.group = group;
    return data.classes.set(data.classes.named(className).value().id, {plan}).at(0);
}

void answer(GameData& data, const Player& pupil, const Assignment& test,
            const std::vector<std::string>& typed) {
    Attempts& attempts = data.classes.attempts;
    for (const std::string& word : typed)
        attempts.answer(pupil, test, attempts.of(pupil, test).answered(), word);
}

std::string markOf(GameData& data, const std::string& pupil, const Assignment& assignment) {
    const Assignments::Found found = data.assignments.get(assignment.id);
    const Progress mark = MarkBook(data.classes, found.schoolClass.value())
                              .markOf(data.roster.find(pupil).value(), found.assignment);
    return mark.finished() ? fmt::format("{} of {}", mark.won, mark.words) : "-";
}

std::string everythingIn(const Path& folder) {
    std::map<Path, std::string> files;
    for (const auto& file : std::filesystem::recursive_directory_iterator(folder))
        if (file.is_regular_file() && sizeOf(file) > 0)
            files[file.path().lexically_relative(folder)] = readFile(file);
    std::string all;
    for (const auto& [path, content] : files)
        all += pathText(path) + '\n' + content;
    return all;
}

void writeWeekOfClass(GameData& data, Date today) {
    const SchoolClass schoolClass = data.classes.all().at(0);
    const Assignment& week = schoolClass.assignments.back();
    Rng rng(9);
    for (const Player& pupil : data.classes.pupilsOf(schoolClass)) {
        if (!schoolClass.isFor(week, pupil.id))
            continue;
        const std::size_t slips = rng.below(5) == 0 ? 45 : rng.below(12);
        std::string log;
        for (std::size_t i = rng.below(9) == 0 ? rng.below(2) * 12 + 8 : 0; i < week.words.size(); ++i) {
            const std::size_t roll = rng.below(100) * (i % 7 == 3 ? 1 : 3) / 3;
            Result result{.id = fmt::format("week-{}", i),
                          .ended = {0, today},
                          .source = week.list,
                          .word = week.words[i].word,
                          .won = roll >= slips};
            result.marks = roll < 2 * slips ? "m?mh" : "h";
            result.wrongLetters = roll < 2 * slips ? "qx" : "";
            result.assignment = week.id;
            if (week.isTest())
                data.classes.attempts.answer(pupil, week, i, result.won ? result.word : "x");
            else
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
