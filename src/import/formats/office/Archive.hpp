#pragma once

#include "import/formats/Xml.hpp"

#include <memory>

struct zip;

namespace hangman {

// A zip file in memory, whose parts are XML. The text of its Errors completes the caller's sentence.
class Archive {
public:
    // The bytes must outlive it.
    explicit Archive(std::string_view bytes);

    bool has(const std::string& part) const;
    // The document is empty if there is no such part. Every part read counts towards a list's size limit.
    pugi::xml_document read(const std::string& part);

private:
    std::unique_ptr<zip, void (*)(zip*)> m_zip;
    std::size_t m_unpacked = 0;
};

} // namespace hangman
