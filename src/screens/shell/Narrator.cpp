#include "screens/shell/Narrator.hpp"

#include <algorithm>
#include <utility>

namespace hangman::screens {

Voice::Presence Narrator::voiceFor(ui::Ui& ui, const std::string& language) {
    const Voice::Presence presence = m_voice.presenceIn(language);
    if (presence == Voice::Presence::Unknown)
        ui.waitForWork();
    return presence;
}

Voice::Presence Narrator::audible(ui::Ui& ui, const std::string& language) {
    return muted() ? Voice::Presence::Absent : voiceFor(ui, language);
}

void Narrator::speak(const std::vector<Utterance>& utterances) {
    std::ranges::copy_if(utterances, std::back_inserter(m_asked),
                         [](const Utterance& one) { return !one.text.empty(); });
}

void Narrator::dictate(const std::vector<Utterance>& utterances) {
    speak(utterances);
    m_dictating = true;
}

void Narrator::readAloud(const Utterance& utterance) {
    if (m_settings.readAloud)
        speak({utterance});
}

std::vector<std::string> Narrator::whatIsNew(const ui::Frame& frame) {
    std::vector<std::string> parts = frame.news;
    for (const std::string& part : frame.spokenText)
        if (std::ranges::count(m_spokenText, part) + std::ranges::count(parts, part) == 0)
            parts.push_back(part);
    m_spokenText = frame.spokenText;

    const auto focused = std::ranges::find_if(frame.widgets, &ui::Widget::focused);
    const auto before =
        std::exchange(m_focus, focused == frame.widgets.end() ? std::nullopt : std::optional(*focused));
    if (m_focus && (!before || before->id != m_focus->id || before->label != m_focus->label ||
                    before->detail != m_focus->detail))
        parts.push_back(withLettersMarked(verbatim(m_focus->label)).text +
                        (m_focus->detail.empty() ? "" : ", " + m_focus->detail));
    return parts;
}

void Narrator::follow(const ui::Frame& frame) {
    // Turning Read aloud off stops speech at once, and turning it on reads the whole screen.
    if (m_reading != m_settings.readAloud) {
        m_reading = m_settings.readAloud;
        hush();
        repeat();
    }
    std::vector<Utterance> all;
    if (m_reading)
        for (const std::string& part : whatIsNew(frame)) {
            if (all.empty())
                all.push_back({"", m_menuLanguage});
            const bool stops =
                !part.empty() && std::string_view(".!?").find(part.back()) != std::string_view::npos;
            all.front().text += (all.front().text.empty() ? "" : " ") + part + (stops ? "" : ".");
        }
    std::ranges::move(std::exchange(m_asked, {}), std::back_inserter(all));
    if (!std::exchange(m_dictating, false) && muted())
        all.clear();
    if (m_hushed || !all.empty())
        m_voice.say(std::move(all), audibleVolume(m_settings));
    m_hushed = false;
}

} // namespace hangman::screens
