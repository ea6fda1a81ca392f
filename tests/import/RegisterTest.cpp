#include "import/registers/Register.hpp"
#include "core/Text.hpp"
#include "support/Catch.hpp"
#include "support/Lists.hpp"

#include <algorithm>

namespace hangman::test {
namespace {

Register registerOf(std::string_view bytes, std::string_view columns = "") {
    return readRegister(bytes, library(),
                        {30, "", columns.empty() ? std::vector<NameColumn>() : parseNameColumns(columns)});
}

std::string pupilsOf(std::string_view bytes) {
    return text::join(registerOf(bytes).names, "|");
}

} // namespace

TEST_CASE("Every sample register gives its pupils", "[lists]") {
    const Json expected = readJsonFile(fixture("registers/expected.json"));
    REQUIRE(expected.size() + 1 == listFolder(fixture("registers")).size());
    for (const auto& sample : expected.items()) {
        INFO(sample.key());
        CHECK(Json(readRegisterFile(fixture("registers") / sample.key(), library(), {30}).names) ==
              sample.value()["pupils"]);
    }
}

TEST_CASE("A register gives its names, as offices and people write them, and nothing else", "[lists]") {
    const auto [bytes, wanted] = GENERATE(table<std::string, std::string>({
        {"Sam B.\r\nJ.P. O'Neil\r\n\r\nAda 2\r\n", "Sam B.|J.P. O'Neil|Ada 2"},
        {"Class 4B register\n1. ada lovelace\n2. Smith, John\n3) VAN DYKE, Lotte (new)\nTotal: 3",
         "Ada lovelace|John Smith|Lotte Van Dyke"},
        {"Legal Surname,Legal Forename,Preferred Forename,DOB\nSmith,Jonathan,Jon,01/02/2017", "Jon Smith"},
        {"Printed on "
         "Monday\nNr;Name;Vorname;Geburtstag\n1;M\xFCller;J\xFCrgen;1.2.2017\n2;\"Wei\xDF\";Zo\xEB;",
         "Jürgen Müller|Zoë Weiß"},
        {"ID\tStudent Name\tEmail\n7\tLee, Mia\tmia@school.invalid", "Mia Lee"},
        {"Name\nLee, Mia\nBo", "Mia Lee|Bo"},
        {"Surname,Forename\nVan\tDyke,Lotte\nChen,Bo", "Lotte Van Dyke|Bo Chen"},
        {"Bo\nAd\nPupil S18.\nChild", "Bo|Ad|Pupil S18.|Child"},
        {"Ada, Bo, Cy, Di, Ed", "Ada|Bo|Cy|Di|Ed"},
        {"Фамилия,Имя\nИванова,Анна", "Анна Иванова"},
        {"=cmd|' /C calc'!A0\nMaximiliane Wilhelmina Featherstonehaugh", "Maximiliane Wilhelmina F."},
        {"Name\tName\nMia Lee\tTom Hart\nBo Chen", "Mia Lee|Bo Chen|Tom Hart"},
        {"Lp.;Nazwisko i imię;Lp.;Nazwisko i imię\n1;Nowak Ola;3;Lis Jan\n2;Mazur Ewa",
         "Ola Nowak|Ewa Mazur|Jan Lis"},
        {"Amir Khan nut allergy\nLily Cook SEN\nJo Ng 12/03/2017\nBo Chen, asthma\nLotte van Dyke",
         "Amir Khan|Lily Cook|Jo Ng|Bo Chen|Lotte van Dyke"},
        {"Lista uczniów klasy 2a\nTA: Jo Bloggs\nDan Fox - student teacher\nMia Lee: nut allergy", "Mia Lee"},
        {"Child, Cara\nLast, Jo", "Cara Child|Jo Last"},
        {"Klas Berg\nMrs Jones\nMia Lee - nut allergy\nSam Day (TA)", "Klas Berg|Mia Lee"},
        {"1,Mia Lee,F,mia@school.invalid\n2,Bo Chen,M,bo@school.invalid", "Mia Lee|Bo Chen"},
        {"Last Name,First Name,Email Address,Quiz\nDate,,,Jan 5\nPoints,,,10\nClass "
         "average,,,8\nLee,Mia,m@school.invalid,8",
         "Mia Lee"},
        {"sourcedId,role,username,givenName,familyName\n1,teacher,t1,Sam,Day\n2,student,s1,Mia,Lee",
         "Mia Lee"},
        {"SIS ID,School SIS ID,Username,First Name,Last Name,Middle Name\n1,2,mlee,Mia,Lee,Ann", "Mia Lee"},
        {"First name,Surname,Roles\nSam,Day,Non-editing teacher\nMia,Lee,Student", "Mia Lee"},
        {"# 4B\nName\tClass\nMia Lee\tClass 4\n# Marks\nspelling\t8", "Mia Lee"},
    }));
    INFO(bytes);
    CHECK(pupilsOf(bytes) == wanted);
}

TEST_CASE("Columns that could be names or notes are asked about", "[lists]") {
    const auto [bytes, columns] = GENERATE(table<std::string, std::string>({
        {"1\tMia\tLee\tF\n2\tBo\tChen\tM", "ignored,first-name,surname"},
        {"Mia Lee, Dyslexia\nBo Chen, Asthma", "name"},
        {"Lee,Mia\nChen,Bo", "surname,first-name"},
        {"Mia Lee\tBo Chen", "name,name"},
        {"Mia Lee\tBo Chen", "name,surname"},
        {"Lapsi;Pisteet\nMia Lee;7\nBo Chen;9", "name,ignored"},
    }));
    INFO(bytes);
    CHECK(registerOf(bytes).names.empty());
    CHECK_FALSE(registerOf(bytes).columnsToChooseFrom.empty());
    CHECK(registerOf(bytes, columns).names == std::vector<std::string>{"Mia Lee", "Bo Chen"});
}

TEST_CASE("No everyday variant of a register is misread", "[lists]") {
    checkProperty(
        [] {
            const std::string separator = anyOf(std::vector{",", ";", "\t"});
            const auto cased = [letterCase = anyFrom(0, 2)](const std::string& heading) {
                std::u32string letters = text::decode(heading);
                if (letterCase > 0)
                    std::ranges::transform(letters, letters.begin(),
                                           letterCase == 1 ? text::upper : text::lower);
                return text::encode(letters);
            };
            const auto row = [&](std::vector<std::string> cells, bool swapped) {
                if (swapped)
                    std::ranges::reverse(cells);
                return text::join(cells, separator) +
                       anyOf(std::vector<std::string>{"\n", "\n", "\r\n\r\n",
                                                      '\n' + separator + separator + '\n'});
            };
            const bool swapped = anyFrom(0, 1) == 1;
            std::string content = anyOf(std::vector{"", "Robins\n", "Oak Primary School\nAutumn 2026\n\n"});
            content += row({cased("Surname"), cased("First name"), cased("Notes")}, swapped);
            content += row({"Child", "Cara", "Asthma"}, swapped) + row({"List", "Franz", ""}, swapped) +
                       row({"De La Brume", "Zoë", "Class rep"}, swapped);
            content += anyOf(std::vector{"", "Total: 3\n"});
            RC_LOG() << content;
            RC_ASSERT(pupilsOf(content) == "Cara Child|Franz List|Zoë De La Brume");
        },
        100);
}

TEST_CASE("HTML in a register is no part of a name", "[lists]") {
    CHECK(pupilsOf("Surname,Forename\n<b>Lee</b>,Mia\nChen,<span>Bo</span>") == "Mia Lee|Bo Chen");
    CHECK(pupilsOf("Ren&eacute;e&nbsp;Roy\nSam O&#39;Neil") == "Renée Roy|Sam O'Neil");
    CHECK(pupilsOf("Mia Lee <mia@school.invalid>\nBo Chen") == "Mia Lee|Bo Chen");
}

TEST_CASE("Blanks at the start of a register move no column and no line", "[lists]") {
    CHECK(pupilsOf("\tSurname\tForename\n1\tLee\tMia\n2\tChen\tBo") == "Mia Lee|Bo Chen");
    CHECK(registerOf("\n\nMia Lee\nbo@school.invalid").skippedLines == std::vector<std::size_t>{4});
}

} // namespace hangman::test
