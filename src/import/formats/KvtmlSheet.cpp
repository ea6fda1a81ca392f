#include "core/Text.hpp"
#include "import/formats/Readers.hpp"
#include "import/formats/Xml.hpp"

namespace hangman {
namespace {

void addEntry(Sheet& sheet, const std::string& word, const std::string& clue) {
    sheet.add({sheet.rows.size() + 1, {text::tidy(word), text::tidy(clue)}});
}

void readVersion1(pugi::xml_node root, Sheet& sheet) {
    sheet.title = root.attribute("title").value();
    sheet.language = root.child("e").child("o").attribute("l").value();
    for (const pugi::xml_node entry : root.children("e"))
        addEntry(sheet, textOf(entry.child("o")), textOf(entry.child("t")));
}

void readVersion2(pugi::xml_node root, Sheet& sheet) {
    sheet.title = textOf(root.child("information").child("title"));
    sheet.language = textOf(root.child("identifiers").child("identifier").child("locale"));
    for (const pugi::xml_node entry : root.child("entries").children("entry")) {
        const pugi::xml_node word = entry.child("translation");
        const std::string comment = text::tidy(textOf(word.child("comment")));
        addEntry(sheet, textOf(word.child("text")),
                 comment.empty() ? textOf(word.next_sibling("translation").child("text")) : comment);
    }
}

} // namespace

Sheet sheetOfKvtml(std::string_view content) {
    if (content.find("<kvtml") == std::string_view::npos)
        throw Error(tr("it is XML or a web page, but not KVTML. Copy the words and paste them instead"));
    const pugi::xml_document document = parseXml(content, maxNesting);
    const pugi::xml_node root = document.child("kvtml");
    Sheet sheet{Sheet::Kind::Data, Sheet::Places::Entries, "KVTML"};
    sheet.grids = {{Cut::Data, {}, {ColumnRole::Word, ColumnRole::Clue}}};
    if (root.child("entries").empty())
        readVersion1(root, sheet);
    else
        readVersion2(root, sheet);
    return sheet;
}

} // namespace hangman
