#include "school/MarkBook.hpp"
#include "school/TermModel.hpp"
#include "support/Catch.hpp"
#include "support/Soak.hpp"
#include "support/World.hpp"
#include <fmt/ranges.h>

namespace hangman::test {
namespace {

using Work = TermModel::Work;
using Sheet = TermModel::Sheet;
using Pupil = TermModel::Pupil;

// Does random things to a class, from either of two copies of the game, and the same things to a model.
class Term {
public:
    explicit Term(int seed)
        : m_rng(seed), m_first(m_school.environment()), m_second(m_school.environment()),
          m_home(homeEnvironment()) {
        m_classId = m_first.classes.make("Oak").id;
        for (int pupil = 0; pupil < 3; ++pupil)
            addNamesake();
        writeList();
        set();
    }

    // Returns the name of what it did.
    const char* step() {
        static const std::vector<std::pair<const char*, void (Term::*)()>> steps{
            {"list", &Term::writeList},
            {"edit", &Term::editList},
            {"set", &Term::set},
            {"work", &Term::work},
            {"work", &Term::work},
            {"work", &Term::work},
            {"free play", &Term::playFreely},
            {"correct", &Term::correct},
            {"rule", &Term::rule},
            {"homework", &Term::workAtHome},
            {"homework", &Term::workAtHome},
            {"collect", &Term::collect},
            {"collect", &Term::collect},
            {"namesake", &Term::addNamesake},
            {"move", &Term::move},
            {"backup", &Term::backUpOrRestore}};
        m_data = m_rng.below(2) == 0 ? &m_first : &m_second;
        m_data->ownLists.refresh();
        m_school.now.date += std::chrono::days(m_rng.below(3));
        const auto& [name, action] = any(steps);
        (this->*action)();
        return name;
    }

    // Returns every mark as the other copy has it, and then as the model has it.
    std::array<std::string, 2> marks() {
        GameData& other = m_data == &m_first ? m_second : m_first;
        MarkBook book(other.classes, other.classes.find(m_classId).value());
        std::array<std::set<std::string>, 2> lines;
        for (const Assignment& one : book.schoolClass().assignments)
            for (const Player& pupil : book.pupilsOn(one)) {
                const Progress mark = book.markOf(pupil, one);
                lines[0].insert(fmt::format("{} {}: {} right, {} done, of {}\n", one.id, pupil.id, mark.won,
                                            mark.played, mark.words));
            }
        for (const Work& one : m_model.works)
            for (Pupil& pupil : m_model.pupils)
                if (const std::string mark = TermModel::markOn(pupil.sheets[one.id], one);
                    pupil.has(one) || (!pupil.binned && mark.find(", 0 done") == notFound))
                    lines[1].insert(fmt::format("{} {}: {}\n", one.id, pupil.id, mark));
        return {fmt::format("{}", fmt::join(lines[0], "")), fmt::format("{}", fmt::join(lines[1], ""))};
    }

    int filed = 0;

private:
    struct SentFile {
        Path path;
        std::string pupil;
        std::string work;
        Sheet sheet;
    };

    template <typename Items>
    auto any(Items& items) -> decltype(items[0]) {
        return items[m_rng.below(items.size())];
    }
    Environment homeEnvironment() {
        Environment environment = m_school.environment();
        environment.ownFolder = environment.dataFolder = m_school.folder / "home";
        return environment;
    }
    std::string newWord() {
        ++m_words;
        return fmt::format("ka{}{}", static_cast<char>('a' + m_words / 25 % 25),
                           static_cast<char>('a' + m_words % 25));
    }
    Player playerOf(const Pupil& pupil) { return m_data->roster.withId(pupil.id).value(); }
    Assignment assignmentOf(const Work& one) { return m_data->assignments.get(one.id).assignment; }

    // There are two names, so a new list often replaces one.
    void writeList() {
        importList(*m_data, m_rng.below(2) == 0 ? "Spellings" : "Week",
                   newWord() + '\n' + newWord() + '\n' + newWord());
    }

    void editList() {
        WordList list = *any(m_data->ownLists.lists());
        const std::string before = fingerprintOf(list);
        const std::size_t how = m_rng.below(3);
        if (how == 0 && m_data->ownLists.lists().size() > 1) {
            m_data->ownLists.remove(list.source);
            return;
        }
        (how == 1 ? list.name : any(list.entries).word) = newWord();
        m_data->ownLists.saveEdit(list, before);
    }

    void set() {
        const SharedList list = any(m_data->ownLists.lists());
        Work one{"", m_rng.below(2) == 0, m_rng.below(3) == 0 ? "Red" : ""};
        std::ranges::transform(list->entries, std::back_inserter(one.words), &Entry::word);
        one.id = assign(*m_data, "Oak", *list, one.test ? Assignment::Kind::Test : Assignment::Kind::Practice,
                        one.group)
                     .id;
        m_model.works.push_back(one);
    }

    // An open test locks its words, and then nothing is played.
    void play(GameData& data, const Options& options, const std::vector<std::string>& words, Sheet& sheet) {
        Game game = newGame(data, options);
        try {
            game.start();
        } catch (const Error& error) {
            REQUIRE_THAT(error.what(), CONTAINS("test"));
            return;
        }
        for (std::size_t rounds = 1 + m_rng.below(3); rounds > 0; --rounds) {
            const auto word = std::ranges::find(words, game.round().secret().word);
            if (word == words.end() || game.round().over())
                return;
            const bool won = m_rng.below(2) == 0;
            sheet.plays[++m_school.now.unixSeconds] = {static_cast<std::size_t>(word - words.begin()), won};
            game.play(GuessLetter{U'k'});
            game.play(won ? Move(GuessWord{*word}) : Move(GiveUp{}));
            game.next();
        }
    }

    void doWork(GameData& data, const Player& player, const Assignment& assignment, Sheet& sheet) {
        std::vector<std::string> words;
        std::ranges::transform(assignment.words, std::back_inserter(words), &Entry::word);
        if (!assignment.isTest()) {
            play(data, {.player = player.name, .seed = 1, .assignment = assignment.id}, words, sheet);
            return;
        }
        for (std::size_t left = 2 + m_rng.below(3); left > 0; --left) {
            const std::size_t place = std::min(sheet.typed.size(), words.size() - 1);
            const std::string typed = words[place] + (m_rng.below(2) == 0 ? "" : "s");
            data.classes.attempts.answer(player, assignment, place, typed);
            if (sheet.typed.size() < words.size() && sheet.rulings.empty())
                sheet.typed.push_back(typed);
        }
    }

    void work() {
        Pupil& pupil = any(m_model.pupils);
        if (const Work& one = any(m_model.works); pupil.has(one))
            doWork(*m_data, playerOf(pupil), assignmentOf(one), pupil.sheets[one.id]);
    }

    void playFreely() {
        const SharedList list = any(m_data->ownLists.lists());
        std::vector<std::string> words;
        std::ranges::transform(list->entries, std::back_inserter(words), &Entry::word);
        Sheet ignored;
        if (const Pupil& pupil = any(m_model.pupils); !pupil.binned)
            play(*m_data, {.category = list->name, .player = playerOf(pupil).name, .seed = 1}, words,
                 ignored);
    }

    void correct() {
        Work& one = any(m_model.works);
        const std::size_t place = m_rng.below(one.words.size());
        const std::string typo = one.words[place];
        const Assignment before = assignmentOf(one);
        m_data->classes.correct(m_classId, before, place, typo + 's');
        for (Work& other : m_model.works)
            if (assignmentOf(other).list == before.list)
                std::ranges::replace(other.words, typo, typo + 's');
    }

    void rule() {
        Pupil& pupil = any(m_model.pupils);
        const Work& one = any(m_model.works);
        if (!one.test || !pupil.has(one))
            return;
        Sheet& sheet = pupil.sheets[one.id];
        if (m_rng.below(2) == 0) {
            m_data->classes.attempts.allowAnother(playerOf(pupil), assignmentOf(one));
            sheet = {.homeSetAside = sheet.homeSetAside || sheet.fromHome};
            return;
        }
        std::vector<std::optional<bool>> verdicts;
        for (std::size_t place = 0; place < one.words.size(); ++place)
            verdicts.emplace_back(sheet.rulings[place] = m_rng.below(2) == 0);
        m_data->classes.attempts.rule(playerOf(pupil), assignmentOf(one), verdicts);
    }

    // Every home gives its name as Sam. A home keeps its first copy of the words, as if the file had been
    // sent once.
    void workAtHome() {
        const Pupil& pupil = any(m_model.pupils);
        const Work& one = any(m_model.works);
        if (!pupil.has(one))
            return;
        if (!m_home.assignments.find(one.id))
            m_home.assignments.receive(
                std::get<Assignment>(readHomework(textOfHomework(assignmentOf(one)), m_home.library)));
        const Assignment homework = m_home.assignments.get(one.id).assignment;

        const Player player = m_home.roster.named("P" + pupil.id);
        Sheet& sheet = m_homeSheets[pupil.id + one.id];
        doWork(m_home, player, homework, sheet);
        if (one.test ? sheet.typed.size() < one.words.size() : sheet.plays.empty())
            return;
        const std::string handIn = textOfHandIn(
            {player.id, "Sam"}, homework, m_home.roster.logOf(player).history(), m_home.classes.attempts);
        m_sent.push_back({m_school.folder.write(fmt::format("in/{}.hangman", m_sent.size()), handIn),
                          pupil.id, one.id, sheet});
    }

    void collect() {
        if (m_sent.empty())
            return;
        const SentFile& sent = any(m_sent);
        const auto pupil = std::ranges::find(m_model.pupils, sent.pupil, &Pupil::id);
        const auto one = std::ranges::find(m_model.works, sent.work, &Work::id);
        if (pupil == m_model.pupils.end() || pupil->binned || one == m_model.works.end() ||
            !knowsEveryWord(sent, *one))
            return;
        HandInCollector::Outcome outcome = m_data->handIns.collect(sent.path).at(0);
        if (!std::exchange(pupil->homeKnown, true)) {
            // The teacher picks anybody at first, and then puts that right.
            outcome = m_data->handIns.fileUnder(any(outcome.choices), outcome);
            outcome = m_data->handIns.fileUnder(playerOf(*pupil), outcome);
        }
        REQUIRE(outcome.pupil.value().id == pupil->id);
        ++filed;
        Sheet& sheet = pupil->sheets[sent.work];
        sheet.plays.insert(sent.sheet.plays.begin(), sent.sheet.plays.end());
        if (one->test && sheet.typed.empty() && sheet.rulings.empty() && !sheet.homeSetAside)
            sheet = {.typed = sent.sheet.typed, .fromHome = true};
    }

    // A restore can undo a correction that a home has already played.
    bool knowsEveryWord(const SentFile& sent, const Work& one) {
        const std::vector<Entry> atHome = m_home.assignments.get(sent.work).assignment.words;
        return std::ranges::equal(one.words, atHome, [](const std::string& word, const Entry& entry) {
            return word.starts_with(entry.word);
        });
    }

    void addNamesake() {
        if (m_model.pupils.size() == 5)
            return;
        const std::vector<std::string> names(
            m_data->classes.pupilsOf(m_data->classes.find(m_classId).value()).size() + 1, "Sam");
        for (const SchoolClass::Pupil& pupil : enrol(m_data->classes, "Oak", names).schoolClass.pupils)
            if (std::ranges::count(m_model.pupils, pupil.playerId, &Pupil::id) == 0)
                m_model.pupils.push_back({pupil.playerId});
        m_data->classes.change(m_classId, [](SchoolClass& changed) { changed.addGroup("Red"); });
    }

    void move() {
        Pupil& pupil = any(m_model.pupils);
        const std::size_t how = m_rng.below(4);
        if (pupil.binned) {
            m_data->roster.restore(m_data->roster.bin() / pupil.id);
            pupil.binned = false;
        } else if (how == 0) {
            m_data->roster.remove(playerOf(pupil));
            pupil.binned = true;
        } else if (how == 1) {
            enrol(m_data->classes, "Elm", {playerOf(pupil).name}, {{0, playerOf(pupil)}});
            m_data->classes.takeOut(m_classId, playerOf(pupil));
            pupil.left = true;
        } else {
            enrol(m_data->classes, "Oak", {playerOf(pupil).name}, {{0, playerOf(pupil)}}, "Red");
            pupil.left = false;
            pupil.group = "Red";
        }
    }

    void backUpOrRestore() {
        if (m_backedUp && m_rng.below(3) == 0) {
            m_data->backups.restore(m_school.folder / "backup", m_school.now.date);
            m_model = *m_backedUp;
        } else {
            m_school.folder.write("backup", m_data->backups.textOfBackup());
            m_backedUp = m_model;
        }
    }

    World m_school;
    Rng m_rng;
    GameData m_first;
    GameData m_second;
    GameData m_home;
    GameData* m_data = &m_first;
    std::string m_classId;
    int m_words = 0;
    TermModel m_model;
    std::optional<TermModel> m_backedUp;
    std::map<std::string, Sheet> m_homeSheets;
    std::vector<SentFile> m_sent;
};

} // namespace

TEST_CASE("Through random terms, every mark is the one that a paper mark book has", "[term]") {
    int filed = 0;
    for (int seed = 0; seed < repeats(8, 200); ++seed) {
        Term term(seed);
        for (int step = 0; step < 120; ++step) {
            const char* name = term.step();
            INFO("term " << seed << ", step " << step << ": " << name);
            const auto [kept, wanted] = term.marks();
            REQUIRE(kept == wanted);
        }
        filed += term.filed;
    }
    CHECK(filed > 20);
}

} // namespace hangman::test
