#pragma once

#include "platform/Voice.hpp"
#include "players/Settings.hpp"
#include "ui/Ui.hpp"

namespace hangman::screens {

// Decides what the voice says: whatever is requested and, with Read aloud on, whatever is new in a frame.
class Narrator {
public:
    Narrator(Voice& voice, const Settings& settings, const Catalog& menus)
        : m_voice(voice), m_settings(settings), m_menuLanguage(menus.language) {}

    // Keeps requesting frames while the answer is Unknown.
    Voice::Presence voiceFor(ui::Ui& ui, const std::string& language);
    // Works like voiceFor(), but returns Absent while the game is muted.
    Voice::Presence audible(ui::Ui& ui, const std::string& language);
    const std::string& menuLanguage() const { return m_menuLanguage; }

    void speak(const std::vector<Utterance>& utterances);
    // Speaks even while the game is muted, since a test cannot be taken without its words.
    void dictate(const std::vector<Utterance>& utterances);
    // Speaks only if Read aloud is on.
    void readAloud(const Utterance& utterance);
    void hush() { m_hushed = true; }
    // Makes the voice say the next frame's spoken text, even if it has not changed.
    void repeat() { m_spokenText.clear(); }
    // Call once for each frame, when it is complete.
    void follow(const ui::Frame& frame);

private:
    bool muted() const { return m_settings.volume == 0 || !(m_settings.sound || m_settings.readAloud); }
    std::vector<std::string> whatIsNew(const ui::Frame& frame);

    Voice& m_voice;
    const Settings& m_settings;
    const std::string& m_menuLanguage;
    std::vector<Utterance> m_asked;
    bool m_dictating = false;
    bool m_hushed = false;
    bool m_reading = false;
    std::vector<std::string> m_spokenText;
    std::optional<ui::Widget> m_focus;
};

} // namespace hangman::screens
