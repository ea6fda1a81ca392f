#pragma once

#include "core/Names.hpp"
#include "core/Phrase.hpp"
#include "words/Pictures.hpp"
#include "words/TextKind.hpp"

#include <map>
#include <optional>

namespace hangman {

// The layouts in which text can be read as a list.
enum class Shape { Lines, Words, Spaces, WordClue, ClueWord, Columns, Groups, NamedColumns, Plain };
constexpr Names<Shape, 9> shapeNames{
    {"lines", "words", "spaces", "word-clue", "clue-word", "columns", "groups", "table", "plain"}};

enum class ColumnRole { Word, MoreWords, Clue, Category, Ignored, Picture, Say };
constexpr Names<ColumnRole, 7> columnRoleNames{
    {"word", "more-words", "clue", "category", "ignored", "picture", "say"}};
using ColumnRoles = std::vector<ColumnRole>;

constexpr bool holdsWords(ColumnRole role) {
    return role == ColumnRole::Word || role == ColumnRole::MoreWords;
}

enum class RowChoice { TakeIn, LeaveOut };

// What the user has said about a list. Whatever is left empty is guessed.
struct ReadOptions {
    std::optional<Shape> shape;
    std::string language;
    std::string encoding;
    ColumnRoles columns;                            // These apply to every table with several columns.
    std::map<std::size_t, ColumnRoles> gridColumns; // These apply to one table each.
    // The key is keyOf(row), which survives edits to other rows.
    std::map<std::string, RowChoice> rows;
    PictureChoices pictures;
    std::optional<Accents> accents;
    TextKind kind = TextKind::Unknown;
};

Phrase describe(Shape shape);
Phrase describe(ColumnRole role);

// Gives a column a role. The column that had that role takes this one's old role, so a swap is one step.
ColumnRoles withRole(ColumnRoles roles, std::size_t column, ColumnRole role);

// Parses text such as "word,clue,ignored". Throws Error.
ColumnRoles parseColumnRoles(std::string_view names);
std::string spell(const ColumnRoles& roles);

} // namespace hangman
