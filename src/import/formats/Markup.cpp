#include "import/formats/Markup.hpp"

#include "core/Text.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <map>

namespace hangman {
namespace {

std::string resolveEntity(std::string_view name) {
    static const std::map<std::string_view, std::string> named{
        {"amp", "&"},   {"lt", "<"},     {"gt", ">"},     {"quot", "\""}, {"apos", "'"},
        {"nbsp", " "},  {"szlig", "ß"},  {"aelig", "æ"},  {"AElig", "Æ"}, {"oelig", "œ"},
        {"OElig", "Œ"}, {"oslash", "ø"}, {"Oslash", "Ø"}, {"lsquo", "‘"}, {"rsquo", "’"},
        {"ldquo", "“"}, {"rdquo", "”"},  {"laquo", "«"},  {"raquo", "»"}, {"ndash", "–"},
        {"mdash", "—"}, {"hellip", "…"}, {"iquest", "¿"}, {"iexcl", "¡"}, {"deg", "°"}};
    static const std::map<std::string_view, std::string> accents{
        {"grave", "\u0300"}, {"acute", "\u0301"}, {"circ", "\u0302"},  {"tilde", "\u0303"},
        {"uml", "\u0308"},   {"ring", "\u030A"},  {"caron", "\u030C"}, {"cedil", "\u0327"}};
    if (const auto found = named.find(name); found != named.end())
        return found->second;
    if (name.empty())
        return {};
    if (const auto accent = accents.find(name.substr(1)); accent != accents.end())
        return text::tidy(name.front() + accent->second);
    if (!name.starts_with('#'))
        return {};
    const bool hex = name.starts_with("#x");
    std::uint32_t value = 0;
    std::from_chars(name.data() + (hex ? 2 : 1), name.data() + name.size(), value, hex ? 16 : 10);
    return value == 0 ? "" : text::encode(static_cast<char32_t>(value));
}

struct Cloze {
    std::size_t start;
    std::size_t end;
    std::string_view answer;
};

std::vector<Cloze> clozesIn(std::string_view cell) {
    constexpr std::size_t mostClozes = 20;
    std::vector<Cloze> clozes;
    for (auto start = cell.find("{{c"); start != notFound && clozes.size() < mostClozes;) {
        const auto end = cell.find("}}", start);
        const auto mark = cell.substr(0, end).find("::", start);
        if (end == notFound || mark == notFound)
            break;
        const std::string_view inside = cell.substr(mark + 2, end - mark - 2);
        clozes.push_back({start, end + 2, inside.substr(0, inside.find("::"))});
        start = cell.find("{{c", end);
    }
    return clozes;
}

std::string filledIn(std::string_view cell, const std::vector<Cloze>& clozes, const Cloze* blank) {
    std::string filled;
    std::size_t done = 0;
    for (const Cloze& cloze : clozes) {
        filled.append(cell.substr(done, cloze.start - done)).append(&cloze == blank ? "_____" : cloze.answer);
        done = cloze.end;
    }
    return filled.append(cell.substr(done));
}

} // namespace

std::size_t bulletLength(std::string_view line) {
    const std::size_t indent = std::min(line.size(), line.find_first_not_of(" \t"));
    const std::string_view rest = line.substr(indent);
    if (rest.size() > 1 && rest[0] >= 'A' && rest[1] >= 'A')
        return 0;
    const auto after = [&](std::size_t length) {
        return indent + std::min(rest.size(), rest.find_first_not_of(" \t", length));
    };
    // U+F0B7 is the bullet that Word puts on the clipboard.
    for (const std::string_view bullet :
         {"- [ ] ", "- [x] ", "- ", "-\t", "* ", "*\t", "+ ", "– ", "— ", "o\t",   "•",
          "◦",      "▪",      "●",  "○",   "■",  "‣",   "·",  "☐",  "➢",  "\uF0B7"})
        if (rest.starts_with(bullet))
            return after(bullet.size());

    const std::size_t start = rest.starts_with('(') ? 1 : 0;
    const auto end = rest.find_first_not_of("0123456789", start);
    const std::string_view tail = end == notFound || end == start ? "" : rest.substr(end);
    if (tail.starts_with(" - ") || tail.starts_with(": "))
        return after(end + 2);
    if (tail.size() > 1 && (tail[0] == '.' || tail[0] == ')') &&
        !text::isDigit(static_cast<char32_t>(tail[1])) && tail[1] != ',' && tail[1] != ';')
        return after(end + 1);
    const bool lettered = rest.size() > 3 && rest[0] >= 'a' && rest[0] <= 'z' &&
                          (rest.substr(1, 2) == ") " || rest.substr(1, 2) == ". ");
    return lettered ? after(2) : 0;
}

bool holdsHtml(std::string_view content) {
    return std::ranges::any_of(
        std::array{"<br", "</b>", "</i>", "</div>", "</span>", "<img ", "&nbsp;", "[sound:"},
        [&](const char* mark) { return content.find(mark) != notFound; });
}

std::string withoutHtml(std::string_view html) {
    constexpr std::size_t longestTag = 1000;
    constexpr std::size_t longestEntity = 10;
    std::string plain;
    while (!html.empty()) {
        std::size_t used = 1;
        const bool sound = html.starts_with("[sound:");
        const auto tagEnd =
            html.front() == '<' || sound ? html.substr(0, longestTag).find(sound ? ']' : '>') : notFound;
        const auto entityEnd = html.front() == '&' ? html.substr(0, longestEntity).find(';') : notFound;
        const std::string entity = entityEnd == notFound ? "" : resolveEntity(html.substr(1, entityEnd - 1));
        if (tagEnd != notFound) {
            const bool breaks = html.starts_with("<br") || html.starts_with("<div") ||
                                html.starts_with("<p") || html.starts_with("<li");
            plain += breaks ? " " : "";
            used = tagEnd + 1;
        } else if (!entity.empty()) {
            plain += entity;
            used = entityEnd + 1;
        } else {
            plain += html.front();
        }
        html.remove_prefix(used);
    }
    return std::string(text::trim(plain));
}

bool mayHoldMarkdown(std::string_view cell) {
    const auto isMark = [](char byte) { return byte == '*' || byte == '`' || byte == ']' || byte == '~'; };
    return cell.starts_with('_') || std::ranges::any_of(cell, isMark);
}

std::string withoutMarkdown(std::string_view cell) {
    constexpr std::size_t longestLink = 500;
    std::string plain;
    for (std::size_t at = 0; at < cell.size(); ++at) {
        const std::string_view rest = cell.substr(at, longestLink);
        const auto opening = rest.starts_with("](") ? plain.rfind('[') : notFound;
        if (opening != notFound && rest.find(')') != notFound) {
            plain.erase(opening, 1);
            at += rest.find(')');
        } else if (rest.starts_with("~~") || rest.starts_with("==")) {
            ++at;
        } else if (rest[0] != '`' && (rest[0] != '*' || (at > 0 && cell.substr(at - 1, 3) == " * "))) {
            plain += rest[0];
        }
    }
    // Within a clue, underscores are a blank to fill.
    while (plain.size() > 2 && plain.front() == '_' && plain.back() == '_' &&
           plain.find_first_not_of('_') < 3)
        plain = plain.substr(1, plain.size() - 2);
    return std::string(text::trim(plain));
}

bool holdsCloze(std::string_view cell) {
    return !clozesIn(cell).empty();
}

std::string withClozesFilled(std::string_view cell) {
    return filledIn(cell, clozesIn(cell), nullptr);
}

std::vector<Entry> entriesOfClozes(std::string_view cell) {
    const std::vector<Cloze> clozes = clozesIn(cell);
    std::vector<Entry> entries;
    entries.reserve(clozes.size());
    for (const Cloze& cloze : clozes)
        entries.push_back({std::string(cloze.answer), filledIn(cell, clozes, &cloze), ""});
    return entries;
}

} // namespace hangman
