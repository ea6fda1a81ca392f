#include "core/Catalog.hpp"

#include <algorithm>

namespace hangman {

bool Catalog::fill(std::string_view pattern, const Arguments& arguments, std::string& said) const {
    said.clear();
    for (auto open = pattern.find('{'); open != std::string_view::npos; open = pattern.find('{')) {
        const auto close = pattern.find('}', open);
        const std::string_view name = pattern.substr(open + 1, close - open - 1);
        const auto argument = std::ranges::find(arguments, name, &Argument::name);
        if (close == std::string_view::npos || (argument == arguments.end() && name != "restartKey"))
            return false;
        said.append(pattern.substr(0, open)) +=
            argument == arguments.end() ? restartKey : (*this)(argument->value);
        pattern.remove_prefix(close + 1);
    }
    said += pattern;
    return true;
}

std::string Catalog::sayMessage(const Phrase& phrase) const {
    std::string said;
    const char* translation = m_lookup && !phrase.text.empty() ? m_lookup(phrase) : nullptr;
    if (translation != nullptr && fill(translation, phrase.arguments, said))
        return said;
    const std::string_view original =
        phrase.kind == Phrase::Kind::Plural && phrase.number != 1 ? phrase.other : phrase.text;
    return fill(original, phrase.arguments, said) ? said : std::string(original);
}

std::string Catalog::operator()(const Phrase& phrase) const {
    std::string said;
    switch (phrase.kind) {
    case Phrase::Kind::Verbatim:
        return phrase.text;
    case Phrase::Kind::Message:
    case Phrase::Kind::Plural:
        return sayMessage(phrase);
    case Phrase::Kind::Number:
        said = std::to_string(phrase.number);
        for (std::size_t end = said.size(); end > (phrase.number < 0 ? 4U : 3U); end -= 3)
            said.insert(end - 3, sayMessage(trIn("between thousands", ",")));
        break;
    case Phrase::Kind::Decimal:
        said = phrase.text;
        if (const auto mark = said.find('.'); mark != std::string::npos)
            said.replace(mark, 1, sayMessage(trIn("decimal mark", ".")));
        break;
    case Phrase::Kind::List:
        for (const Argument& part : phrase.arguments)
            said += (&part == &phrase.arguments.front() ? "" : phrase.text) + (*this)(part.value);
        break;
    }
    return said;
}

} // namespace hangman
