#include "support/TourContent.hpp"

#include "coach/Review.hpp"
#include "core/ChallengeCode.hpp"
#include "core/Text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

namespace hangman::test {
namespace {

constexpr const char* typicalWord = "penguin";
constexpr const char* typicalClue = "Wears a dinner jacket and swims, but cannot fly";
// The typical tour types or pastes these words, or uses them in file names.
constexpr std::string_view broughtByTours =
    "penguin Wears a dinner jacket and swims, but cannot fly Ada Adam Adah Adair Week spellings Animals "
    "The Lion King because Gives you the reason ice cream Cold, sweet and drippy don't Short for do not "
    "café A place for cake island Land with sea all round Old lists csv puzzle aaaaaaa Nr Tag ID Käse Löwe "
    "cheese owl pen quartz gwinn txt eSpeak NG UTF Windows ISO Macintosh KOI IBM";

std::vector<std::string> plainWordsOf(std::string_view text) {
    std::vector<std::string> words{""};
    for (const char byte : text::fold(text))
        if (byte >= 'a' && byte <= 'z')
            words.back() += byte;
        else if (!words.back().empty())
            words.emplace_back();
    return words;
}

std::string repeatedTo(std::string_view piece, std::size_t length) {
    std::string result;
    while (result.size() < length)
        result += piece;
    return result.substr(0, length);
}

// Returns the words from the game's lists that this stop may show.
std::vector<std::string> wordsInPlay(const std::string& stop, World& world) {
    Game& game = *world.game;
    GameData& data = *world.data;
    std::vector<std::string> words{game.round().secret().word, game.round().secret().clue,
                                   game.news().wordGivenUp};
    const auto addList = [&](const WordList& list) {
        std::ranges::transform(list.entries, std::back_inserter(words), &Entry::word);
    };
    if (const auto opponent = game.labels().opponent)
        for (const Argument& word : opponent->saying.arguments)
            words.push_back(word.value.text);
    if (stop.starts_with("journey") || stop.starts_with("records") || stop == "album")
        std::ranges::transform(game.profile().history(), std::back_inserter(words), &Result::word);
    if (stop.starts_with("review"))
        for (const Shortlist::Word& word : reviewRound(game.round(), *game.lexicon()).shortlist.words)
            words.push_back(word.text);
    if (stop == "lists-ready-made")
        for (const SharedList& list : data.library.suppliedLists("en"))
            addList(*list);
    if (stop.ends_with("picture"))
        for (const auto& picture : data.library.pictures("en"))
            words.push_back(picture.first);
    for (const SharedList& list : data.ownLists.lists())
        addList(*list);
    std::ranges::transform(data.roster.players(), std::back_inserter(words), &Player::name);
    return words;
}

} // namespace

Writing writingOf(Content content) {
    if (content == Content::Typical)
        return {typicalWord, typicalClue, "Ada", "Week 12 spellings"};
    return {repeatedTo("pneumonoultramicroscopic", maxLetters),
            repeatedTo("A very long clue that wanders on ", maxClueCharacters),
            repeatedTo("Wilhelmina-Maximiliane ", Player::maxNameLength),
            repeatedTo("Wednesday morning spellings ", maxNameCharacters)};
}

bool holdsLongContent(std::string_view text) {
    return std::ranges::any_of(
        std::array{"pne", "a very long", "wilh", "wednes", "aaaaa"},
        [&](const char* start) { return text::fold(text).find(start) != std::string::npos; });
}

std::vector<std::string> englishIn(std::string_view text, const std::string& stop, World& world) {
    std::string all =
        fmt::format("{} {} {} {}", broughtByTours, pathText(world.folder / "documents"),
                    encodeChallenge(typicalWord, typicalClue), text::join(wordsInPlay(stop, world), " "));
    // Each language is shown by its native name.
    all += " UK US";
    for (const Language& language : world.data->library.languages().all())
        all += ' ' + language.name;
    const std::vector<std::string> words = plainWordsOf(all);
    const std::set brought(words.begin(), words.end());
    // The album shows clues.
    std::string shown(text);
    for (const Entry& entry : world.data->library.words("en")->entries)
        if (const auto at = shown.find(entry.clue); at != std::string::npos)
            shown.erase(at, entry.clue.size());
    std::vector<std::string> found = plainWordsOf(shown);
    std::erase_if(found, [&](const std::string& word) { return word.size() < 2 || brought.contains(word); });
    return found;
}

} // namespace hangman::test
