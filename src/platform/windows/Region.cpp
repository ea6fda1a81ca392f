#include "platform/Region.hpp"

#include <array>

#include <windows.h>

namespace hangman {
namespace {

wchar_t firstCharacterOf(LCTYPE fact) {
    std::array<wchar_t, 8> value{};
    GetLocaleInfoW(LOCALE_USER_DEFAULT, fact, value.data(), static_cast<int>(value.size()));
    return value[0];
}

} // namespace

std::vector<std::string> systemLanguages() {
    // The buffer gets names such as "pt-BR". Each ends with a zero, and one more zero ends the list.
    std::array<wchar_t, 512> names{};
    ULONG count = 0;
    auto size = static_cast<ULONG>(names.size());
    std::vector<std::string> codes;
    if (GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &count, names.data(), &size) != 0)
        for (std::wstring_view name = names.data(); !name.empty(); name = name.data() + name.size() + 1)
            codes.emplace_back(name.begin(), name.end());
    return codes;
}

Paper systemPaper() {
    return firstCharacterOf(LOCALE_IPAPERSIZE) == L'1' ? Paper::Letter : Paper::A4;
}

CsvSeparator systemCsvSeparator() {
    return firstCharacterOf(LOCALE_SLIST) == L';' ? CsvSeparator::Semicolon : CsvSeparator::Comma;
}

} // namespace hangman
