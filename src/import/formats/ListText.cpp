#include "import/formats/ListText.hpp"

#include "core/Error.hpp"
#include "core/Text.hpp"
#include "import/formats/office/Office.hpp"
#include "storage/Encoding.hpp"
#include "words/WordList.hpp"
#include <algorithm>

namespace hangman {
namespace {

std::string textOfArchive(std::string_view bytes) {
    Archive archive(bytes);
    if (archive.has("word/document.xml"))
        return textOfDocx(archive);
    if (archive.has("xl/workbook.xml"))
        return textOfXlsx(archive);
    if (archive.has("content.xml"))
        return textOfOpenDocument(archive);
    throw Error(tr("it is an archive, but not a document or a spreadsheet. Copy the words and paste them "
                   "into a new list, or save them as CSV"));
}

} // namespace

ListText textOfList(std::string_view bytes, const std::string& encoding) {
    if (bytes.size() > maxListBytes)
        throw Error(tr("it is larger than {size} MB", {{"size", maxListBytes >> 20U}}));
    if (bytes.starts_with("%PDF"))
        throw Error(tr("it is a PDF. Copy the words and paste them into a new list, or save them as CSV"));
    if (bytes.starts_with("\xD0\xCF\x11\xE0") || bytes.starts_with("{\\rtf"))
        throw Error(tr("it is an old or locked Word or Excel file. Copy the words and paste them into a new "
                       "list, or save it as .docx, .xlsx or CSV"));
    if (bytes.starts_with("PK\x03\x04"))
        return {text::withPlainLineEnds(textOfArchive(bytes))};
    const std::string used = encoding.empty() ? encodingOf(bytes) : encoding;
    ListText decoded{decodeText(bytes, used), encoding.empty() && !isUnicode(bytes) ? used : ""};
    if (decoded.text.find('\0') != std::string::npos)
        throw Error(tr("it is not a text file. Paste the words into a new list, or save them as CSV"));
    return decoded;
}

std::string accentedWordsIn(std::string_view bytes, const std::string& encoding) {
    constexpr std::size_t mostWords = 8;
    constexpr std::size_t longestWord = 40;
    const auto inWord = [](char byte) { return !text::isAscii(byte) || text::isAsciiLetter(byte); };
    std::vector<std::string> words;
    for (const auto* start = bytes.begin(); start != bytes.end() && words.size() < mostWords;) {
        const std::string word(start, std::find_if_not(start, bytes.end(), inWord));
        if (!std::ranges::all_of(word, text::isAscii) && std::ranges::count(words, word) == 0)
            words.push_back(word.substr(0, longestWord));
        start += std::max<std::size_t>(word.size(), 1);
    }
    return text::tidy(decodeText(text::join(words, " "), encoding));
}

Phrase describeGuessedEncoding(std::string_view bytes, const std::string& encoding) {
    return tr(
        "The file is not Unicode, so it is read as {encoding}: {words}. If those words look wrong, name "
        "another encoding with {flag}.",
        {{"encoding", encoding}, {"words", accentedWordsIn(bytes, encoding)}, {"flag", "--encoding"}});
}

} // namespace hangman
