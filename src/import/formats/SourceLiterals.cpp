#include "core/Text.hpp"
#include "import/Cells.hpp"
#include "import/formats/Readers.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>

namespace hangman {
namespace {

bool isNamePart(char byte) {
    return text::isAsciiLetter(byte) || (byte >= '0' && byte <= '9') || byte == '_' || byte == '$' ||
           !text::isAscii(byte);
}

// Adds a member without the search that would make a long object slow.
void addMember(Json& object, std::string key, Json value) {
    object.get_ref<Json::object_t&>().emplace_back(std::move(key), std::move(value));
}

std::string spaced(std::string name) {
    std::ranges::replace(name, '_', ' ');
    return name;
}

bool holdsWord(const Json& value) {
    if (!value.is_string())
        return value.is_structured() && std::ranges::any_of(value, holdsWord);
    // Text of several lines is rejected, since ASCII art of the gallows has letters too.
    const auto& content = value.get_ref<const std::string&>();
    return content.find('\n') == notFound && countLetters(content) >= minLetters;
}

// Parses literals of Python, JavaScript and similar languages. Nothing is ever run.
class LiteralReader {
public:
    explicit LiteralReader(std::string_view source) : m_rest(source) {}

    // Reads loose JSON, which is a series of values and nothing else.
    std::optional<Json> readBareValues() {
        Json values = Json::array();
        for (skipSpace(); !m_rest.empty(); skipSpace()) {
            auto value = m_rest.starts_with('[') || m_rest.starts_with('{') ? readValue(0) : std::nullopt;
            if (!value)
                return std::nullopt;
            values.push_back(std::move(*value));
            take(",");
            take(";");
        }
        return std::make_optional<Json>(std::move(values.size() == 1 ? values[0] : values));
    }

    // Reads each list that is assigned to a name at the start of a line.
    std::optional<Json> readAssignments() {
        Json lists = Json::object();
        m_inProgram = true;
        std::string lastName;
        for (skipSpace(); !m_rest.empty(); skipSpace()) {
            const std::string_view line = m_rest.substr(0, std::min<std::size_t>(m_rest.find('\n'), 200));
            const std::string name = takeAssignment(line);
            auto value = name.empty() ? std::nullopt : readValue(0);
            const bool isList = value && value->is_structured() && holdsWord(*value) &&
                                (value->size() > 1 || value->front().is_structured());
            if (isList && name == lastName && lists.back().is_array() && value->is_array())
                lists.back().insert(lists.back().end(), value->begin(), value->end());
            else if (isList)
                addMember(lists, lastName = name, std::move(*value));
            m_rest.remove_prefix(std::min(m_rest.size(), m_rest.find('\n')));
        }
        if (lists.empty())
            return std::nullopt;
        return std::make_optional<Json>(std::move(lists.size() == 1 ? lists.front() : lists));
    }

private:
    // Moves past "const words: string[] =" and returns the name, or else leaves the line as it is.
    std::string takeAssignment(std::string_view line) {
        if (take("export default") || take("return "))
            return "words";
        for (const std::string_view call : {".push", ".extend"})
            if (const auto at = line.find(std::string(call) + '(');
                at != notFound && std::ranges::all_of(line.substr(0, at), isNamePart)) {
                m_rest.remove_prefix(at + call.size());
                return spaced(std::string(line.substr(0, at)));
            }
        const auto equals = line.find('=');
        std::string_view target = text::trim(line.substr(0, std::min(equals, line.find(':'))));
        if (target.ends_with("[]"))
            target.remove_suffix(2);
        std::string name(std::find_if_not(target.rbegin(), target.rend(), isNamePart).base(), target.end());
        if (equals == notFound || target.find_first_of("(\"'") != notFound || name.empty())
            return {};
        m_rest.remove_prefix(equals + 1);
        return spaced(std::move(name));
    }

    void skipSpace() {
        for (;;) {
            m_rest.remove_prefix(std::min(m_rest.size(), m_rest.find_first_not_of(" \t\n\\")));
            const bool block = m_rest.starts_with("/*");
            if (!block && !m_rest.starts_with('#') && !m_rest.starts_with("//"))
                return;
            const auto end = m_rest.find(block ? "*/" : "\n", 1);
            m_rest.remove_prefix(end == notFound ? m_rest.size() : end + (block ? 2 : 1));
        }
    }

    bool take(std::string_view mark) {
        skipSpace();
        const bool found = m_rest.starts_with(mark);
        m_rest.remove_prefix(found ? mark.size() : 0);
        return found;
    }

    std::string takeEscape() {
        const char letter = m_rest[1];
        const std::string_view digits = m_rest.substr(2, letter == 'u' ? 4 : letter == 'x' ? 2 : 0);
        std::uint32_t code = 0;
        const char* const end = std::from_chars(digits.data(), digits.data() + digits.size(), code, 16).ptr;
        m_rest.remove_prefix(static_cast<std::size_t>(end - m_rest.data()));
        if (code != 0)
            return text::encode(static_cast<char32_t>(code));
        return {letter == 'n' ? '\n' : letter == 't' ? ' ' : letter};
    }

    std::optional<Json> readString() {
        const bool triple = m_rest.starts_with(std::string(3, m_rest.front()));
        const std::string quote(triple ? 3 : 1, m_rest.front());
        std::string content;
        for (m_rest.remove_prefix(quote.size()); !m_rest.starts_with(quote);) {
            if (m_rest.size() < 2 || (m_rest.front() == '\n' && !triple && quote != "`"))
                return std::nullopt;
            if (m_rest.front() == '\\') {
                content += takeEscape();
            } else {
                content += m_rest.front();
                m_rest.remove_prefix(1);
            }
        }
        m_rest.remove_prefix(quote.size());
        if (!take(".split(") && !(m_rest.starts_with(")") && take(").split(")))
            return content;
        m_rest.remove_prefix(std::min(m_rest.size(), m_rest.find(')')));
        take(")");
        const char mark = content.find(',') != notFound ? ',' : ' ';
        std::ranges::replace(content, '\n', mark);
        Json words = Json::array();
        for (const std::string_view word : text::split(content, mark))
            if (hasLetter(word))
                words.push_back(text::trim(word));
        return std::make_optional<Json>(std::move(words));
    }

    std::string takeName() {
        std::string name(m_rest.begin(), std::ranges::find_if_not(m_rest, [](char byte) {
                             return isNamePart(byte) || byte == '.' || byte == '-';
                         }));
        m_rest.remove_prefix(name.size());
        return name;
    }

    std::optional<Json> readValue(int depth) {
        skipSpace();
        if (m_rest.empty() || depth > maxNesting)
            return std::nullopt;
        if (m_rest.size() > 1 && std::string_view("ur").find(m_rest[0]) != notFound &&
            (m_rest[1] == '"' || m_rest[1] == '\''))
            m_rest.remove_prefix(1);
        if (std::string_view("\"'`").find(m_rest.front()) != notFound)
            return readString();
        for (const std::string_view brackets : {"[]", "{}", "()", "array()", "new Array()"})
            if (take(brackets.substr(0, brackets.size() - 1)))
                return readCollection(brackets.substr(brackets.size() - 1), depth + 1);
        // A bare name can be a key, a number or a constant, but never a word of the list.
        const std::string name = takeName();
        skipSpace();
        if (m_rest.starts_with(':'))
            return name;
        const bool constant = name == "true" || name == "false" || name == "True" || name == "False" ||
                              name == "null" || name == "None";
        return constant || (!name.empty() && !hasLetter(name)) ? std::optional(Json()) : std::nullopt;
    }

    std::optional<Json> readCollection(std::string_view closing, int depth) {
        Json items = Json::array();
        // The outermost list may close with the wrong kind of bracket, so that a typo loses nothing.
        while (!take(closing) && !(depth == 1 && m_inProgram && (take("]") || take("}") || take(")")))) {
            auto item = readValue(depth);
            if (item && item->is_array() && items.empty() && closing == ")" && !m_rest.starts_with(',') &&
                item->size() > 2) {
                take(closing);
                return item;
            }
            const bool keyed = item && item->is_string() && (take(":") || take("=>"));
            if (keyed && items.empty())
                items = Json::object();
            auto value = keyed ? readValue(depth) : item;
            if (!value || keyed != items.is_object())
                return std::nullopt;
            if (keyed)
                addMember(items, item->get<std::string>(), std::move(*value));
            else
                items.push_back(std::move(*value));
            take(",");
        }
        return std::make_optional<Json>(std::move(items));
    }

    std::string_view m_rest;
    bool m_inProgram = false;
};

} // namespace

std::optional<Json> literalsIn(std::string_view source) {
    // On a long list, one search for each quote is many times quicker than find_first_of.
    if (std::ranges::none_of(std::string_view("\"'`"),
                             [source](char quote) { return source.find(quote) != notFound; }))
        return std::nullopt;
    auto values = LiteralReader(source).readBareValues();
    if (values && holdsWord(*values))
        return values;
    return source.find('=') == notFound && source.find("export default") == notFound
               ? std::nullopt
               : LiteralReader(source).readAssignments();
}

} // namespace hangman
