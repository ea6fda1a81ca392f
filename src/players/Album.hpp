#pragma once

#include "players/Records.hpp"
#include "words/WordList.hpp"

namespace hangman {

enum class Medal { None, Bronze, Silver, Gold };

// Both return empty text if there is no medal. The second names a file in assets/icons.
Phrase titleOf(Medal medal);
std::string iconOf(Medal medal);

struct AlbumCard {
    enum class State { Won, Missed, Unseen };

    const Entry* entry;
    State state;
    int stars;
};

// The cards of one category.
struct AlbumPage {
    std::string category;
    std::string icon;
    std::vector<AlbumCard> cards; // The unseen cards come last.
    int found = 0;
    int stars = 0;

    int total() const { return static_cast<int>(cards.size()); }
    // Bronze is for five cards, silver for half and gold for all.
    int cardsFor(Medal medal) const;
    Medal medal() const;
};

// The pages point into `words`, which must outlive them.
std::vector<AlbumPage> albumOf(const WordList& words, const Cards& cards);

// What a win added to the album.
struct AlbumNews {
    enum class Kind { NewCard, MoreStars, NewMedal };

    Kind kind;
    std::string category;
    int found;
    int total;
    Medal medal;
};

// `cards` are as they were before the result.
std::optional<AlbumNews> newsFor(const Result& result, const WordList& words, Cards cards);

} // namespace hangman
