#pragma once

#include "import/formats/Xml.hpp"

#include <istream>
#include <memory>
#include <vector>

namespace hangman {

// A zip file in memory, whose parts are XML. The text of its Errors completes the caller's sentence.
class Archive {
public:
    explicit Archive(std::string_view bytes);

    bool has(const std::string& part) const;
    // The document is empty if there is no such part. Every part read counts towards a list's size limit.
    pugi::xml_document read(const std::string& part);

    struct Link {
        std::string id;
        std::string type; // It is the last word of the relationship's type, such as "styles".
        std::string part;
    };
    // Returns the relationships of an Office part, or of the whole package if the name is empty.
    std::vector<Link> linksOf(const std::string& part);

private:
    std::unique_ptr<std::istream> m_bytes;
    std::unique_ptr<void, int (*)(void*)> m_zip;
    std::size_t m_unpacked = 0;
};

} // namespace hangman
