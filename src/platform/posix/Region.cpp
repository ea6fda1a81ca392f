#include "platform/Region.hpp"

#include "core/LanguageTag.hpp"
#include "core/Text.hpp"

#include <cstdlib>

namespace hangman {
namespace {

std::string localeFor(const char* category) {
    for (const char* variable : {"LC_ALL", category, "LANG"})
        if (const char* value = std::getenv(variable); value != nullptr && *value != '\0')
            return value;
    return "C";
}

bool isOneOf(std::string_view names, const std::string& name) {
    return names.find('|' + name + '|') != notFound;
}

} // namespace

// Reads the same variables as gettext, but works even if the locale is not installed.
std::vector<std::string> systemLanguages() {
    const std::string locale = localeFor("LC_MESSAGES");
    const char* preferences = std::getenv("LANGUAGE");
    const std::string all =
        preferences == nullptr || locale == "C" || locale == "POSIX" ? locale : preferences + (':' + locale);
    std::vector<std::string> codes;
    for (const std::string_view one : text::split(all, ':'))
        if (!one.empty())
            codes.emplace_back(one);
    return codes;
}

Paper systemPaper() {
    constexpr std::string_view withLetter = "|US|CA|MX|PH|CL|CO|CR|GT|NI|PA|PR|SV|VE|";
    return isOneOf(withLetter, regionOf(localeFor("LC_PAPER"))) ? Paper::Letter : Paper::A4;
}

// Decides by the locale's name, as a spreadsheet does even where the locale is not installed.
CsvSeparator systemCsvSeparator() {
    constexpr std::string_view withDecimalComma = "|af|az|be|bg|bs|ca|cs|da|de|el|es|et|eu|fi|fo|fr|gl|hr|hu|"
                                                  "hy|id|is|it|ka|kk|ky|lb|lt|lv|mk|nb|nl|nn|no|pl|"
                                                  "pt|ro|ru|sk|sl|sq|sr|sv|tr|uk|uz|vi|";
    constexpr std::string_view exceptions = "|es_DO|es_GT|es_HN|es_MX|es_NI|es_PA|es_PE|es_PR|es_SV|es_US|";
    const std::string locale = localeFor("LC_NUMERIC");
    const std::string language = baseLanguage(locale);
    return isOneOf(withDecimalComma, language) && !isOneOf(exceptions, language + '_' + regionOf(locale))
               ? CsvSeparator::Semicolon
               : CsvSeparator::Comma;
}

} // namespace hangman
