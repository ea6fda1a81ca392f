#include "platform/SystemVoice.hpp"

#include "core/Emoji.hpp"
#include "core/LanguageTag.hpp"
#include "core/Text.hpp"
#include "platform/Region.hpp"
#include "platform/Synthesiser.hpp"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>

namespace hangman {
namespace {

// Does all of its work on its own thread, which starts when it is first needed.
class ThreadedVoice final : public Voice {
public:
    ~ThreadedVoice() override {
        change([this] { m_stopping = true; });
        if (m_thread.joinable())
            m_thread.join();
    }

    Presence presenceIn(const std::string& language) override {
        start();
        const std::lock_guard lock(m_mutex);
        if (!m_languages)
            return Presence::Unknown;
        return voiceSuiting(language, m_usersLanguages, *m_languages) ? Presence::Present : Presence::Absent;
    }

    void say(std::vector<Utterance> utterances, int volume) override {
        if (!utterances.empty())
            start();
        change([&] {
            m_waiting.assign(utterances.begin(), utterances.end());
            m_volume = volume;
            m_interrupted = true;
        });
    }

private:
    template <typename Edit>
    void change(Edit edit) {
        {
            const std::lock_guard lock(m_mutex);
            edit();
        }
        m_changed.notify_one();
    }

    void start() {
        if (!m_thread.joinable())
            m_thread = std::thread(&ThreadedVoice::serve, this);
    }

    template <typename Condition>
    Synthesiser::Pause pauseUnless(Condition unwanted) {
        return [this, unwanted](std::chrono::milliseconds time) {
            std::unique_lock lock(m_mutex);
            return !m_changed.wait_for(lock, time, unwanted);
        };
    }

    void serve() {
        const std::unique_ptr<Synthesiser> synthesiser = systemSynthesiser();
        std::set<std::string> languages =
            synthesiser->findLanguages(pauseUnless([this] { return m_stopping; }));
        std::unique_lock lock(m_mutex);
        m_languages = std::move(languages);
        while (true) {
            m_changed.wait(lock, [this] { return m_stopping || !m_waiting.empty(); });
            if (m_stopping)
                return;
            const Utterance next = std::move(m_waiting.front());
            m_waiting.pop_front();
            m_interrupted = false;
            const int volume = m_volume;
            const auto voice = voiceSuiting(next.language, m_usersLanguages, m_languages.value());
            if (!voice)
                continue;
            lock.unlock();
            const Synthesiser::Pause pause = pauseUnless([this] { return m_stopping || m_interrupted; });
            synthesiser->speak({next.text, *voice}, volume, pause);
            // The pause sets a dictated word apart from its sentence.
            pause(std::chrono::milliseconds(500));
            lock.lock();
        }
    }

    const std::vector<std::string> m_usersLanguages = systemLanguages();
    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::optional<std::set<std::string>> m_languages;
    std::deque<Utterance> m_waiting;
    int m_volume = 0;
    bool m_interrupted = false;
    bool m_stopping = false;
    std::thread m_thread;
};

std::string plainForSpeech(std::string_view text) {
    constexpr std::size_t mostCharacters = 900;
    std::u32string plain;
    // Tidying drops control characters, which eSpeak obeys. Brackets go too, since it reads them as phonemes.
    for (const char32_t character : text::decode(text::tidy(text::withoutEmoji(text)))) {
        if (character == U'_' && !plain.ends_with(U'…'))
            plain += U'…';
        else if (character == U'·')
            plain += U',';
        else if (character != U'_')
            plain +=
                std::u32string_view(U"[]<>").find(character) == std::u32string_view::npos ? character : U' ';
    }
    return text::shortened(text::tidy(text::encode(plain)), mostCharacters);
}

} // namespace

std::unique_ptr<Voice> systemVoice() {
    return std::make_unique<ThreadedVoice>();
}

std::optional<std::string> voiceSuiting(std::string_view language,
                                        const std::vector<std::string>& usersLanguages,
                                        const std::set<std::string>& voices) {
    const std::string base = baseLanguage(language);
    std::string region = text::fold(regionOf(language));
    for (const std::string& own : usersLanguages)
        if (region.empty() && baseLanguage(own) == base)
            region = text::fold(regionOf(own));
    // The game's own Portuguese is Brazilian, and its own English is British.
    if (region.empty())
        region = base == "pt" ? "br" : base == english ? "gb" : "";
    const bool latinAmerican = base == "es" && !region.empty() && region != "es";
    for (const std::string& wanted : {base + '-' + region, latinAmerican ? "es-419" : base, base})
        if (voices.contains(wanted))
            return wanted;
    return std::nullopt;
}

std::string markupForSpeech(std::string_view text, std::string_view spellStart, std::string_view spellEnd) {
    const std::string plain = plainForSpeech(text);
    std::string markup;
    bool spelling = false;
    for (const char32_t character : text::decode(plain)) {
        const std::string one = text::encode(character);
        if (one == letterStart || one == letterEnd) {
            // eSpeak skips a spelt letter that follows a full stop.
            if (markup.ends_with(". "))
                markup[markup.size() - 2] = ';';
            if (std::exchange(spelling, one == letterStart) != (one == letterStart))
                markup += spelling ? spellStart : spellEnd;
        } else {
            // eSpeak takes the Turkish İ for a dotless one.
            markup += character == U'&' ? "&amp;" : character == U'İ' ? "i" : one;
        }
    }
    return markup.append(spelling ? spellEnd : "");
}

} // namespace hangman
