#include "support/Catch.hpp"
#include "support/Lists.hpp"
#include "support/Zip.hpp"

namespace hangman::test {
namespace {

std::string savedByLibreOffice(const std::string& name) {
    return readFile(fixture("office") / name);
}

std::string docxOf(const std::string& body) {
    return zipOf({{"word/document.xml", "<w:document><w:body>" + body + "</w:body></w:document>"}});
}

std::string rowsOf(const std::vector<std::vector<std::string>>& table) {
    std::string xml;
    for (const std::vector<std::string>& row : table) {
        xml += "<row>";
        for (const std::string& cell : row)
            xml += cell == "1" || cell == "0" ? R"(<c t="b"><v>)" + cell + "</v></c>"
                                              : R"(<c t="str"><v>)" + cell + "</v></c>";
        xml += "</row>";
    }
    return xml;
}

std::string withSecondSheet(const std::string& name, const std::string& rows) {
    const auto sheet = [](const std::string& data) {
        return "<worksheet><sheetData>" + data + "</sheetData></worksheet>";
    };
    return zipOf(
        {{"xl/workbook.xml", R"(<workbook><sheets><sheet name="Pets" r:id="1"/><sheet r:id="2" name=")" +
                                 name + R"("/></sheets></workbook>)"},
         {"xl/_rels/workbook.xml.rels",
          R"(<a><Relationship Id="1" Target="1.xml"/><Relationship Id="2" Target="2.xml"/></a>)"},
         {"xl/1.xml", sheet(rowsOf({{"cat"}, {"dog"}, {"hen"}}))},
         {"xl/2.xml", sheet(rows)}});
}

std::string xlsxOf(const std::string& strings, const std::string& rows, const std::string& columns = "") {
    return zipOf({{"xl/workbook.xml", R"(<workbook><sheets><sheet name="A" r:id="1"/></sheets></workbook>)"},
                  {"xl/_rels/workbook.xml.rels", R"(<a><Relationship Id="1" Target="/s.xml"/></a>)"},
                  {"xl/sharedStrings.xml", "<sst>" + strings + "</sst>"},
                  {"s.xml", "<worksheet><cols>" + columns + "</cols><sheetData>" + rows +
                                "</sheetData></worksheet>"}});
}

} // namespace

TEST_CASE("Worksheets that LibreOffice saved read right", "[lists]") {
    const std::string ending = GENERATE(".docx", ".odt");
    CHECK(reads(savedByLibreOffice("numbered" + ending)) ==
          "station|nation|ice cream|don't|café|competition@Challenge words|explanation@Challenge "
          "words|pronunciation@Challenge words");
    CHECK(readList(savedByLibreOffice("numbered" + ending), library()).list.name ==
          "Year 4 Spellings – Week 1");
    CHECK(reads(savedByLibreOffice("tables" + ending)) ==
          "delta=Land at a river mouth, often flat@Rivers|source=Where it begins@Rivers|"
          "summit=The \"very\" top@Mountains|ridge=A long, narrow crest@Mountains");
    CHECK(reads(savedByLibreOffice("look-cover" + ending)) == "island|knight|rhythm");
}

TEST_CASE("Spreadsheets that LibreOffice saved read right", "[lists]") {
    const std::string ending = GENERATE(".xlsx", ".ods");
    CHECK(reads(savedByLibreOffice("two-sheets" + ending)) ==
          "niño=boy@Familia|abuela=grandmother@Familia|montaña=mountain, peak@Lugares|río=river@Lugares");
    CHECK(readList(savedByLibreOffice("two-sheets" + ending), library()).list.language == "es");
    CHECK(reads(savedByLibreOffice("weeks" + ending)) ==
          "cat@Week 1|owl@Week 2|dog@Week 1|hen@Week 2|fox@Week 2");
}

TEST_CASE("Of a document, only what a reader sees is read", "[lists]") {
    CHECK(reads(docxOf(
              "<w:p><w:r><w:t>ice</w:t></w:r><w:r><w:t> </w:t></w:r><w:del><w:r><w:t>x</w:t></w:r></w:del>"
              "<w:ins><w:r><w:t>cream</w:t><w:br/><w:t>co</w:t><w:noBreakHyphen/><w:t>op</w:t></w:r></"
              "w:ins></w:p>")) == "ice cream|co-op");
    const auto cell = [](const std::vector<std::string>& words) {
        std::string xml = "<w:tc>";
        for (const std::string& word : words)
            xml += "<w:p><w:r><w:t>" + word + "</w:t></w:r></w:p>";
        return xml + "</w:tc>";
    };
    CHECK(reads(docxOf("<w:tbl><w:tr>" + cell({"ant", "bee", "cat", "dog"}) +
                       cell({"eel", "fox", "gnu", "hen"}) + "</w:tr></w:tbl>")) ==
          "ant|eel|bee|fox|cat|gnu|dog|hen");
    CHECK(
        reads(xlsxOf(
            "<si><r><t>ca</t></r><r><t>t</t></r><rPh><t>x</t></rPh></si>",
            R"(<row r="3"><c r="B3" t="s"><v>0</v></c><c r="D3" t="inlineStr"><is><t>It purrs at you</t></is></c><c t="s"><v>9</v></c></row>)")) ==
        "cat=It purrs at you");
}

TEST_CASE("A spreadsheet keeps its own cells, and all of its visible columns", "[lists]") {
    CHECK(reads(xlsxOf("", rowsOf({{"Word", "Clue"}, {"six", "**2*3**"}, {"salt, pepper", "a; b - c"}}))) ==
          "six=**2*3**|salt=a; b - c");
    std::vector<std::string> wide(256, "cat");
    wide.emplace_back("dog");
    CHECK(reads(xlsxOf("", rowsOf({wide}))) == "cat|dog");
    CHECK(reads(xlsxOf("", rowsOf({{"cat", "secret"}, {"dog", "private"}}),
                       R"(<col min="2" max="2" hidden="1"/>)")) == "cat|dog");
    CHECK(reads(xlsxOf("", rowsOf({{"Hund"}, {"0"}, {"1"}, {"Katze"}}))) == "Hund|falsch|wahr|Katze");
    CHECK(reads(xlsxOf("", rowsOf({{"maybe"}, {"0"}, {"1"}}))) == "maybe|false|true");
}

TEST_CASE("A sheet of notes gives no words, and any other extra sheet is asked about", "[lists]") {
    CHECK(reads(withSecondSheet("Read me", rowsOf({{"Type the words"}, {"Thanks"}}))) == "cat|dog|hen");
    CHECK_FALSE(readList(withSecondSheet("Class", rowsOf({{"Amy"}, {"Ben"}})), library()).sure());
}

TEST_CASE("An archive that is too much, damaged or no document is refused with the cause", "[lists]") {
    CHECK_THROWS_WITH(reads(docxOf(std::string(maxListBytes, ' '))), CONTAINS("unpacks to more than 32 MB"));
    std::string rows;
    for (int row = 0; row < 400; ++row)
        rows += R"(<row><c t="s"><v>0</v></c></row>)";
    CHECK_THROWS_WITH(reads(xlsxOf("<si><t>" + std::string(90'000, 'a') + "</t></si>", rows)),
                      CONTAINS("unpacks"));
    CHECK(reads(zipOf(
              {{"content.xml", R"(<a><body><spreadsheet><table><table-row number-rows-repeated="999999999">
        <table-cell><p>cat</p></table-cell><table-cell number-columns-repeated="999999999"/></table-row></table></spreadsheet></body></a>)"}})) ==
          "cat");
    std::string damaged = docxOf("<w:p><w:r><w:t>cat</w:t></w:r></w:p>");
    CHECK_THROWS_WITH(reads(damaged.substr(0, damaged.size() / 2)), CONTAINS("damaged"));
    damaged[damaged.find("cat")] = 'b';
    CHECK_THROWS_WITH(reads(damaged), CONTAINS("damaged"));
    CHECK_THROWS_WITH(reads(zipOf({{"photo.jpg", "x"}})), CONTAINS("not a document"));
}

} // namespace hangman::test
