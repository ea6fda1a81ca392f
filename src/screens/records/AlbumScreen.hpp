#pragma once

#include "game/Game.hpp"
#include "screens/shell/ScreenContext.hpp"
#include "ui/Pager.hpp"

namespace hangman::screens {

class AlbumScreen final : public Screen {
public:
    AlbumScreen(Game& game, SharedList words);

    void show(ScreenContext& context) override;

private:
    void followRecords();
    void turnTo(std::size_t page);
    void showCategories(ScreenContext& context, ui::Rect area);
    void showCategoryButton(ScreenContext& context, ui::Rect rect);
    void showHeading(ScreenContext& context, ui::Rect rect);
    void showCards(ScreenContext& context, ui::Rect area);

    Game& m_game;
    SharedList m_words;
    std::vector<AlbumPage> m_album;
    LastSeen<int> m_roundsSeen;
    std::size_t m_page = 0;
    ui::Pager m_categories{ui::Pager::Rank::Second};
    ui::Pager m_cards;
};

} // namespace hangman::screens
