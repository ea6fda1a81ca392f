#include "import/formats/Xml.hpp"

#include "core/Error.hpp"

#include <algorithm>

namespace hangman {
namespace {

class DepthCheck final : public pugi::xml_tree_walker {
public:
    explicit DepthCheck(int limit) : m_limit(limit) {}
    bool for_each(pugi::xml_node& node) override {
        return node.type() != pugi::node_element || depth() < m_limit;
    }

private:
    int m_limit;
};

std::string_view withoutPrefix(std::string_view name) {
    return name.substr(name.find(':') + 1);
}

} // namespace

pugi::xml_document parseXml(std::string_view content, int maxDepth) {
    pugi::xml_document document;
    const pugi::xml_parse_result result = document.load_buffer(
        content.data(), content.size(), pugi::parse_default | pugi::parse_ws_pcdata, pugi::encoding_utf8);
    if (DepthCheck check(maxDepth); !document.traverse(check))
        throw Error(tr("the XML is nested more than {depth} deep", {{"depth", maxDepth}}));
    if (!result) {
        const auto line =
            1 + std::ranges::count(content.substr(0, static_cast<std::size_t>(result.offset)), '\n');
        throw Error(tr("the XML has a mistake on line {line}", {{"line", std::to_string(line)}}));
    }
    return document;
}

std::string_view nameOf(pugi::xml_node node) {
    return withoutPrefix(node.name());
}

pugi::xml_node childOf(pugi::xml_node node, std::string_view name) {
    return node.find_child([&](pugi::xml_node child) { return nameOf(child) == name; });
}

pugi::xml_attribute attributeOf(pugi::xml_node node, std::string_view name) {
    return node.find_attribute(
        [&](pugi::xml_attribute attribute) { return withoutPrefix(attribute.name()) == name; });
}

bool hasDescendant(pugi::xml_node node, std::string_view name) {
    return !node.find_node([&](pugi::xml_node inner) { return nameOf(inner) == name; }).empty();
}

std::string textOf(pugi::xml_node element) {
    std::string content;
    for (const pugi::xml_node child : element.children())
        content += child.value();
    return content;
}

} // namespace hangman
