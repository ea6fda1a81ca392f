#pragma once

#include "platform/Voice.hpp"
#include "players/Settings.hpp"
#include "ui/Ui.hpp"

namespace hangman::screens {

// Decides what the voice says: whatever it is asked for, and under Read aloud whatever is new in a frame.
class Narrator {
public:
    Narrator(Voice& voice, const Settings& settings, const Catalog& menus)
        : m_voice(voice), m_settings(settings), m_menuLanguage(menus.language) {}

    // Frames keep coming while it is unknown.
    Voice::Presence voiceFor(ui::Ui& ui, const std::string& language);
    // The same, but Absent while the game is muted.
    Voice::Presence audible(ui::Ui& ui, const std::string& language);
    const std::string& menuLanguage() const { return m_menuLanguage; }

    void speak(const std::vector<Utterance>& utterances);
    // Only under Read aloud.
    void readAloud(const Utterance& utterance);
    void hush() { m_hushed = true; }
    // Has the gist of the next frame said, even if it is as it was.
    void repeat() { m_spokenText.clear(); }
    // Call once for each frame, when it is whole.
    void follow(const ui::Frame& frame);

private:
    bool muted() const { return m_settings.volume == 0 || !(m_settings.sound || m_settings.readAloud); }
    std::vector<std::string> whatIsNew(const ui::Frame& frame);

    Voice& m_voice;
    const Settings& m_settings;
    const std::string& m_menuLanguage;
    std::vector<Utterance> m_asked;
    bool m_hushed = false;
    bool m_reading = false;
    std::vector<std::string> m_spokenText;
    std::optional<ui::Widget> m_focus;
};

} // namespace hangman::screens
