#include "screens/home/SettingsScreen.hpp"

#include "platform/SystemVoice.hpp"
#include "screens/shell/Choosing.hpp"
#include "screens/shell/Page.hpp"
#include "screens/shell/Prompts.hpp"
#include "wording/Terms.hpp"

#include <algorithm>

namespace hangman::screens {

using namespace ui;

namespace {

// Hands out the rows of a panel, each with its name on the left.
class SettingRows {
public:
    SettingRows(Ui& ui, Rect area, std::size_t count) : m_ui(ui), m_area(area), m_count(count) {}

    template <typename TwoValued>
    void toggle(std::string_view id, const Phrase& name, TwoValued& value,
                const std::vector<Phrase>& labels) {
        if (const auto chosen =
                segmented(m_ui, id, labels, static_cast<std::size_t>(value), next(name), {}, name))
            value = static_cast<TwoValued>(*chosen);
    }

    int step(std::string_view id, const Phrase& name, const Phrase& value) {
        return stepper(m_ui, id, name, value, next(name));
    }

private:
    Rect next(const Phrase& name) {
        const Rect line = m_area.row(m_index++, m_count, space::tight).limited(m_area.w, tall::control);
        const auto [label, control] = rowOf(line, space::snug, fill(0.45F), fill(0.55F));
        m_ui.label(name, label, role::body.left());
        return control;
    }

    Ui& m_ui;
    Rect m_area;
    std::size_t m_count;
    std::size_t m_index = 0;
};

Phrase perCent(int value) {
    return percent(value / 100.0);
}

void showThemeAndFigure(ScreenContext& context, Rect area, Settings& settings) {
    Ui& ui = context.ui;
    const auto [themes, figures] = columnOf(area, space::normal, tall::control, fill());
    const std::vector<std::string>& names = context.settingsFile.themes();
    std::vector<Phrase> titles;
    titles.reserve(names.size());
    for (const std::string& theme : names)
        titles.push_back(titled(context.artwork.theme(theme).title));
    const auto selected = static_cast<std::size_t>(std::ranges::find(names, settings.theme) - names.begin());
    if (const auto chosen = segmented(ui, "theme", titles, selected, themes))
        settings.theme = names[*chosen];

    showFigureChoice(context, figures);
    settings.figure = context.settings.figure;
}

void showOwnLook(ScreenContext& context, Rect area, Settings& settings) {
    const auto [art, reading] = columnOf(area, space::normal, fill().atLeast(tall::tile + tall::control),
                                         Extent(3 * (tall::control + space::tight), 0.3F));
    showThemeAndFigure(context, art, settings);
    SettingRows rows(context.ui, reading, 3);
    settings.textSize = std::clamp(
        settings.textSize + 25 * rows.step("text-size", tr("Text size"), perCent(settings.textSize)),
        Settings::smallestText, Settings::largestText);
    rows.toggle("letters", tr("Letters"), settings.letters, {tr("CAPITALS"), trIn("letters", "small")});
    rows.toggle("read-aloud", tr("Read aloud"), settings.readAloud,
                {trIn("read aloud", "Off"), trIn("read aloud", "On")});
}

} // namespace

Phrase SettingsScreen::adviceOnVoice(ScreenContext& context) const {
    const std::string code = languageOrEnglish(m_game.deal().language);
    if (context.narrator.voiceFor(context.ui, code) != Voice::Presence::Absent)
        return {};
    const Language* language = context.library.languages().find(code);
    return adviceOnMissingVoice(language != nullptr ? language->name : code);
}

void SettingsScreen::showComforts(ScreenContext& context, Rect area, Settings& settings) const {
    Ui& ui = context.ui;
    const std::vector<Paragraph> advice{
        {adviceOnVoice(context), role::caption.in(Ink::Accent).left().wrapped()}};
    const auto [list, note] =
        columnOf(area, space::snug, fill().atLeast(6 * tall::line), heightOf(ui, advice, area.w));
    showSpokenText(ui, note, advice);
    SettingRows rows(ui, list, 6);
    rows.toggle("key-order", tr("Key order"), settings.keyOrder, {tr("ABC"), tr("Keyboard")});
    rows.toggle("motion", tr("Motion"), settings.reducedMotion,
                {trIn("motion", "Full"), trIn("motion", "Reduced")});
    rows.toggle("sound", tr("Sound"), settings.sound, {tr("Mute"), trIn("sound", "On")});
    settings.volume = std::clamp(
        settings.volume + 10 * rows.step("volume", tr("Volume"), perCent(settings.volume)), 0, 100);
    const int seconds = settings.extremeSeconds > 0 || m_extreme == nullptr ? settings.extremeSeconds
                                                                            : m_extreme->secondsPerGuess;
    if (const int step = rows.step("clock", tr("Extreme’s clock"), inSeconds(seconds)))
        settings.extremeSeconds = std::clamp(seconds + step * (seconds + step > 15 ? 5 : 1),
                                             Settings::fewestSeconds, Settings::mostSeconds);
    rows.toggle("screen", tr("Screen"), settings.fullScreen, {tr("Window"), trIn("screen", "Full")});
}

void SettingsScreen::show(ScreenContext& context) {
    Ui& ui = context.ui;
    const Rect body = showPage(
        context, {tr("Settings"), tr("Changes are saved right away, and so is the size of the window")});
    const auto [left, right] = splitBody(ui, body.limited(measure::page, body.h), 0.52F, 0.52F);
    Settings settings = context.settings;
    const std::string& name = m_game.player().name;
    showOwnLook(context,
                showPanel(ui, left, name.empty() ? tr("Your look") : tr("{name}’s look", {{"name", name}})),
                settings);
    showComforts(context, showPanel(ui, right, tr("For everybody")), settings);
    if (settings.extremeSeconds != context.settings.extremeSeconds)
        changeSettings(context, settings, [this](ScreenContext&) { m_game.retime(); });
    else if (settings != context.settings)
        changeSettings(context, settings);
}

} // namespace hangman::screens
