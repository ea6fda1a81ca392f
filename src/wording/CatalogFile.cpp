#include "wording/CatalogFile.hpp"

#include "core/Error.hpp"
#include "core/LanguageTag.hpp"

#include <algorithm>
#include <boost/locale/gnu_gettext.hpp>
#include <climits>

namespace hangman {
namespace {

// Boost.Locale reads the .mo file. gettext's own library goes by the process's locale, so it could change
// only to languages whose locales are installed.
Catalog::Lookup lookupIn(const Path& file) {
    boost::locale::gnu_gettext::messages_info info;
    info.encoding = "UTF-8";
    info.paths = {""};
    info.domains.emplace_back("hangman");
    info.callback = [bytes = readFile(file)](const std::string&, const std::string&) {
        return std::vector<char>(bytes.begin(), bytes.end());
    };
    const std::locale owner(std::locale::classic(),
                            boost::locale::gnu_gettext::create_messages_facet<char>(info));

    return [owner](const Phrase& phrase) -> const char* {
        const auto& messages = std::use_facet<boost::locale::message_format<char>>(owner);
        try {
            if (phrase.kind == Phrase::Kind::Plural)
                return messages.get(0, nullptr, phrase.text.c_str(),
                                    static_cast<int>(std::min<std::int64_t>(phrase.number, INT_MAX)));
            return messages.get(0, phrase.other.empty() ? nullptr : std::string(phrase.other).c_str(),
                                phrase.text.c_str());
        } catch (const std::runtime_error&) {
            return nullptr;
        }
    };
}

} // namespace

std::vector<std::string> catalogLanguages(const Path& resources) {
    std::vector<std::string> codes{Catalog().language};
    for (const Path& file : listFolder(resources / "locale", ".mo"))
        codes.push_back(pathText(file.stem()));
    return codes;
}

std::optional<std::string> catalogSuiting(std::string_view locale, const std::vector<std::string>& codes) {
    const std::string base = baseLanguage(locale);
    const std::string regional = base + '_' + regionOf(locale);
    const std::string variant(locale.substr(std::min(locale.find('@'), locale.size())));
    for (const std::string& wanted : {regional + variant, base + variant, regional, base})
        if (std::ranges::count(codes, wanted) > 0)
            return wanted;
    return std::nullopt;
}

Catalog loadCatalog(const Path& resources, std::string_view language) {
    const std::vector<std::string> codes = catalogLanguages(resources);
    const std::string code = catalogSuiting(language, codes).value_or("");
    if (code.empty())
        throw Error(tr("The menus have no language “{language}”. Choose from: {choices}.",
                       {{"language", language}, {"choices", listed(codes)}}));
    if (code == codes.front())
        return {};
    try {
        Catalog catalog(lookupIn(resources / "locale" / (code + ".mo")));
        catalog.language = code;
        return catalog;
    } catch (const std::runtime_error&) {
        return {};
    }
}

} // namespace hangman
