#include "import/formats/ListText.hpp"

#include "core/Error.hpp"
#include "core/Text.hpp"
#include "import/formats/office/Office.hpp"
#include "storage/Encoding.hpp"
#include "words/WordList.hpp"

#include <algorithm>

namespace hangman {
namespace {

ListText textOfArchive(std::string_view bytes) {
    Archive archive(bytes);
    std::string main = archive.has("xl/workbook.xml") ? "xl/workbook.xml" : "word/document.xml";
    for (const Archive::Link& link : archive.linksOf(""))
        if (link.type == "officeDocument")
            main = link.part;
    if (archive.has(main)) {
        const pugi::xml_document part = archive.read(main);
        const pugi::xml_node root = part.document_element();
        if (nameOf(root) == "document")
            return {textOfDocx(archive, main, root), "", TextKind::Document};
        if (nameOf(root) == "workbook")
            return {textOfXlsx(archive, main, root), "", TextKind::Workbook};
    }
    if (archive.has("content.xml"))
        return textOfOpenDocument(archive);
    throw Error(tr("it is an archive, but not a document or a spreadsheet. Copy the words and paste them "
                   "into a new list, or save them as CSV"));
}

} // namespace

TextKind kindOfFile(const Path& file) {
    const std::string ending = text::fold(pathText(file.extension())) + ' ';
    const auto isAmong = [&](std::string_view endings) {
        return ending.size() > 1 && endings.find(ending) != notFound;
    };
    if (isAmong(".csv .tsv "))
        return TextKind::Csv;
    if (isAmong(".md .markdown "))
        return TextKind::Markdown;
    return isAmong(".py .js .mjs .jsx .ts .tsx .java .php .rb .cs .c .cpp .h .swift .kt .dart ")
               ? TextKind::Program
               : TextKind::Unknown;
}

ListText textOfList(std::string_view bytes, const std::string& encoding) {
    if (bytes.size() > maxListBytes)
        throw Error(tr("it is larger than {size} MB", {{"size", maxListBytes >> 20U}}));
    if (bytes.starts_with("%PDF"))
        throw Error(tr("it is a PDF. Copy the words and paste them into a new list, or save them as CSV"));
    if (bytes.starts_with("\xD0\xCF\x11\xE0") || bytes.starts_with("{\\rtf"))
        throw Error(tr("it is an old or locked Word or Excel file. Copy the words and paste them into a new "
                       "list, or save it as .docx, .xlsx or CSV"));
    if (bytes.starts_with("PK\x03\x04")) {
        ListText unpacked = textOfArchive(bytes);
        unpacked.text = text::withPlainLineEnds(unpacked.text);
        return unpacked;
    }
    const std::string used = encoding.empty() ? encodingOf(bytes) : encoding;
    ListText decoded{decodeText(bytes, used),
                     encoding.empty() && used != "UTF-8" && !isUnicode(bytes) ? used : ""};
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
