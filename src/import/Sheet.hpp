#pragma once

#include "core/Error.hpp"
#include "import/ReadOptions.hpp"

#include <set>

// Every source becomes a sheet: rows of cells, in one or more grids. Then each row and each column is
// given a role, and only then are cells cleaned into entries.
namespace hangman {

enum class RowRole {
    Entry,
    Names, // The row names the columns.
    Title,
    Heading, // The row names the category of the rows under it.
    Prose,
    Comment,
    LeftOut, // The user left the row out.
};

struct Row {
    std::size_t place = 0;          // It is the line number, or the entry number in a format without lines.
    std::vector<std::string> cells; // They are trimmed, and there is at least one.
    RowRole role = RowRole::Entry;
    std::size_t grid = 0;
    bool bulleted = false;
    bool afterGap = false;
    bool unclear = false; // It is set aside, but could well be an entry.

    std::string_view cell(std::size_t column) const {
        return column < cells.size() ? std::string_view(cells[column]) : std::string_view();
    }
};

// How a grid's lines were split into cells, which says how far the cells can be trusted.
enum class Cut {
    Whole,      // Each line is one cell.
    Pairs,      // Lines are split at a dash or the like.
    Commas,     // A clue may have been split at its own commas.
    Semicolons, // A clue may have been split at its own semicolons.
    Tabs,
    MarkdownTable, // The cells come from a Markdown table.
    Run,           // The cells are a run of words along one line.
    Data,          // The file format itself marks the cells.
};

// Rows that share their columns. They need not be next to each other.
struct Grid {
    Cut cut = Cut::Whole;
    std::vector<std::string> names;
    ColumnRoles roles;
    enum class Heads { Columns, Categories } heads = Heads::Columns;
    bool unclear = false; // The columns could well have other roles.
};

struct Sheet {
    enum class Kind {
        Page,       // It is laid out for people, so any row may be a heading or a remark.
        FlashCards, // Every row is an entry, with its word first.
        Data,       // The format's reader has already given the rows their roles.
        Exact,      // This game wrote it, so nothing is guessed or cleaned.
    };
    enum class Places { Lines, Entries };

    Kind kind = Kind::Page;
    Places places = Places::Lines;
    std::string format; // It is a name such as "JSON", or empty for plain text.
    std::string title;
    std::string language;
    Accents accents = Accents::Free;
    std::vector<Row> rows;
    std::vector<Grid> grids;
    std::set<std::size_t> unwantedColumns;
    std::vector<Shape> possibleShapes;

    // Throws Error past the limit on entries.
    void add(Row row);
    // Finds a grid of this cut and these names, or makes one.
    std::size_t gridFor(Cut cut, const std::vector<std::string>& names = {});
};

// Why a row is no entry, as a clause such as "it is a title".
Phrase describe(RowRole role);
Error tooManyEntries();
// Joins the row's cells into one line.
std::string textOf(const Row& row);
// Returns the key under which the user's choice for this row is kept.
std::string keyOf(const Row& row);
// How many rows of each grid are entries so far.
std::vector<std::size_t> entriesPerGrid(const Sheet& sheet);

// Guesses look only at a sample of rows, so that a long list costs little more than a short one.
using Sample = std::vector<const Row*>;
// Returns, for each grid, the first rows that still count as entries.
std::vector<Sample> samplesOf(const Sheet& sheet);

} // namespace hangman
