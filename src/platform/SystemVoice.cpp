#include "platform/SystemVoice.hpp"

#include "core/Emoji.hpp"
#include "core/Text.hpp"
#include "platform/Synthesiser.hpp"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>
#include <thread>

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
        return m_languages->contains(language) ? Presence::Present : Presence::Absent;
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
            if (!m_languages.value().contains(next.language))
                continue;
            lock.unlock();
            synthesiser->speak({plainForSpeech(next.text), next.language}, volume,
                               pauseUnless([this] { return m_stopping || m_interrupted; }));
            lock.lock();
        }
    }

    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::optional<std::set<std::string>> m_languages;
    std::deque<Utterance> m_waiting;
    int m_volume = 0;
    bool m_interrupted = false;
    bool m_stopping = false;
    std::thread m_thread;
};

} // namespace

std::unique_ptr<Voice> systemVoice() {
    return std::make_unique<ThreadedVoice>();
}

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

} // namespace hangman
