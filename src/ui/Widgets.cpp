#include "ui/Widgets.hpp"

namespace hangman::ui {
namespace {

constexpr TextStyle smallPrint{13};

TextStyle styleOf(const Button& button, float height) {
    const bool strong = button.face == Face::Primary || button.face == Face::Selected;
    const TextStyle style = height > tall::button && strong ? role::lead
                            : height > tall::control        ? role::body
                                                            : role::note;
    return strong ? style.bold() : style;
}

std::vector<Extent> widthsOf(Ui& ui, const std::vector<Button>& buttons, float height) {
    std::vector<Extent> widths;
    widths.reserve(buttons.size());
    for (const Button& button : buttons)
        widths.push_back(ui.widthOf(button.label, styleOf(button, height))
                             .atLeast(button.caption.empty() ? 0 : tall::tile)
                             .padded(space::roomy + (button.sign ? space::roomy : 0))
                             .atLeast(2 * tall::control)
                             .stretching(button.face == Face::Primary ? 1.5F : 1)
                             .onlyIf(!button.label.empty()));
    return widths;
}

std::vector<Extent> segmentWidths(Ui& ui, const std::vector<Phrase>& labels,
                                  const std::vector<Phrase>& captions) {
    std::vector<Extent> widths;
    widths.reserve(labels.size());
    for (std::size_t i = 0; i < labels.size(); ++i)
        widths.push_back(
            largerOf(ui.widthOf(labels[i], role::note.bold()).padded(space::normal),
                     i < captions.size() ? ui.widthOf(captions[i], smallPrint).padded(space::snug) : Extent())
                .stretching());
    return widths;
}

void drawSpeaker(Ui& ui, Vec centre, float unit, Ink ink) {
    Polygon horn{{}, ui.theme()[ink]};
    for (const Vec point : {Vec{-11, -4}, {-6, -4}, {0, -10}, {0, 10}, {-6, 4}, {-11, 4}})
        horn.points.push_back(centre + point * unit);
    ui.draw(horn);
    for (const float radius : {6.0F, 11.0F}) {
        std::vector<Vec> wave;
        for (int step = -4; step <= 4; ++step)
            wave.push_back(centre + direction(toFloat(step) * 0.2F) * (radius * unit));
        ui.stroke(wave, pen::thin * unit, ink);
    }
}

void drawSign(Ui& ui, Sign sign, Rect rect, Ink ink) {
    const Vec centre = rect.centre();
    const float side = sign == Sign::Back ? -4 : 4;
    if (sign == Sign::Speaker)
        drawSpeaker(ui, centre, std::min(rect.w, rect.h) / 44, ink);
    else if (sign == Sign::Play)
        ui.draw(Polygon{{centre + Vec{-8, -11}, centre + Vec{11, 0}, centre + Vec{-8, 11}}, ui.theme()[ink]});
    else if (sign == Sign::Back || sign == Sign::On)
        ui.stroke({centre + Vec{-side, -8}, centre + Vec{side, 0}, centre + Vec{-side, 8}}, pen::thick, ink);
    else
        ui.stroke({centre - Vec{8, 0}, centre + Vec{8, 0}}, pen::thick, ink);
    if (sign == Sign::Plus)
        ui.stroke({centre - Vec{0, 8}, centre + Vec{0, 8}}, pen::thick, ink);
}

} // namespace

Ink drawFace(Ui& ui, Rect rect, float radius, Face face, const Interaction& interaction) {
    const Theme& theme = ui.theme();
    const float stress = interaction.pressed ? 0.16F : interaction.hovered ? 0.08F : 0;
    Box box{interaction.pressed ? rect.inset(1.5F) : rect, radius};
    if (face == Face::Primary || face == Face::Selected) {
        box.fill =
            theme[face == Face::Primary ? Ink::Accent : Ink::Text].towards(theme[Ink::Text], 2 * stress);
        ui.draw(box);
        return Ink::OnFill;
    }
    if (face == Face::Soft || stress > 0)
        box.fill = theme[Ink::Key].towards(theme[Ink::Text], face == Face::Soft ? stress : stress - 0.08F);
    if (face == Face::Outline || face == Face::Disabled || (face == Face::Soft && theme.outlinedKeys)) {
        box.edge = theme[face == Face::Disabled ? Ink::Edge : Ink::Muted];
        box.edgeWidth = face == Face::Disabled ? 1 : 2;
    }
    ui.draw(box);
    return face == Face::Disabled || (face == Face::Quiet && stress == 0) ? Ink::Muted : Ink::Text;
}

Pressable pressable(Ui& ui, Id id, const Phrase& label, Rect rect, Face face, Ui::Role role) {
    const Interaction interaction =
        face == Face::Disabled ? Interaction{} : ui.interact(id, label, rect, role);
    if (interaction.activated)
        ui.cue(Cue::Press);
    return {drawFace(ui, rect, corner::control, face, interaction), interaction.activated};
}

Extent widthOf(Ui& ui, const std::vector<Button>& buttons, float height) {
    return sumOf(space::normal, widthsOf(ui, buttons, height)).stretching(0);
}

void showButtons(Ui& ui, Rect area, const std::vector<Button>& buttons) {
    const std::vector<Rect> rects = row(area, space::normal, widthsOf(ui, buttons, area.h));
    const Button* chosen = nullptr;
    for (std::size_t i = 0; i < buttons.size(); ++i) {
        const Button& button = buttons[i];
        if (button.label.empty())
            continue;
        const Pressable control = pressable(ui, button.id, button.label, rects[i], button.face, button.role);
        const TextStyle style = styleOf(button, area.h).in(control.ink);
        Rect text = rects[i].inset(space::snug, space::tight);
        if (button.sign) {
            text = text.limited(ui.widthOf(button.label, style).full() + tall::line, text.h);
            drawSign(ui, *button.sign, text.cutLeft(tall::line - space::snug, space::snug), control.ink);
        }
        if (button.caption.empty()) {
            ui.label(button.label, text, style);
        } else {
            ui.detail(button.caption);
            showParagraphs(ui, text, {{button.label, style}, {button.caption, smallPrint.in(control.ink)}},
                           -pen::thin);
        }
        if (control.pressed ||
            (button.shortcut && button.face != Face::Disabled && ui.takeKey(*button.shortcut)))
            chosen = &button;
    }
    if (chosen != nullptr)
        chosen->action();
}

bool captionedButton(Ui& ui, Id id, const Phrase& label, const Phrase& caption, Rect rect) {
    const Pressable control = pressable(ui, id, label, rect, Face::Outline);
    ui.detail(caption);
    showParagraphs(ui, rect.inset(space::snug, pen::thin),
                   {{label, role::body.in(control.ink)}, {caption, smallPrint.in(control.ink)}}, -pen::thin);
    return control.pressed;
}

void drawTile(Ui& ui, const Tile& tile, Rect rect, const Interaction& interaction) {
    const bool lit = interaction.hovered || tile.captionInk != Ink::Muted;
    ui.draw(Box{rect.inset(interaction.pressed ? pen::thin : 0), corner::card, ui.theme()[Ink::Card],
                ui.theme()[lit ? Ink::Accent : Ink::Edge], interaction.hovered ? pen::thick : pen::thin});
    const bool stacked = rect.h > tall::tile;
    const TextStyle title = rect.h > tall::tile + tall::control ? role::lead.bold() : role::body.bold();
    const TextStyle caption =
        (rect.h > 2 * tall::tile - tall::control ? role::note : role::caption).in(tile.captionInk).wrapped();
    const std::vector<Paragraph> words{{tile.title, stacked ? title : title.left()},
                                       {tile.caption, stacked ? caption : caption.left()}};
    const Rect inside = rect.inset(space::normal, stacked ? space::snug : space::tight);
    const auto [picture, text] =
        stacked ? columnOf(inside, space::tight, std::min(inside.h * 0.4F, tall::header + space::roomy),
                           heightOf(ui, words, inside.w, 0)
                               .atLeast(tile.caption.empty()
                                            ? 0
                                            : std::min(inside.h * 0.45F, tall::tile - space::wide)))
                : rowOf(inside, space::normal, tall::control, fill());
    if (const Rect place = picture.inset(interaction.hovered ? 0 : pen::thin); tile.drawPicture)
        tile.drawPicture(place);
    else
        ui.picture(tile.picture, place);
    // The text starts at the top, so that the titles of tiles in a row line up.
    showParagraphs(ui,
                   {text.x, text.y, text.w,
                    stacked ? std::min(text.h, heightOf(ui, words, inside.w, 0).full()) : text.h},
                   words, 0);
}

bool showTile(Ui& ui, const Tile& tile, Rect rect) {
    const Interaction interaction = ui.interact(tile.id, tile.title, rect);
    ui.detail(tile.caption);
    drawTile(ui, tile, rect, interaction);
    if (interaction.activated)
        ui.cue(Cue::Press);
    return interaction.activated;
}

bool choiceButton(Ui& ui, Id id, const Phrase& name, const Phrase& value, Rect rect) {
    const bool pressed = pressable(ui, id, name, rect, Face::Soft).pressed;
    ui.detail(value);
    const auto [text, sign] =
        rowOf(rect.inset(space::normal, space::tight), space::tight, fill(), tall::mark);
    const Vec arrow = sign.centre();
    ui.stroke({arrow + Vec{-6, -3}, arrow + Vec{0, 3}, arrow + Vec{6, -3}}, 2.5F, Ink::Text);
    showParagraphs(ui, text,
                   {{name, role::caption.in(Ink::Text).left()}, {value, role::body.bold().left().elided()}},
                   -pen::thin);
    return pressed;
}

Extent widthOfSegmented(Ui& ui, const std::vector<Phrase>& labels, const std::vector<Phrase>& captions) {
    return sumOf(space::tight, segmentWidths(ui, labels, captions))
        .stretching(0)
        .padded(space::tight * toFloat(labels.size()));
}

std::optional<std::size_t> segmented(Ui& ui, std::string_view idName, const std::vector<Phrase>& labels,
                                     std::optional<std::size_t> selected, Rect rect,
                                     const std::vector<Phrase>& captions, const Phrase& name) {
    const std::vector<Extent> widths = segmentWidths(ui, labels, captions);
    const std::vector<Rect> pills = row(rect, space::tight, widths);
    // All options use the same text size.
    TextStyle style = role::note;
    style.size *= std::min(1.0F, 1.1F * rect.w / sumOf(space::tight, widths).full());
    std::optional<std::size_t> chosen;
    for (std::size_t i = 0; i < labels.size(); ++i) {
        const Interaction interaction = ui.interact({idName, i}, labels[i], pills[i]);
        const Phrase caption = i < captions.size() ? captions[i] : Phrase();
        if (interaction.focused)
            ui.detail(joined({caption, name, i == selected ? tr("chosen") : Phrase()}, ", "));
        const Ink ink = drawFace(ui, pills[i], captions.empty() ? rect.h / 2 : corner::control,
                                 i == selected ? Face::Selected : Face::Quiet, interaction);
        showParagraphs(
            ui, pills[i].inset(space::tight, captions.empty() ? space::tight : 1),
            {{labels[i], (i == selected ? style.bold() : style).in(ink)}, {caption, smallPrint.in(ink)}},
            -pen::thin);
        if (interaction.activated) {
            ui.cue(Cue::Press);
            chosen = i;
        }
    }
    return chosen;
}

bool signButton(Ui& ui, Id id, const Phrase& label, Sign sign, Rect rect, Face face) {
    const auto [ink, pressed] = pressable(ui, id, label, rect, face, Ui::Role::Repeater);
    drawSign(ui, sign, rect, ink);
    return pressed;
}

int stepper(Ui& ui, std::string_view idName, const Phrase& name, const Phrase& value, Rect rect) {
    const auto [left, middle, right] = rowOf(rect, space::snug, tall::button, fill(), tall::button);
    const bool less =
        signButton(ui, {idName, 0}, tr("Less {setting}", {{"setting", name}}), Sign::Minus, left);
    ui.detail(value);
    const bool more =
        signButton(ui, {idName, 1}, tr("More {setting}", {{"setting", name}}), Sign::Plus, right);
    ui.detail(value);
    ui.label(value, middle, role::body.bold());
    return (more ? 1 : 0) - (less ? 1 : 0);
}

} // namespace hangman::ui
