#include "setup/Options.hpp"

#include "core/ChallengeCode.hpp"
#include "core/Error.hpp"
#include "core/Text.hpp"
#include "modes/Challenge.hpp"
#include "modes/Daily.hpp"
#include "modes/lists/ListMode.hpp"
#include "modes/lists/PlayThrough.hpp"
#include "school/MarkBook.hpp"
#include "words/Misspelling.hpp"

#include <algorithm>

namespace hangman {
namespace {

std::string flagThatSettles(const ListReading& reading) {
    const Sheet& sheet = reading.sheet;
    if (reading.doubt->about == Doubt::About::Columns || !reading.shape) {
        const auto unclear = std::ranges::find_if(sheet.grids, &Grid::unclear);
        return "--columns " + spell((unclear != sheet.grids.end()
                                         ? *unclear
                                         : sheet.grids[sheet.rows[reading.origins.front().row].grid])
                                        .roles);
    }
    std::vector<std::string> shapes{shapeNames.of(*reading.shape)};
    for (const Shape shape : sheet.possibleShapes)
        if (shape != reading.shape)
            shapes.push_back(shapeNames.of(shape));
    return "--read-as " + text::join(shapes, "|");
}

Phrase describeDoubt(const ListReading& reading) {
    if (reading.doubt->about == Doubt::About::Letters)
        return tr("The game is not sure of “{list}”: {reason}. Save it again from its source.",
                  {{"list", reading.list.name}, {"reason", reading.doubt->reason}});
    return tr(
        "The game is not sure of “{list}”: {reason}. Say how to read it with {flag}",
        {{"list", reading.list.name}, {"reason", reading.doubt->reason}, {"flag", flagThatSettles(reading)}});
}

// Tells the player what was skipped, and how the file was read if that is in doubt.
void reportReading(const ListReading& reading, const Options& options, const Phrase& misspellings,
                   Store& store) {
    std::vector<Phrase> lines = reading.notes;
    if (reading.doubt)
        lines.insert(lines.begin(), describeDoubt(reading));
    if (!misspellings.empty())
        lines.push_back(misspellings);
    for (const Grid& grid : reading.sheet.grids)
        if (options.columns.empty() && std::ranges::count(grid.roles, ColumnRole::Ignored) > 0 &&
            grid.roles.size() < 30)
            lines.push_back(tr("Some columns are ignored. To choose others, change this: {flag}",
                               {{"flag", "--columns " + spell(grid.roles)}}));
    lines.insert(lines.end(), reading.warnings.begin(), reading.warnings.end());
    for (const Phrase& line : lines)
        store.notices.add(line, Notice::Weight::Detail);
    // The details would give away words of the list, so the window shows only this notice.
    if (reading.doubt)
        store.notices.add(tr("Some words may be misread. Check them under Lists and classes > Open a file."),
                          Notice::Weight::Aside);
    else if (!reading.skips.empty())
        store.notices.add(trn("{count} entry was skipped. Lists and classes > Open a file shows why.",
                              "{count} entries were skipped. Lists and classes > Open a file shows why.",
                              reading.skips.size()),
                          Notice::Weight::Aside);
}

} // namespace

CheckedOptions::CheckedOptions(const Options& options, GameData& data)
    : m_filter{options.difficulty, ""}, m_namesLanguage(!options.language.empty()) {
    if (!options.player.empty())
        checkedName(options.player);
    if (!options.rules.empty())
        m_rules = &data.ruleBook.named(options.rules);
    if (!options.code.empty())
        m_modeEntry = challenge(decodeChallenge(options.code));
    findWords(options, data);
    if (options.daily) {
        const Date today = data.environment.clock().date;
        const auto date = options.daily->empty() ? today : parseDate(*options.daily);
        if (!date)
            throw Error(tr("“{text}” is not a date. Write it as YYYY-MM-DD, such as {today}.",
                           {{"text", *options.daily}, {"today", isoDate(today)}}));
        m_modeEntry = dailyWord(*date, today, m_namesLanguage ? m_words->language : "");
    }
    if (m_rules != nullptr && options.daily && m_rules->name != classicRules)
        throw Error(
            tr("The daily word is the same game for everybody, so it only works with --rules classic."));
    if (m_rules != nullptr && !options.code.empty() && m_rules->kind != RuleKind::Standard)
        throw Error(
            tr("{rules} picks its own word, so it cannot be used with --code.", {{"rules", m_rules->name}}));
    if (!options.category.empty())
        findCategoryOrList(options, data);
    m_namesWords =
        m_namesLanguage || !options.words.empty() || !options.category.empty() || options.difficulty;
}

void CheckedOptions::findWords(const Options& options, GameData& data) {
    const Languages& languages = data.library.languages();
    std::vector<std::string> valid = data.library.packLanguages();
    if (!options.words.empty()) {
        valid.clear();
        std::ranges::transform(languages.all(), std::back_inserter(valid), &Language::code);
    }
    const std::string own = data.library.firstWithWords(data.environment.languages);
    const std::string wanted = m_namesLanguage              ? options.language
                               : sameLanguage(own, english) ? own
                                                            : std::string(english);
    const Language* language = languages.find(wanted);
    if (language == nullptr || std::ranges::find(valid, language->code) == valid.end())
        throw Error(tr("There is no language “{language}”. Choose from: {choices}.",
                       {{"language", options.language}, {"choices", listed(valid)}}));
    if (options.words.empty()) {
        m_words = data.library.words(data.library.packLanguageFor(wanted));
        return;
    }
    m_words = data.wordLists.list(openListNamedIn(options, data).list.source);
}

// The user's own list wins a clash of names, unless --language asks for built-in words.
void CheckedOptions::findCategoryOrList(const Options& options, GameData& data) {
    const SharedList list = options.words.empty() ? data.ownLists.named(options.category) : nullptr;
    const auto category = findCategory(*m_words, options.category);
    const SharedList supplied = options.words.empty() && !category
                                    ? data.library.suppliedListNamed(options.category, m_words->language)
                                    : nullptr;
    if (list && !(category && m_namesLanguage)) {
        m_words = list;
    } else if (category) {
        m_filter.category = *category;
        m_namesLanguage = true;
    } else if (supplied) {
        m_words = supplied;
    } else if (text::fold(options.category) != "any") {
        std::vector<std::string> valid = categoriesOf(*m_words);
        valid.insert(valid.begin(), "Any");
        if (options.words.empty())
            for (const auto& lists : {data.library.suppliedLists(m_words->language), data.ownLists.lists()})
                std::ranges::transform(lists, std::back_inserter(valid), &WordList::name);
        throw Error(joined({tr("There is no category “{category}”. Choose from: {choices}.",
                               {{"category", options.category}, {"choices", listed(valid)}}),
                            data.ownLists.noteOnDamage()}));
    }
}

Choice CheckedOptions::appliedTo(Choice choice) const {
    if (m_rules != nullptr)
        choice.rules = m_rules->name;
    if (m_rules != nullptr && !m_rules->words.empty())
        choice.setSource({});
    if (!m_namesWords)
        return choice;
    const bool onlyDifficulty =
        m_filter.difficulty && !m_namesLanguage && m_words->source.builtIn() && choice.source.builtIn();
    if (!onlyDifficulty) {
        choice.setSource(m_words->source);
        choice.category = m_filter.category;
    }
    if (m_words->source.builtIn() ? m_namesLanguage : m_words->source.supplied())
        choice.language = m_words->language;
    choice.setDifficulty(m_filter.difficulty);
    return choice;
}

bool CheckedOptions::accepts(const Deal& deal) const {
    if (m_rules != nullptr && deal.round.rules().name != m_rules->name)
        return false;
    if (!m_namesWords)
        return true;
    const Entry& secret = deal.round.secret();
    // The filter matches the dealer's: the nearest difficulty, and no category against the Dodger.
    WordFilter filter{nearestDifficulty(*m_words, m_filter), m_filter.category};
    if (deal.round.rules().kind == RuleKind::Dodger)
        filter.category.clear();
    if (deal.source != m_words->source || !filter.accepts(secret))
        return false;
    if (deal.source.builtIn())
        return deal.mode->traits().follows == Follows::WholeChoice &&
               (!m_namesLanguage || deal.language == m_words->language);
    // Free play never goes on with what a teacher set.
    if (!deal.mode->words().empty() && !gameOnList(deal.source, deal.mode->traits().counts)(deal))
        return false;
    // The file may have been edited since, so the word must still be in it.
    return std::ranges::find(m_words->entries, secret.word, &Entry::word) != m_words->entries.end();
}

ListReading openListNamedIn(const Options& options, GameData& data) {
    ListReading reading = data.wordLists.openFile(
        pathFrom(options.words),
        {options.readAs, options.language, options.encoding,
         options.columns.empty() ? ColumnRoles() : parseColumnRoles(options.columns)});
    reportReading(reading, options,
                  describeMisspellings(*data.wordLists.list(reading.list.source), data.library), data.store);
    return reading;
}

Assignments::Found assignmentNamedIn(const Options& options, GameData& data) {
    if (options.player.empty())
        throw Error(tr("Say whose work it is, with {flag}.", {{"flag", "--player NAME"}}));
    return data.assignments.getFor(options.assignment,
                                   data.roster.find(options.player).value_or(Player{"", options.player}));
}

Game newGame(GameData& data, const Options& options, Scope scope) {
    const CheckedOptions checked(options, data);
    std::optional<ModeEntry> mode = checked.modeEntry();
    // A test is no round, so each program has a way of its own to give one.
    if (!options.assignment.empty())
        if (const auto [assignment, schoolClass] = assignmentNamedIn(options, data); !assignment.isTest()) {
            mode = practiceOf(assignment, schoolClass ? schoolClass->id : "");
            scope = Scope::Everything;
        }
    const DealFilter accepts = [checked](const Deal& deal) { return checked.accepts(deal); };
    return {{data.store, data.wordLists, data.ruleBook, data.modes, data.roster, data.settings,
             data.environment.clock, data.library.firstWithWords(data.environment.languages),
             [&data](const Player& player) { return wordsUnderTest(player, data.classes); }},
            {options.player, options.seed, options.seconds,
             [checked](const Choice& choice) { return checked.appliedTo(choice); }, mode,
             checked.asksForAnything() ? accepts : nullptr, scope}};
}

} // namespace hangman
