#pragma once

#include "import/formats/Xml.hpp"

#include <memory>

struct zip;

namespace hangman {

// A zip file in memory, whose parts are XML. It throws Error with the end of a sentence.
class Archive {
public:
    // The bytes must outlive it.
    explicit Archive(std::string_view bytes);

    bool has(const std::string& part) const;
    // Empty if there is no such part. All that are read count towards the limit on a list's size.
    pugi::xml_document read(const std::string& part);

private:
    std::unique_ptr<zip, void (*)(zip*)> m_zip;
    std::size_t m_unpacked = 0;
};

} // namespace hangman
