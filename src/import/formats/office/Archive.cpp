#include "import/formats/office/Archive.hpp"

#include "import/formats/office/Page.hpp"
#include "words/WordList.hpp"

#include <minizip/unzip.h>

#include <sstream>

namespace hangman {
namespace {

Error damagedArchive() {
    return Error(tr("it is damaged, or locked with a password. Copy the words and paste them into a new "
                    "list, or save them as CSV"));
}

// minizip reads through these. It is used because libzip would load OpenSSL before the first frame.
zlib_filefunc64_def readingFrom(std::istream& bytes) {
    zlib_filefunc64_def calls{};
    calls.opaque = &bytes;
    calls.zopen64_file = [](void* stream, const void*, int) { return stream; };
    calls.zread_file = [](void* stream, void*, void* into, uLong size) {
        return static_cast<uLong>(static_cast<std::istream*>(stream)->rdbuf()->sgetn(
            static_cast<char*>(into), static_cast<std::streamsize>(size)));
    };
    calls.ztell64_file = [](void* stream, void*) {
        return static_cast<ZPOS64_T>(static_cast<std::istream*>(stream)->tellg());
    };
    calls.zseek64_file = [](void* stream, void*, ZPOS64_T offset, int origin) {
        const auto from = origin == ZLIB_FILEFUNC_SEEK_SET   ? std::ios::beg
                          : origin == ZLIB_FILEFUNC_SEEK_END ? std::ios::end
                                                             : std::ios::cur;
        return static_cast<std::istream*>(stream)->rdbuf()->pubseekoff(static_cast<std::streamoff>(offset),
                                                                       from, std::ios::in) < 0
                   ? -1L
                   : 0L;
    };
    calls.zclose_file = calls.zerror_file = [](void*, void*) { return 0; };
    return calls;
}

} // namespace

Archive::Archive(std::string_view bytes)
    : m_bytes(std::make_unique<std::istringstream>(std::string(bytes))), m_zip(nullptr, unzClose) {
    zlib_filefunc64_def calls = readingFrom(*m_bytes);
    m_zip.reset(unzOpen2_64("", &calls));
    if (!m_zip)
        throw damagedArchive();
}

// This also makes it the part that minizip reads next.
bool Archive::has(const std::string& part) const {
    constexpr int ignoringCase = 2;
    return unzGoToFirstFile(m_zip.get()) == UNZ_OK &&
           unzLocateFile(m_zip.get(), part.c_str(), ignoringCase) == UNZ_OK;
}

std::vector<Archive::Link> Archive::linksOf(const std::string& part) {
    const std::string folder = part.substr(0, part.rfind('/') + 1);
    const pugi::xml_document document = read(folder + "_rels/" + part.substr(folder.size()) + ".rels");
    std::vector<Link> links;
    for (const pugi::xml_node link : document.document_element().children()) {
        const std::string type = link.attribute("Type").value();
        const std::string target = link.attribute("Target").value();
        links.push_back({link.attribute("Id").value(), type.substr(type.rfind('/') + 1),
                         target.starts_with('/') ? target.substr(1) : folder + target});
    }
    return links;
}

pugi::xml_document Archive::read(const std::string& part) {
    // Drawings nest far deeper than any list does.
    constexpr int maxDepth = 150;
    unz_file_info64 info{};
    if (!has(part) ||
        unzGetCurrentFileInfo64(m_zip.get(), &info, nullptr, 0, nullptr, 0, nullptr, 0) != UNZ_OK)
        return {};
    if (info.uncompressed_size > maxListBytes - m_unpacked)
        throw unpacksTooFar();
    m_unpacked += info.uncompressed_size;
    std::string content(info.uncompressed_size, '\0');
    // Closing the part compares its checksum.
    if (unzOpenCurrentFile(m_zip.get()) != UNZ_OK ||
        unzReadCurrentFile(m_zip.get(), content.data(), static_cast<unsigned>(content.size())) !=
            std::ssize(content) ||
        unzCloseCurrentFile(m_zip.get()) != UNZ_OK)
        throw damagedArchive();
    return parseXml(content, maxDepth);
}

} // namespace hangman
