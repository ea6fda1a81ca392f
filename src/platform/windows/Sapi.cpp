#include "core/Text.hpp"
#include "platform/Files.hpp"
#include "platform/Synthesiser.hpp"
#include "platform/SystemVoice.hpp"

#include <array>
#include <map>

#include <windows.h>

#include <sapi.h>
#include <wrl/client.h>

namespace hangman {
namespace {

using Microsoft::WRL::ComPtr;
using Token = ComPtr<ISpObjectToken>;

// Most voices added through Windows' Settings are in the second list only.
constexpr std::array voiceLists{L"HKEY_LOCAL_MACHINE\\SOFTWARE\\Microsoft\\Speech\\Voices",
                                L"HKEY_LOCAL_MACHINE\\SOFTWARE\\Microsoft\\Speech_OneCore\\Voices"};

class ComOnThisThread {
public:
    ComOnThisThread() : m_result(CoInitializeEx(nullptr, COINIT_MULTITHREADED)) {}
    ComOnThisThread(const ComOnThisThread&) = delete;
    ComOnThisThread& operator=(const ComOnThisThread&) = delete;
    ~ComOnThisThread() {
        if (SUCCEEDED(m_result))
            CoUninitialize();
    }

private:
    HRESULT m_result;
};

template <typename Interface>
ComPtr<Interface> created(const CLSID& kind, const IID& face) {
    ComPtr<Interface> object;
    CoCreateInstance(kind, nullptr, CLSCTX_INPROC_SERVER, face,
                     reinterpret_cast<void**>(object.GetAddressOf()));
    return object;
}

std::vector<Token> voicesIn(const wchar_t* list) {
    const auto category =
        created<ISpObjectTokenCategory>(CLSID_SpObjectTokenCategory, IID_ISpObjectTokenCategory);
    ComPtr<IEnumSpObjectTokens> all;
    std::vector<Token> voices;
    if (category && SUCCEEDED(category->SetId(list, FALSE)) &&
        SUCCEEDED(category->EnumTokens(nullptr, nullptr, &all)))
        for (Token voice; all->Next(1, &voice, nullptr) == S_OK;)
            voices.push_back(voice);
    return voices;
}

// Returns 0 if the voice names no language.
LANGID languageOf(const Token& voice) {
    ComPtr<ISpDataKey> attributes;
    wchar_t* numbers = nullptr; // The IDs are in hexadecimal, such as "409;9".
    if (FAILED(voice->OpenKey(L"Attributes", &attributes)) ||
        FAILED(attributes->GetStringValue(L"Language", &numbers)))
        return 0;
    const auto first = static_cast<LANGID>(std::wcstoul(numbers, nullptr, 16));
    CoTaskMemFree(numbers);
    return first;
}

std::string codeOf(LANGID language, LCTYPE part) {
    std::array<char, 16> code{};
    GetLocaleInfoA(MAKELCID(language, SORT_DEFAULT), part, code.data(), code.size());
    return text::fold(code.data());
}

class Sapi final : public Synthesiser {
public:
    std::set<std::string> findLanguages(const Pause& /*pause*/) override {
        m_speaker = created<ISpVoice>(CLSID_SpVoice, IID_ISpVoice);
        if (!m_speaker)
            return {};
        for (const wchar_t* list : voiceLists)
            for (const Token& voice : voicesIn(list))
                consider(voice);
        std::set<std::string> languages;
        for (const auto& [code, voice] : m_voices)
            languages.insert(code);
        return languages;
    }

    void speak(const Utterance& utterance, int volume, const Pause& pause) override {
        constexpr long rateForChildren = -1;
        if (FAILED(m_speaker->SetVoice(m_voices.at(utterance.language).Get())))
            return;
        m_speaker->SetRate(rateForChildren);
        m_speaker->SetVolume(static_cast<USHORT>(volume));
        const Path markup = pathFrom(markupForSpeech(utterance.text, "<spell>", "</spell>"));
        if (FAILED(m_speaker->Speak(markup.c_str(), SPF_ASYNC | SPF_IS_XML, nullptr)))
            return;
        while (m_speaker->WaitUntilDone(0) == S_FALSE)
            if (!pause(std::chrono::milliseconds(15))) {
                m_speaker->Speak(nullptr, SPF_PURGEBEFORESPEAK, nullptr);
                return;
            }
    }

private:
    // Keeps the first voice of each language, and of each country.
    void consider(const Token& voice) {
        const LANGID language = languageOf(voice);
        if (language == 0)
            return;
        const std::string base = codeOf(language, LOCALE_SISO639LANGNAME);
        m_voices.try_emplace(base, voice);
        m_voices.try_emplace(base + '-' + codeOf(language, LOCALE_SISO3166CTRYNAME), voice);
    }

    ComOnThisThread m_com;
    ComPtr<ISpVoice> m_speaker;
    std::map<std::string, Token> m_voices;
};

} // namespace

std::unique_ptr<Synthesiser> systemSynthesiser() {
    return std::make_unique<Sapi>();
}

Phrase adviceOnMissingVoice(const std::string& languageName) {
    return tr("There is no voice for {language}. Look for one in Windows’ speech settings, then start the "
              "game again.",
              {{"language", languageName}});
}

} // namespace hangman
