#pragma once

#include "ui/Marks.hpp"

namespace hangman::ui {

enum class Face { Primary, Outline, Soft, Quiet, Selected, Disabled };

// Draws the background of a control that draws its own content. Returns the ink for that content.
Ink drawFace(Ui& ui, Rect rect, float radius, Face face, const Interaction& interaction);
struct Pressable {
    Ink ink;
    bool pressed;
};
// Works like drawFace(), but also handles input and plays the sound of a press.
Pressable pressable(Ui& ui, Id id, const Phrase& label, Rect rect, Face face,
                    Ui::Role role = Ui::Role::Button);

enum class Sign { Minus, Plus, Back, On, Play, Speaker };

struct Button {
    Id id;
    Phrase label; // A button with no label is left out.
    std::function<void()> action;
    Face face = Face::Outline;
    std::optional<Key> shortcut;
    Ui::Role role = Ui::Role::Button;
    std::optional<Sign> sign; // It is drawn before the label, for players who cannot read.
    Phrase caption;           // It is shown in small print, for example to give a price.
};
// A button's text is sized to suit its height, so its width depends on that.
Extent widthOf(Ui& ui, const std::vector<Button>& buttons, float height);
// Each button gets its label's width and a share of the spare room. An action runs after all are drawn.
void showButtons(Ui& ui, Rect area, const std::vector<Button>& buttons);

// Shows a button with a caption in small print, such as a price.
bool captionedButton(Ui& ui, Id id, const Phrase& label, const Phrase& caption, Rect rect);
// A card to choose. Its picture is above the title, or beside it if the card is short.
struct Tile {
    Id id;
    std::string picture;
    Phrase title;
    Phrase caption;
    Ink captionInk = Ink::Muted;           // Any ink other than Muted also colours the tile's edge.
    std::function<void(Rect)> drawPicture; // It replaces the emoji.
};
bool showTile(Ui& ui, const Tile& tile, Rect rect);
// Draws a tile that takes no input.
void drawTile(Ui& ui, const Tile& tile, Rect rect, const Interaction& interaction = {});
// Shows a button with a setting's name above its value.
bool choiceButton(Ui& ui, Id id, const Phrase& name, const Phrase& value, Rect rect);
// In these two, each label may have a caption under it.
Extent widthOfSegmented(Ui& ui, const std::vector<Phrase>& labels, const std::vector<Phrase>& captions = {});
// Returns the option that was chosen in this frame.
std::optional<std::size_t> segmented(Ui& ui, std::string_view idName, const std::vector<Phrase>& labels,
                                     std::optional<std::size_t> selected, Rect rect,
                                     const std::vector<Phrase>& captions = {}, const Phrase& name = {});

bool signButton(Ui& ui, Id id, const Phrase& label, Sign sign, Rect rect, Face face = Face::Soft);
// Returns -1 for minus, 1 for plus, or 0 if neither was pressed.
int stepper(Ui& ui, std::string_view idName, const Phrase& name, const Phrase& value, Rect rect);

} // namespace hangman::ui
