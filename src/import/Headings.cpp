#include "import/Headings.hpp"

#include "core/Text.hpp"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace hangman {
namespace {

constexpr std::size_t longestHeading = 60;

// Splits a line at punctuation, digits and camelCase capitals. The parts are lower case, with no accents.
std::vector<std::string> partsOf(std::string_view line) {
    constexpr std::size_t longestLine = 200;
    std::vector<std::string> parts;
    char32_t before = U' ';
    for (const char32_t character : text::decode(line.substr(0, longestLine))) {
        const bool newHump = text::lower(character) != character && text::upper(before) != before;
        if (text::isLetter(character) && (!text::isLetter(before) || newHump))
            parts.emplace_back();
        if (text::isLetter(character))
            parts.back() += text::encode(text::baseLetter(text::lower(character)));
        before = character;
    }
    return parts;
}

class Vocabulary {
public:
    explicit Vocabulary(std::string_view words) {
        for (const std::string_view word : text::split(words, ' '))
            m_words.insert(text::join(partsOf(word), ""));
    }
    bool has(const std::string& part) const { return m_words.contains(part); }
    bool hasAny(const std::vector<std::string>& parts) const {
        return std::ranges::any_of(parts, [&](const std::string& part) { return has(part); });
    }

private:
    std::unordered_set<std::string> m_words;
};

// The vocabularies are in the order of Topic.
const std::array<Vocabulary, 6>& topicWords() {
    static const std::array words{
        Vocabulary(
            "no nr num number numero nummer n id guid index rank order note notes notiz remark remarks level "
            "niveau nivel difficulty dificultad schwierigkeit grade week date tag tags pos speech type typ "
            "tipo class wortart gender genre genus geschlecht article artikel plural pluriel freq frequency "
            "count length score points accents emoji percentage image img picture photo audio sound tts url "
            "link ipa pronunciation phonetic phonetics transcription pinyin syllables source status page "
            "cefr look say cover write check monday tuesday wednesday thursday friday attempt practice "
            "practise correct"),
        Vocabulary(
            "ex example examples sentence sentences usage context beispiel beispielsatz satz exemple ejemplo "
            "esempio exemplo voorbeeld przykład пример"),
        Vocabulary(
            "category categories topic theme group subject unit lesson chapter kategorie thema lektion "
            "catégorie thème leçon categoría tema categorie kategoria kategori категория тема κατηγορία"),
        Vocabulary(
            "clue clues hint hints definition definitions def meaning meanings description back question "
            "comment translation translations explanation gloss hinweis tipp bedeutung erklärung "
            "übersetzung frage indice définition traduction sens pista definición significado traducción "
            "descripción pregunta indizio traduzione definizione dica tradução vertaling betekenis "
            "betydelse översättning tłumaczenie znaczenie překlad anlam подсказка значение перевод στοιχείο"),
        Vocabulary(
            "word words term terms answer front entry phrase vocabulary vocab spelling spellings keyword "
            "headword lemma expression idiom wort wörter begriff vokabel vokabeln antwort mot mots terme "
            "palabra palabras término respuesta parola parole palavra palavras woord woorden słowo słowa "
            "infinitive infinitiv infinitif infinitivo slovo ord sana sanat kelime слово слова λέξη"),
        Vocabulary("language lang locale sprache langue idioma язык"),
    };
    return words;
}

const Language* languageNamed(const std::string& part, const Languages& languages) {
    static const std::unordered_map<std::string, std::string> otherNames = [] {
        std::unordered_map<std::string, std::string> codes;
        constexpr std::string_view lines =
            "en eng englisch anglais inglés inglese engels engelska engelsk englanti angielski anglicky "
            "ingilizce angol английский\n"
            "de ger deu allemand alemán tedesco alemão duits tyska niemiecki německy almanca немецкий\n"
            "fr fra französisch francés francese frans franska francuski французский\n"
            "es esp spanisch espagnol spagnolo espanhol spaans spanska hiszpański испанский\n"
            "it ita italienisch italien\nru rus russisch russe ruso\npl polnisch\ncs česky cz";
        for (const std::string_view line : text::split(lines, '\n')) {
            const std::vector<std::string> names = partsOf(line);
            for (const std::string& name : names)
                codes[name] = names.front();
        }
        return codes;
    }();
    if (const auto found = otherNames.find(part); found != otherNames.end())
        return languages.find(found->second);
    const auto found = std::ranges::find_if(languages.guessable(), [&](const Language& language) {
        return language.code == part || partsOf(language.name) == std::vector{part} ||
               partsOf(language.englishName) == std::vector{part};
    });
    return found == languages.guessable().end() ? nullptr : &*found;
}

} // namespace

const Language* languageIn(std::string_view heading, const Languages& languages) {
    const std::vector<std::string> parts = partsOf(heading);
    for (const std::string& part : parts)
        // "de" and "it" are codes only when they stand alone, or end a key.
        if (part.size() > 2 || parts.size() == 1 || heading.ends_with('_' + part))
            if (const Language* language = parts.size() <= 3 ? languageNamed(part, languages) : nullptr)
                return language;
    return nullptr;
}

std::optional<Topic> topicOf(std::string_view heading, const Languages& languages) {
    static const Vocabulary keyless(
        "latin latein chinese japanese korean arabic hebrew hindi thai vietnamese "
        "indonesian welsh persian esperanto");
    static const Vocabulary articles("a an the it");
    if (heading == "#" || heading == "№")
        return Topic::Other;
    // Text in brackets is only a remark, so it is ignored.
    const std::vector<std::string> parts = partsOf(heading.substr(0, heading.find('(', 1)));
    if (heading.size() > longestHeading || parts.size() > 4 ||
        (parts.size() > 2 && articles.has(parts.front())))
        return std::nullopt;
    for (std::size_t i = 0; i < topicWords().size(); ++i)
        if (topicWords().at(i).hasAny(parts))
            return static_cast<Topic>(i);
    if (languageIn(heading, languages) != nullptr || keyless.hasAny(parts))
        return Topic::InLanguage;
    return std::nullopt;
}

bool isPlainWordHeading(std::string_view heading) {
    static const Vocabulary plain(
        "word words wort wörter mot mots palabra palabras palavra parola woord слово lemma");
    const std::vector<std::string> parts = partsOf(heading);
    return parts.size() == 1 && plain.has(parts.front());
}

bool isNamingKey(std::string_view key) {
    static const Vocabulary naming("name title label naam nombre nome nom titel titre título nazwa");
    return naming.hasAny(partsOf(key));
}

bool namesColumns(const std::vector<std::string>& cells, const Languages& languages) {
    constexpr std::size_t mostNames = 100;
    if (cells.size() < 2 || cells.size() > mostNames)
        return false;
    std::ptrdiff_t named = 0;
    std::ptrdiff_t inLanguages = 0;
    bool namesWords = false;
    for (const std::string& cell : cells) {
        const auto topic = topicOf(cell, languages);
        named += topic ? 1 : 0;
        inLanguages += topic == Topic::InLanguage ? 1 : 0;
        namesWords = namesWords || topic == Topic::Word || (topic == Topic::InLanguage && cell.size() > 2);
    }
    const auto filled = std::ssize(cells) - std::ranges::count(cells, std::string());
    // The other columns of a wide table may have any names.
    if (cells[0].ends_with("Word") && topicOf(cells[1], languages) == Topic::Clue)
        return true;
    return named >= 2 && (namesWords || inLanguages >= 2) &&
           (named * 2 > filled ||
            (named * 4 > filled && (inLanguages >= 2 || std::ranges::any_of(cells, isPlainWordHeading))));
}

bool soundsLikeTitle(std::string_view line) {
    static const Vocabulary lists(
        "words spellings vocabulary vocab wordlist wörter lernwörter wortschatz vokabeln mots "
        "vocabulaire palabras vocabulario woorden слова");
    static const Vocabulary counted(
        "week year unit grade class list lesson term spelling level chapter part set group page "
        "module day woche lektion kapitel klasse liste semaine leçon chapitre semana "
        "unidad lección lista tema les урок");
    const std::vector<std::string> parts = partsOf(line);
    const std::string joined = text::join(parts, "");
    return (line.find(' ') != notFound || text::fold(line) != line) &&
           (lists.hasAny(parts) || joined.ends_with("spellinglist") || joined.ends_with("wordlist") ||
            joined.ends_with("worter") || joined.find("coverwrite") != notFound ||
            (text::hasDigit(line) && counted.hasAny(parts)));
}

bool soundsLikePhrase(std::string_view line) {
    static const Vocabulary small(
        "the a an of and in on to is with for at it you that my your le la les de et el los "
        "y der die das und");
    const auto isSmall = [](std::string_view word) { return small.has(text::fold(word)); };
    return std::ranges::any_of(text::split(line.substr(0, longestHeading * 4), ' '), isSmall);
}

bool namesNotes(std::string_view name) {
    static const Vocabulary notes(
        "readme notes instructions about info help anleitung hinweise liesmich lisezmoi consignes léeme "
        "instrucciones leggimi istruzioni leiame instruções leesmij instrukcja инструкция інструкція "
        "benioku");
    return notes.has(text::join(partsOf(name), ""));
}

bool soundsLikeDate(std::string_view line) {
    static const Vocabulary months(
        "january february march april may june july august september october november "
        "december jan feb mar apr jun jul aug sep sept oct nov dec januar februar märz mai "
        "juni juli oktober dezember janvier février mars avril juin octobre novembre "
        "décembre septembre enero febrero marzo abril mayo junio octubre noviembre");
    return text::hasDigit(line) && months.hasAny(partsOf(line));
}

bool isGrammarTag(std::string_view cell) {
    static const Vocabulary tags(
        "n v m f j r a b c nm nf pl adj adv prep conj pron det interj noun verb adjective adverb "
        "preposition pronoun conjunction determiner interjection article phrase masculine "
        "feminine neuter masc fem singular plural nom verbe adjectif nomen substantiv adjektiv "
        "sustantivo verbo adjetivo der die das le la el de het en ett un une una uno il lo gli les los las "
        "ein eine um uma easy medium hard");
    const std::vector<std::string> parts = partsOf(cell);
    return !parts.empty() &&
           std::ranges::all_of(parts, [](const std::string& part) { return tags.has(part); });
}

} // namespace hangman
