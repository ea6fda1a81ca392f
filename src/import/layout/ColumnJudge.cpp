#include "import/layout/ColumnJudge.hpp"

#include "core/Emoji.hpp"
#include "core/Text.hpp"
#include "import/Cells.hpp"
#include "import/Headings.hpp"
#include "import/Share.hpp"
#include "import/formats/Markup.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace hangman {
namespace {

// A row wider than this is a run of words, and not a record.
constexpr std::size_t widestRecord = 100;

// What the cells of a column look like.
struct Column {
    Column(const Sample& sample, std::size_t at) : index(at) {
        for (const Row* row : sample)
            if (!row->cell(at).empty())
                cells.push_back(row->cell(at));
        filled =
            static_cast<double>(cells.size()) / static_cast<double>(std::max<std::size_t>(sample.size(), 1));
        distinct = static_cast<double>(std::set(cells.begin(), cells.end()).size()) /
                   static_cast<double>(std::max<std::size_t>(cells.size(), 1));
        for (const std::string_view cell : cells)
            words += static_cast<double>(countWords(cell)) / static_cast<double>(cells.size());
        brief = shareOf(cells, isBrief);
    }

    // Whether people wrote it to be read, unlike a number, a tag or the name of a file.
    bool isText() const {
        const auto isCode = [](std::string_view cell) {
            return !hasLetter(cell) || cell.size() == 1 || isReference(cell) ||
                   (cell.find(' ') == std::string_view::npos && text::hasDigit(cell)) ||
                   text::fold(cell) == "true" || text::fold(cell) == "false";
        };
        return !cells.empty() && shareOf(cells, isCode) < 0.6 &&
               (shareOf(cells, isGrammarTag) < 0.7 || (cells.size() < 3 && index < 2));
    }
    bool holdsPictures() const {
        return !cells.empty() && std::ranges::all_of(cells, [this](std::string_view cell) {
            return text::isOneEmoji(cell) || (cell == noPicture && topic == Topic::Other);
        }) && (topic == Topic::Other || (!topic && distinct > 0.7));
    }
    bool repeats() const { return cells.size() >= 6 && distinct <= 0.4 && words <= 4; }
    bool asks() const {
        return shareOf(cells, [](std::string_view cell) {
                   return cell.ends_with('?') || cell.find("__") != std::string_view::npos;
               }) > 0.6;
    }

    std::size_t index;
    std::vector<std::string_view> cells;
    double filled = 0;
    double distinct = 0;
    double words = 0; // It is the average number of words in a cell.
    double brief = 0;
    std::optional<Topic> topic;
};

class ColumnJudge {
public:
    ColumnJudge(Grid& grid, const Sample& sample, const Sheet& sheet, TextKind textKind, Library& library)
        : m_grid(grid), m_sample(sample), m_kind(sheet.kind), m_textKind(textKind), m_library(library) {
        std::size_t width = grid.names.size();
        for (const Row* row : sample)
            width = std::max(width, row->cells.size());
        m_grid.roles.assign(width, ColumnRole::Ignored);
        for (std::size_t i = 0; i < std::min(width, widestRecord); ++i) {
            Column column(sample, i);
            if (i < grid.names.size())
                column.topic = topicOf(grid.names[i], library.languages());
            if (i > 0 && column.holdsPictures()) {
                m_grid.roles[i] = ColumnRole::Picture;
                continue;
            }
            // A "Look, say, cover, write, check" sheet has a column of that name for the pupil to fill in.
            if (i < grid.names.size() && text::fold(grid.names[i]) == "say" &&
                std::ranges::count(grid.names, "cover", text::fold) == 0) {
                m_grid.roles[i] = ColumnRole::Say;
                continue;
            }
            const bool named =
                column.topic == Topic::Word || column.topic == Topic::Clue || column.topic == Topic::Category;
            const bool irrelevant = column.topic == Topic::Other || column.topic == Topic::LanguageCode;
            if (!sheet.unwantedColumns.contains(i) && !irrelevant && (named || column.isText()))
                m_columns.push_back(std::move(column));
        }
        if (m_columns.empty() && width > 0)
            m_columns.emplace_back(sample, 0);
    }

    void judge(std::optional<Shape> shape) {
        if (m_columns.empty())
            return;
        if (shape == Shape::Columns || (!shape && m_grid.names.empty() && hasCategoryHeads()) ||
            (!shape && namesCategories())) {
            m_grid.heads = Grid::Heads::Categories;
            m_grid.unclear = m_grid.names.empty() && !m_sample.empty() && !areAlike(m_sample.front()->cells);
            takeAllAsWords();
        } else if (shape == Shape::Words || (!shape && m_grid.names.empty() && isRunOfWords())) {
            // Two columns may be synonyms, and a few even ones may be a word's forms.
            m_grid.unclear = m_columns.size() == 2
                                 ? m_textKind != TextKind::Document
                                 : m_sample.size() > 1 && m_columns.size() < 5 && !allEnglish();
            takeAllAsWords();
        } else {
            findWordAndClue(shape);
            m_grid.unclear = m_grid.unclear || m_grid.roles.size() > widestRecord;
        }
    }

private:
    ColumnRole& roleOf(const Column& column) { return m_grid.roles[column.index]; }

    bool mayBeAllWords() const {
        return m_kind != Sheet::Kind::FlashCards && m_grid.cut != Cut::Pairs && m_columns.size() >= 2;
    }

    bool allBrief() const {
        return std::ranges::all_of(m_columns, [](const Column& column) { return column.brief >= 0.85; });
    }

    void takeAllAsWords() {
        for (const Column& column : m_columns)
            roleOf(column) = ColumnRole::MoreWords;
        for (std::size_t i = widestRecord; i < m_grid.roles.size(); ++i)
            m_grid.roles[i] = ColumnRole::MoreWords;
        roleOf(m_columns.front()) = ColumnRole::Word;
    }

    static bool endAlike(const std::vector<std::string>& heads) {
        const auto ending = [](const std::string& head) { return head.substr(head.rfind(' ') + 1); };
        return std::ranges::all_of(
            heads, [&](const std::string& head) { return ending(head) == ending(heads.front()); });
    }

    // Whether the headings are plainly of one kind, as "Birds, Tools" and "Red group, Blue group" are.
    static bool areAlike(const std::vector<std::string>& heads) {
        const auto titleOrPlural = [](const std::string& head) {
            return soundsLikeTitle(head) || head.ends_with('s');
        };
        return shareOf(heads, titleOrPlural) > 0.6 || endAlike(heads);
    }

    bool holdsEnglishWords(const Column& column) const {
        return column.words < 1.1 && englishShare(column.cells, m_library) >= 0.8;
    }

    bool allEnglish() const {
        return std::ranges::all_of(m_columns,
                                   [&](const Column& column) { return holdsEnglishWords(column); });
    }

    bool hasCategoryHeads() const {
        if (!mayBeAllWords() || m_sample.size() < 2 || !allBrief() || m_kind != Sheet::Kind::Page)
            return false;
        const std::vector<std::string>& heads = m_sample.front()->cells;
        const auto smallBelow = [](const Column& column) {
            return !column.cells.empty() && shareOf(std::span(column.cells).subspan(1), isCapitalised) < 0.5;
        };
        const bool pairedThroughout =
            m_columns.size() == 2 && m_sample.size() > 15 && m_columns[0].filled == m_columns[1].filled;
        const auto plural = [](const std::string& head) { return head.ends_with('s'); };
        return heads.size() >= 2 &&
               (std::ranges::all_of(heads, soundsLikeTitle) ||
                (std::ranges::all_of(heads, isCapitalised) &&
                 (std::ranges::all_of(heads, plural) || (heads[0] != heads[1] && endAlike(heads)) ||
                  (shareOf(m_columns, smallBelow) >= 0.5 && (m_sample.size() < 6 || !areTranslations()) &&
                   !pairedThroughout))));
    }

    // Whether the column names are categories, such as "Week 1" and "Week 2". If so, every column is of use.
    bool namesCategories() {
        if (m_grid.names.size() < 2 || shareOf(m_grid.names, soundsLikeTitle) < 0.9 ||
            m_grid.names[0] == m_grid.names[1])
            return false;
        m_columns.clear();
        for (std::size_t i = 0; i < m_grid.names.size(); ++i)
            m_columns.emplace_back(m_sample, i);
        return true;
    }

    bool areTranslations() const {
        return std::any_of(m_columns.begin() + 1, m_columns.end(), [&](const Column& other) {
            return differInLanguage(m_columns[0].cells, other.cells, m_library);
        });
    }

    bool isRunOfWords() const {
        if (!mayBeAllWords())
            return false;
        if (m_sample.size() == 1 || m_grid.roles.size() > widestRecord)
            return allBrief() || m_columns.size() > 3;
        if (std::ranges::any_of(m_columns, &Column::repeats) || (m_sample.size() >= 4 && areTranslations()))
            return false;
        const bool onlyEnglish = allEnglish();
        if (m_columns.size() == 2)
            return m_grid.cut == Cut::Tabs &&
                   m_sample.size() >= (m_textKind == TextKind::Document ? 2U : 4U) && onlyEnglish;
        // A record keeps numbers or tags beside its words, and has many rows of one width.
        const double evenness =
            shareOf(m_sample, [&](const Row* row) { return row->cells.size() == m_sample[0]->cells.size(); });
        const bool record = m_sample.size() > 12 && evenness > 0.7 && m_columns.size() < 5 && !onlyEnglish;
        const bool thirdRepeats = m_columns.size() == 3 && m_columns[2].distinct <= 2.0 / 3;
        const bool alike =
            m_columns.size() >= 5 &&
            std::ranges::all_of(m_columns, [](const Column& column) { return column.words <= 5; }) &&
            m_columns[0].filled == m_columns[3].filled;
        return (allBrief() || alike) && !record && !thirdRepeats;
    }

    const Column* firstFree(const std::function<bool(const Column&)>& suits) {
        const auto found = std::ranges::find_if(m_columns, [&](const Column& column) {
            return roleOf(column) == ColumnRole::Ignored && suits(column);
        });
        return found == m_columns.end() ? nullptr : &*found;
    }

    // Gives the role to the first free column that passes a test, trying the tests in order.
    const Column* give(ColumnRole role, std::initializer_list<std::function<bool(const Column&)>> tests) {
        for (const auto& test : tests)
            if (const Column* column = firstFree(test)) {
                roleOf(*column) = role;
                return column;
            }
        return nullptr;
    }

    static auto named(Topic topic) {
        return [topic](const Column& column) { return column.topic == topic; };
    }

    void findWordAndClue(std::optional<Shape> shape) {
        const auto plain = [](const Column& column) {
            return (!column.topic || column.topic == Topic::InLanguage) && !column.repeats();
        };
        const auto drawable = [](const Column& column) { return shareOf(column.cells, canBeDrawn) > 0.5; };
        const Column* word = give(
            ColumnRole::Word,
            {[&](const Column& column) {
                 return column.topic == Topic::Word && (drawable(column) || column.cells.empty());
             },
             [&](const Column& column) { return plain(column) && drawable(column) && column.filled > 0.5; },
             [&](const Column& column) { return drawable(column) && !column.repeats(); },
             [](const Column&) { return true; }});
        const auto twin = [&](const Column& column) { return column.topic && sameName(column, *word); };
        const auto full = [](const Column& column) { return column.filled > 0.5; };
        const bool loneLanguage =
            word->topic == Topic::InLanguage && firstFree(named(Topic::Clue)) == nullptr;
        const Column* clue =
            give(ColumnRole::Clue,
                 {[&](const Column& column) { return column.topic == Topic::Clue && full(column); },
                  [&](const Column& column) {
                      return (column.topic == Topic::InLanguage || column.topic == Topic::Word) &&
                             !twin(column) && full(column);
                  },
                  [&](const Column& column) {
                      return plain(column) && !twin(column) &&
                             (full(column) || m_grid.names.empty() || loneLanguage);
                  },
                  named(Topic::Clue), named(Topic::Example),
                  [&](const Column& column) {
                      return m_columns.size() == 2 && !column.topic && column.index > word->index;
                  }});
        if (clue != nullptr && (shape ? shape == Shape::ClueWord : areSwapped(*word, *clue)))
            std::swap(roleOf(*word), roleOf(*clue));
        if (m_kind != Sheet::Kind::FlashCards || !m_grid.names.empty())
            findOthers(*word, clue);
        m_grid.unclear =
            m_kind != Sheet::Kind::FlashCards && clue != nullptr && couldBeOtherwise(*word, *clue);
    }

    bool couldBeOtherwise(const Column& word, const Column& clue) {
        if (roleOf(word) != ColumnRole::Word)
            return !word.asks();
        if (clue.index < word.index && word.topic != Topic::Word)
            return true;
        if (word.topic == Topic::Word || word.topic == Topic::InLanguage || clue.brief < 0.6)
            return false;
        if (m_grid.cut == Cut::Pairs || m_grid.cut == Cut::Data)
            return m_kind == Sheet::Kind::Page && clue.cells.size() > 2 && holdsEnglishWords(word) &&
                   holdsEnglishWords(clue);
        const bool moreText = firstFree([](const Column& column) {
                                  return column.filled > 0.5 && column.distinct > 0.7;
                              }) != nullptr;
        return clue.filled < 0.7 || !(differInLanguage(word.cells, clue.cells, m_library) ||
                                      (m_sample.size() > 12 && !holdsEnglishWords(clue) && !moreText));
    }

    bool sameName(const Column& one, const Column& other) const {
        return std::max(one.index, other.index) < m_grid.names.size() &&
               m_grid.names[one.index] == m_grid.names[other.index];
    }

    bool areSwapped(const Column& word, const Column& clue) const {
        const bool sure = word.index < m_grid.names.size() && isPlainWordHeading(m_grid.names[word.index]);
        if (sure || shareOf(word.cells, holdsCloze) > 0.5 || shareOf(clue.cells, canBeDrawn) < 0.5 ||
            clue.filled < 0.5)
            return false;
        return (word.asks() && !clue.asks()) || (word.words >= clue.words + 2 && clue.words <= 2.5);
    }

    // A worksheet may repeat its columns side by side.
    void findOthers(const Column& word, const Column* clue) {
        const bool unnamed = m_grid.names.empty();
        if (unnamed && clue != nullptr && m_columns.size() == 4 && clue->brief < 0.4 &&
            m_columns[2].brief > 0.8 && m_columns[2].distinct > 0.9 && m_columns[3].brief < 0.4 &&
            m_grid.cut == Cut::Tabs) {
            roleOf(m_columns[2]) = ColumnRole::MoreWords;
            roleOf(m_columns[3]) = ColumnRole::Clue;
            return;
        }
        for (const Column& column : m_columns)
            if (roleOf(column) == ColumnRole::Ignored && sameName(column, word))
                roleOf(column) = roleOf(word) == ColumnRole::Word ? ColumnRole::MoreWords : ColumnRole::Clue;
            else if (roleOf(column) == ColumnRole::Ignored && clue != nullptr && sameName(column, *clue))
                roleOf(column) = roleOf(*clue) == ColumnRole::Clue ? ColumnRole::Clue : ColumnRole::MoreWords;
        give(ColumnRole::Category, {named(Topic::Category), [&](const Column& column) {
                                        const bool few =
                                            m_sample.size() < 6 && m_columns.size() == 3 && column.words <= 3;
                                        return unnamed && column.filled > 0.5 && (column.repeats() || few);
                                    }});
        // A clue typed without quotes is cut at each of its commas.
        const bool cutsClues = m_grid.cut == Cut::Commas || m_grid.cut == Cut::Semicolons;
        if (unnamed && cutsClues && clue != nullptr && roleOf(*clue) == ColumnRole::Clue)
            for (const Column& column : m_columns)
                if (column.index > clue->index && roleOf(column) == ColumnRole::Ignored &&
                    column.filled < 0.9)
                    roleOf(column) = ColumnRole::Clue;
    }

    Grid& m_grid;
    const Sample& m_sample;
    Sheet::Kind m_kind;
    TextKind m_textKind;
    Library& m_library;
    std::vector<Column> m_columns; // These are the columns that could be of use.
};

} // namespace

void judgeColumns(Grid& grid, const Sample& sample, const Sheet& sheet, const ReadOptions& options,
                  Library& library) {
    ColumnJudge(grid, sample, sheet, options.kind, library)
        .judge(options.shape == Shape::NamedColumns ? std::nullopt : options.shape);
}

} // namespace hangman
