#include "import/formats/Debris.hpp"

#include "core/Text.hpp"
#include "import/Share.hpp"

#include <algorithm>

namespace hangman {
namespace {

constexpr std::string_view fence = "```";

void dropFencesAndHardSpaces(std::string& content) {
    constexpr std::string_view noBreakSpace = "\u00A0";
    if (content.find(noBreakSpace) == std::string::npos && content.find(fence) == std::string::npos)
        return;
    std::string kept;
    for (std::string_view line : text::split(content, '\n')) {
        if (line.starts_with(fence))
            line = {};
        for (auto at = line.find(noBreakSpace); at != std::string_view::npos; at = line.find(noBreakSpace)) {
            kept.append(line.substr(0, at)) += ' ';
            line.remove_prefix(at + noBreakSpace.size());
        }
        kept.append(line) += '\n';
    }
    content = std::move(kept);
}

void dropColourCodes(std::string& content) {
    if (content.find('\x1b') == notFound)
        return;
    std::string kept;
    for (std::size_t at = 0; at < content.size(); ++at) {
        const std::string_view rest = std::string_view(content).substr(at, 20);
        const auto end = rest.starts_with("\x1b[") ? rest.find_first_not_of("0123456789;", 2) : notFound;
        if (end != notFound && rest[end] == 'm')
            at += end;
        else
            kept += content[at];
    }
    content = std::move(kept);
}

// A row of an HTML table gets a tab between its cells, as it would if it were copied from a browser.
void separateHtmlCells(std::string& content) {
    if (content.find("</td><td>") == notFound || content.find('\t') != notFound)
        return;
    for (const std::string_view joint : {"</td><td>", "</th><th>"})
        for (auto at = content.find(joint); at != notFound; at = content.find(joint, at))
            content.replace(at, joint.size(), std::string(joint.size() - 1, ' ') + '\t');
}

} // namespace

void putCardsOnLines(std::string& content) {
    constexpr std::size_t sampledBytes = 20'000;
    const std::string_view line = text::trim(content);
    if (line.find('\n') != notFound || line.find_first_of("[{<") == 0)
        return;
    const std::vector<std::string_view> cards = text::split(line.substr(0, sampledBytes), ';');
    const auto isCard = [](std::string_view card) {
        return std::ranges::count(card, '\t') == 1 || std::ranges::count(card, ',') == 1 ||
               card.find(" - ") != notFound;
    };
    if (cards.size() >= 3 && shareOf(cards, isCard) >= 0.7)
        std::ranges::replace(content, ';', '\n');
}

void dropCopyingDebris(std::string& content) {
    dropFencesAndHardSpaces(content);
    dropColourCodes(content);
    separateHtmlCells(content);
}

} // namespace hangman
