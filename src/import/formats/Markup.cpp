#include "import/formats/Markup.hpp"

#include "core/Text.hpp"

#include <algorithm>
#include <cstdint>
#include <gumbo.h>
#include <md4c.h>
#include <span>
#include <utility>

namespace hangman {
namespace {

void addTextOf(const GumboNode& node, std::string& plain) {
    if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE)
        plain += node.v.text.text;
    if (node.type != GUMBO_NODE_ELEMENT)
        return;
    const GumboElement& element = node.v.element;
    constexpr std::array blocks{GUMBO_TAG_BR, GUMBO_TAG_DIV, GUMBO_TAG_P,         GUMBO_TAG_LI, GUMBO_TAG_TD,
                                GUMBO_TAG_TH, GUMBO_TAG_HR,  GUMBO_TAG_DT,        GUMBO_TAG_DD, GUMBO_TAG_H1,
                                GUMBO_TAG_H2, GUMBO_TAG_H3,  GUMBO_TAG_BLOCKQUOTE};
    const std::string_view gap = std::ranges::count(blocks, element.tag) > 0 ? " " : "";
    plain += gap;
    if (element.tag != GUMBO_TAG_STYLE && element.tag != GUMBO_TAG_SCRIPT)
        for (const void* child : std::span(element.children.data, element.children.length))
            addTextOf(*static_cast<const GumboNode*>(child), plain);
    plain += gap;
}

struct Markdown {
    std::string text;
    bool marked = false;
};

Markdown parseMarkdown(std::string_view source) {
    const auto ignore = [](auto /*type*/, void* /*detail*/, void* /*found*/) { return 0; };
    MD_PARSER parser{.flags = MD_FLAG_TABLES | MD_FLAG_STRIKETHROUGH | MD_FLAG_NOHTML,
                     .leave_block = ignore,
                     .leave_span = ignore};
    parser.enter_block = [](MD_BLOCKTYPE type, void* /*detail*/, void* found) {
        static_cast<Markdown*>(found)->marked |= type == MD_BLOCK_H || type == MD_BLOCK_TABLE;
        return 0;
    };
    parser.enter_span = [](MD_SPANTYPE type, void* /*detail*/, void* found) {
        static_cast<Markdown*>(found)->marked |= type != MD_SPAN_EM;
        return 0;
    };
    parser.text = [](MD_TEXTTYPE /*type*/, const char* text, MD_SIZE size, void* found) {
        static_cast<Markdown*>(found)->text.append(text, size);
        return 0;
    };
    Markdown found;
    md_parse(source.data(), static_cast<MD_SIZE>(source.size()), &parser, &found);
    return found;
}

// A text with its clozes filled in. The answers are those of the clozes that hold no others.
struct Clozes {
    struct Answer {
        std::size_t start;
        std::size_t length;
    };

    std::string filled;
    std::vector<Answer> answers;
};

Clozes clozesIn(std::string_view cell) {
    constexpr std::size_t mostClozes = 20;
    constexpr std::size_t longestOpening = 8;
    Clozes found;
    std::vector<std::size_t> open;
    bool innermost = false;
    while (!cell.empty()) {
        const auto mark = cell.starts_with("{{c") ? cell.substr(0, longestOpening).find("::") : notFound;
        if (mark != notFound) {
            open.push_back(found.filled.size());
            innermost = true;
            cell.remove_prefix(mark + 2);
        } else if (!open.empty() && cell.starts_with("}}")) {
            // A hint may follow the answer.
            found.filled.erase(
                std::min(found.filled.size(), innermost ? found.filled.find("::", open.back()) : notFound));
            if (std::exchange(innermost, false) && found.answers.size() < mostClozes)
                found.answers.push_back({open.back(), found.filled.size() - open.back()});
            open.pop_back();
            cell.remove_prefix(2);
        } else {
            found.filled += cell.front();
            cell.remove_prefix(1);
        }
    }
    return found;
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
        std::array{"<br", "</b>", "</i>", "</div>", "</span>", "</a>", "</td>", "<img ", "&nbsp;", "[sound:"},
        [&](const char* mark) { return content.find(mark) != notFound; });
}

std::string withoutHtml(std::string_view html) {
    // Parsing time grows with the square of the tags' depth, and no clue needs this many tags.
    constexpr std::ptrdiff_t mostTags = 500;
    std::string plain;
    if (html.find_first_of("<&") == notFound || std::ranges::count(html, '<') > mostTags) {
        plain = html;
    } else {
        GumboOutput* page = gumbo_parse_with_options(&kGumboDefaultOptions, html.data(), html.size());
        addTextOf(*page->root, plain);
        gumbo_destroy_output(&kGumboDefaultOptions, page);
    }
    // Anki writes a recording as [sound:FILE].
    for (std::size_t at = 0; (at = plain.find("[sound:", at)) != notFound && plain.find(']', at) != notFound;)
        plain.erase(at, plain.find(']', at) + 1 - at);
    for (std::size_t at = 0; (at = plain.find("\u00A0", at)) != notFound;)
        plain.replace(at, 2, " ");
    return std::string(text::trim(plain));
}

bool isMarkdown(std::string_view content) {
    return parseMarkdown(content).marked;
}

std::string withoutMarkdown(std::string_view cell) {
    if (cell.find_first_of("*_`[~") == notFound)
        return std::string(cell);
    // A letter goes first, so that the cell is not taken for a list or a heading.
    return std::string(text::trim(parseMarkdown("x " + std::string(cell)).text.erase(0, 1)));
}

bool holdsCloze(std::string_view cell) {
    return cell.find("{{c") != notFound && !clozesIn(cell).answers.empty();
}

std::string withClozesFilled(std::string_view cell) {
    return clozesIn(cell).filled;
}

std::vector<Entry> entriesOfClozes(std::string_view cell) {
    const auto [filled, answers] = clozesIn(cell);
    std::vector<Entry> entries;
    entries.reserve(answers.size());
    for (const auto& [start, length] : answers)
        entries.push_back(
            {filled.substr(start, length), std::string(filled).replace(start, length, "_____"), ""});
    return entries;
}

} // namespace hangman
