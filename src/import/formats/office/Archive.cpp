#include "import/formats/office/Archive.hpp"

#include "import/formats/office/Page.hpp"
#include "words/WordList.hpp"

#include <zip.h>

namespace hangman {
namespace {

Error damagedArchive() {
    return Error(tr("it is damaged, or locked with a password. Copy the words and paste them into a new "
                    "list, or save them as CSV"));
}

} // namespace

Archive::Archive(std::string_view bytes) : m_zip(nullptr, zip_discard) {
    zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
    m_zip.reset(source == nullptr ? nullptr : zip_open_from_source(source, ZIP_RDONLY, nullptr));
    if (!m_zip) {
        zip_source_free(source);
        throw damagedArchive();
    }
}

bool Archive::has(const std::string& part) const {
    return zip_name_locate(m_zip.get(), part.c_str(), ZIP_FL_NOCASE) >= 0;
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
    zip_stat_t stat{};
    if (zip_stat(m_zip.get(), part.c_str(), ZIP_FL_NOCASE, &stat) != 0)
        return {};
    if (stat.size > maxListBytes - m_unpacked)
        throw unpacksTooFar();
    m_unpacked += stat.size;
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(m_zip.get(), stat.index, 0),
                                                                 zip_fclose);
    // Reading past the end detects a part that is longer than it claims, and triggers libzip's checksum.
    std::string content(stat.size + 1, '\0');
    char beyond = 0;
    if (!file ||
        zip_fread(file.get(), content.data(), content.size()) != static_cast<zip_int64_t>(stat.size) ||
        zip_fread(file.get(), &beyond, 1) != 0)
        throw damagedArchive();
    content.pop_back();
    return parseXml(content, maxDepth);
}

} // namespace hangman
