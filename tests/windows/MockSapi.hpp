#pragma once

#include <string>
#include <vector>

namespace hangman::test {

// Replaces SAPI in this process while it exists, since Wine's cannot speak. Speech never ends by itself.
class MockSapi {
public:
    struct Installed {
        std::wstring list; // This is the key under HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft.
        std::wstring language;
    };
    struct Said {
        std::wstring language;
        std::wstring text;
        unsigned long flags;
        int volume;
    };

    explicit MockSapi(const std::vector<Installed>& voices);
    MockSapi(const MockSapi&) = delete;
    MockSapi& operator=(const MockSapi&) = delete;
    ~MockSapi();

    static std::vector<Said> said();

private:
    std::vector<unsigned long> m_registrations;
};

} // namespace hangman::test
