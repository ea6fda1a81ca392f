#include "support/Catch.hpp"
#include "support/Lists.hpp"

namespace hangman::test {

TEST_CASE("Rows that are no entries are told from those that are", "[lists]") {
    const auto [bytes, wanted] = GENERATE(table<std::string, std::string>({
        {"Please learn these words for Friday's test.\nisland\nknight\nrhythm\nWell done, everybody!",
         "island|knight|rhythm"},
        {"Name: ________  Date: ________\nbecause\nfriend\npeople", "because|friend|people"},
        {"Animals\ncat\ndog\nhen\n\nFruit\nfig\nplum\npear",
         "cat@Animals|dog@Animals|hen@Animals|fig@Fruit|plum@Fruit|pear@Fruit"},
        {"ANIMALS\ncat - purrs\ndog - barks\nhen - lays\nTREES\noak - has acorns\nash - has keys",
         "cat=purrs@ANIMALS|dog=barks@ANIMALS|hen=lays@ANIMALS|oak=has acorns@TREES|ash=has keys@TREES"},
        {"Spellings\n1. ant 2. bee 3. cat\n4. dog 5. eel 6. fox", "ant|bee|cat|dog|eel|fox"},
        {"1. ant\n2. bee\ncat\n4. dog", "ant|bee|cat|dog"},
        {"Pets\n====\n\n- **cat**: purrs\n- [dog](dog.md): barks", "cat=purrs|dog=barks"},
        {"volcano\na mountain that throws out lava\nglacier\na slow river of ice\ndelta\nland at a river "
         "mouth",
         "volcano=a mountain that throws out lava|glacier=a slow river of ice|delta=land at a river mouth"},
        {"A stitch in time saves nine.\nLook before you leap.\nPractice makes perfect.",
         "A stitch in time saves nine.|Look before you leap.|Practice makes perfect."},
        {"Up\nThe Lion King\nCars\nHarry Potter and the Chamber of Secrets\nToy Story 3\nFrozen",
         "Up|The Lion King|Cars|Harry Potter and the Chamber of Secrets|Toy Story 3|Frozen"},
        {"Paris\nRome\nOslo\n\nLima\nQuito\nBogota", "Paris|Rome|Oslo|Lima|Quito|Bogota"},
        {"to run\nto swim\nto climb\nto sing", "to run|to swim|to climb|to sing"},
        {"ice cream\nhot dog\napple pie\nsoy sauce", "ice cream|hot dog|apple pie|soy sauce"},
        {"bakery\npiekarnia\nbridge\nmost\ncloud\nchmura\nforest\nlas",
         "bakery=piekarnia|bridge=most|cloud=chmura|forest=las"},
        {"## ant\n\nformiga\n\n## bee\n\nabelha\n\n## cat\ngato\n## dog\ncão\n## eel\nenguia",
         "ant=formiga|bee=abelha|cat=gato|dog=cão|eel=enguia"},
        {"delta: the flat and muddy land that builds up where a slow river at last\nmeets the sea\nsource: "
         "its start",
         "delta=the flat and muddy land that builds up where a slow river at last meets the sea|source=its "
         "start"},
        {"# Pets\n1. cat\n2. dog\n3. hen\n4. rat\n# Tips\n1. Say each word out loud\n2. Then write it down "
         "twice",
         "cat@Pets|dog@Pets|hen@Pets|rat@Pets"},
        {"gut\tgood\nja\nAntwort\tanswer\nHund\tdog\nalt\told",
         "gut=good|ja|Antwort=answer|Hund=dog|alt=old"},
        {"cat|My ____ purrs\ndog|A ____ barks", "cat=My ____ purrs|dog=A ____ barks"},
        {"\x1b[32misland\x1b[0m\nknight", "island|knight"},
        {"January\nFebruary\nMarch\nMonday", "January|February|March|Monday"},
    }));
    INFO(bytes);
    CHECK(reads(bytes) == wanted);
}

TEST_CASE("Columns get their roles from their names and their cells", "[lists]") {
    const auto [bytes, wanted] = GENERATE(table<std::string, std::string>({
        {"id,word_type,english_word,spanish_word,audio\n1,noun,cat,gato,cat.mp3", "cat=gato"},
        {"Question,Answer\nWhat purrs?,cat", "cat=What purrs?"},
        {"Front,Back\nA pet that purrs all day,cat\nA pet that barks at night,dog",
         "cat=A pet that purrs all day|dog=A pet that barks at night"},
        {"Hund\tm\tdog\nKatze\tf\tcat\nPferd\tn\thorse", "Hund=dog|Katze=cat|Pferd=horse"},
        {"Pets,cat,It purrs at you\nPets,dog,It barks at you\nPets,rat,It gnaws at things\nBirds,owl,It "
         "hoots at night\nBirds,hen,It lays an egg\nBirds,emu,It runs very fast",
         "cat=It purrs at you@Pets|dog=It barks at you@Pets|rat=It gnaws at things@Pets|owl=It hoots at "
         "night@Birds|hen=It lays an egg@Birds|emu=It runs very fast@Birds"},
        {"Week 1\tWeek 2\ncat\towl\ndog\then", "cat@Week 1|owl@Week 2|dog@Week 1|hen@Week 2"},
        {"猫\tcat\n犬\tdog", "cat=猫|dog=犬"},
        {"kata_asal,arti\nkucing,cat\nanjing,dog", "kucing=cat|anjing=dog"},
        {"Our pets\n1;cat;It purrs\n2;dog;It barks", "cat=It purrs|dog=It barks"},
        {"# Pets\n1\tcat\n1\tdog\n1\trat\n# Birds\nowl\nhen\nemu\n# Fish\n2\tcod\n2\teel\n2\tray",
         "cat@Pets|dog@Pets|rat@Pets|owl@Birds|hen@Birds|emu@Birds|cod@Fish|eel@Fish|ray@Fish"},
        {"have\thəv\tиметь\nbig\tbɪɡ\tбольшой\ncup\tkʌp\tчашка", "have=иметь|big=большой|cup=чашка"},
        {"un\triso\trice\nuna\tmela\tapple\nun\tpane\tbread", "riso=rice|mela=apple|pane=bread"},
        {"ant\",\"bee\",\"cat\",\"dog\",\"eel\"]", "ant|bee|cat|dog|eel"},
        {"1-hug-abrazar\n2-lick-lamer\n3-nod-asentir\n4-pinch-pellizcar",
         "hug=abrazar|lick=lamer|nod=asentir|pinch=pellizcar"},
        {"| Word | Clue |\n|-|-|\n| cat | purrs |\n|  |  |\n| dog | barks |\n|-|-|", "cat=purrs|dog=barks"},
        {"river 9120\nclimb 7345\nmeadow 1822", "river|climb|meadow"},
        {"дом house\nшкола school\nкнига book", "дом=house|школа=school|книга=book"},
        {"wie // how\nund // and", "wie=how|und=and"},
        {"an|kommen ~ to arrive\nder/die Angestellte ~ employee",
         "ankommen=to arrive|die Angestellte=employee"},
        {"denken, glauben;think\nami(e);friend", "denken=think|ami=friend|amie=friend"},
        {"Word\tClue\ncat\tpurrs\n\nClue\tWord\nbarks\tdog", "cat=purrs|dog=barks"},
        {"cat\t<b>purrs</b><br>a lot\ndog\tbarks&nbsp;[sound:dog.mp3]", "cat=purrs a lot|dog=barks"},
        {"cat - _at and ca_ rhyme\nsum - 2*3*4 is one", "cat=_at and ca_ rhyme|sum=2*3*4 is one"},
        {"cat\t<style>b {}</style><b>1 &lt; 2</b> &euro;\ndog\t<i>barks</i>", "cat=1 < 2 €|dog=barks"},
        {"AC/DC\nand/or\nMr. Men\nC++ code", "AC/DC|and/or|Mr. Men|C++ code"},
    }));
    INFO(bytes);
    CHECK(reads(bytes) == wanted);
}

TEST_CASE("Lists are found in programs and in loose JSON", "[lists]") {
    const auto [bytes, wanted] = GENERATE(table<std::string, std::string>({
        {"import random\nPICS = ['''\n O \n/|\\\\ ''', '''\n OO\n''']\nwords = 'ant bee "
         "cat'.split()\nprint(words)",
         "ant|bee|cat"},
        {"const words: string[] = [\n  \"caf\\u00e9\", // drinks\n  'don\\'t',\n];", "café|don't"},
        {"export default [{word: 'cat', hint: `purrs`}, {word: 'dog', hint: \"barks\"},]",
         "cat=purrs|dog=barks"},
        {"pets = ('cat', 'dog')\nsea_life = {'cod', 'eel'}", "cat@pets|dog@pets|cod@sea life|eel@sea life"},
        {"WORDS = {'cat': 'purrs', 'dog': 'barks'}", "cat=purrs|dog=barks"},
        {"String[] words = {\"cat\", \"dog\"};", "cat|dog"},
        {"const all = ['ant', 'bee'];\nall.push(\n'cat', 'dog'\n];", "ant|bee|cat|dog"},
        {"['cat', 'dog',]", "cat|dog"},
        {"{\"word\": \"cat\"}\n{\"word\": \"dog\"}\n", "cat|dog"},
        {R"({"1": {"en": "cat", "de": "Katze"}, "2": {"en": "dog", "de": "Hund"}})", "cat=Katze|dog=Hund"},
        {R"({"cat": {"definition": "purrs"}, "dog": {"definition": "barks"}})", "cat=purrs|dog=barks"},
        {R"({"Pets": {"cat": "purrs", "dog": "barks"}, "Birds": {"owl": "hoots"}})",
         "cat=purrs@Pets|dog=barks@Pets|owl=hoots@Birds"},
        {R"({"easy": ["cat", "dog"], "hard": ["lynx", "ibex"]})", "cat@easy|dog@easy|lynx@hard|ibex@hard"},
        {"cat = (a pet)\ndog = 'a friend'", "cat=a pet|dog='a friend'"},
    }));
    INFO(bytes);
    CHECK(reads(bytes) == wanted);
}

TEST_CASE("The user's word on a column or a row wins, and what is set aside is told", "[lists]") {
    constexpr std::string_view table =
        "Our pets this term\nWord,Sound,Kind\ncat,purrs,Mammals\nowl,hoots,Birds";
    CHECK(reads(table, {.columns = parseColumnRoles("clue,word,-"),
                        .rows = {{"owl\thoots\tBirds", RowChoice::LeaveOut}}}) == "purrs=cat");
    CHECK_THAT(reads(table, {.rows = {{"Our pets this term", RowChoice::TakeIn}}}),
               CONTAINS("Our pets this term|"));
    CHECK(inEnglish(readList(table, library()).notes.at(0)) ==
          "Line 1 (“Our pets this term”) is left out: it is a title.");
    CHECK_THROWS_WITH(parseColumnRoles("word,hint"), CONTAINS("“hint”") && CONTAINS("more-words"));
    CHECK_THROWS_WITH(parseColumnRoles("clue"), CONTAINS("must hold the words"));
}

} // namespace hangman::test
