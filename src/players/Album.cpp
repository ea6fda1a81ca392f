#include "players/Album.hpp"

#include <algorithm>

namespace hangman {
namespace {

AlbumPage pageOf(const std::string& category, const WordList& words, const Cards& cards) {
    const auto icon = words.icons.find(category);
    AlbumPage page{category, icon == words.icons.end() ? "" : icon->second};
    for (const Entry& entry : words.entries) {
        if (entry.category != category)
            continue;
        const auto card = cards.find(entry.word);
        const int stars = card == cards.end() ? 0 : card->second;
        page.cards.push_back({&entry,
                              stars > 0             ? AlbumCard::State::Won
                              : card != cards.end() ? AlbumCard::State::Missed
                                                    : AlbumCard::State::Unseen,
                              stars});
        page.found += stars > 0 ? 1 : 0;
        page.stars += stars;
    }
    std::stable_partition(page.cards.begin(), page.cards.end(),
                          [](const AlbumCard& card) { return card.state != AlbumCard::State::Unseen; });
    return page;
}

} // namespace

Phrase titleOf(Medal medal) {
    return std::array{Phrase(), tr("Bronze medal"), tr("Silver medal"), tr("Gold medal")}.at(
        static_cast<std::size_t>(medal));
}

std::string iconOf(Medal medal) {
    return std::array{"", "bronze", "silver", "gold"}.at(static_cast<std::size_t>(medal));
}

int AlbumPage::cardsFor(Medal medal) const {
    constexpr int firstMedal = 5;
    // A small page gives its first medal sooner.
    const std::array needed{0, std::min(firstMedal, (total() + 4) / 5), (total() + 1) / 2, total()};
    return needed.at(static_cast<std::size_t>(medal));
}

Medal AlbumPage::medal() const {
    for (const Medal medal : {Medal::Gold, Medal::Silver, Medal::Bronze})
        if (found >= cardsFor(medal))
            return medal;
    return Medal::None;
}

std::vector<AlbumPage> albumOf(const WordList& words, const Cards& cards) {
    std::vector<AlbumPage> pages;
    for (const std::string& category : categoriesOf(words))
        pages.push_back(pageOf(category, words, cards));
    return pages;
}

std::optional<AlbumNews> newsFor(const Result& result, const WordList& words, Cards cards) {
    const auto entry = std::ranges::find(words.entries, result.word, &Entry::word);
    const int before = cards[result.word];
    if (!fillsAlbum(result.source) || entry == words.entries.end() || result.reward().stars <= before)
        return std::nullopt;
    cards[result.word] = result.reward().stars;
    const AlbumPage page = pageOf(entry->category, words, cards);
    const AlbumNews::Kind kind = before > 0                                  ? AlbumNews::Kind::MoreStars
                                 : page.found == page.cardsFor(page.medal()) ? AlbumNews::Kind::NewMedal
                                                                             : AlbumNews::Kind::NewCard;
    return AlbumNews{kind, page.category, page.found, page.total(), page.medal()};
}

} // namespace hangman
