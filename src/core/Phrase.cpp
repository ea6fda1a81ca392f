#include "core/Phrase.hpp"

#include "core/Text.hpp"

#include <fmt/format.h>

namespace hangman {

bool Phrase::empty() const {
    return kind == Kind::List ? arguments.empty() : kind != Kind::Number && text.empty();
}

Argument::Argument(std::string_view called, std::string_view text) : Argument(called, verbatim(text)) {}

Phrase verbatim(std::string_view text) {
    return {Phrase::Kind::Verbatim, std::string(text)};
}

Phrase decimal(double value) {
    return {Phrase::Kind::Decimal, fmt::format("{:.2f}", value)};
}

Phrase tr(const char* wording, Arguments arguments) {
    return {Phrase::Kind::Message, wording, {}, 0, std::move(arguments)};
}

Phrase trIn(const char* context, const char* wording, Arguments arguments) {
    return {Phrase::Kind::Message, wording, context, 0, std::move(arguments)};
}

Phrase titled(std::string_view wording) {
    return {Phrase::Kind::Message, std::string(wording), "title"};
}

Phrase joined(std::vector<Phrase> parts, std::string_view separator) {
    Phrase list{Phrase::Kind::List, std::string(separator)};
    for (Phrase& part : parts)
        if (!part.empty())
            list.arguments.emplace_back("", std::move(part));
    return list;
}

Phrase listed(const std::vector<std::string>& names) {
    return verbatim(text::join(names, ", "));
}

Phrase withLettersMarked(Phrase phrase) {
    for (Argument& argument : phrase.arguments)
        argument.value = withLettersMarked(std::move(argument.value));
    if (phrase.kind == Phrase::Kind::Verbatim && phrase.text.size() <= sizeof(char32_t))
        if (const std::u32string one = text::decode(phrase.text); one.size() == 1 && text::isLetter(one[0]))
            phrase.text = fmt::format("{}{}{}", letterStart, phrase.text, letterEnd);
    return phrase;
}

std::vector<Phrase> firstFew(std::vector<Phrase> phrases, std::size_t most) {
    if (phrases.size() > most) {
        phrases[most - 1] = trn("and {count} more", "and {count} more", phrases.size() - most + 1);
        phrases.resize(most);
    }
    return phrases;
}

} // namespace hangman
