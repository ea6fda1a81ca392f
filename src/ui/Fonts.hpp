#pragma once

#include "ui/EmojiFont.hpp"

#include <memory>

namespace hangman::ui {

enum class Weight { Regular, Bold };

struct GlyphImage {
    int left = 0;
    int top = 0; // It is measured upwards from the baseline.
    unsigned width = 0;
    unsigned height = 0;
    std::vector<std::uint8_t> coverage;
};

// Measures and draws text in Andika, with DejaVu Sans as the fallback. It needs no display, so tests can use
// it.
class Fonts {
public:
    // If a font is missing another stands in, so that the player can be told. Throws FileError if none is
    // there.
    explicit Fonts(const Path& folder);
    Fonts(const Fonts&) = delete;
    Fonts& operator=(const Fonts&) = delete;
    ~Fonts();

    const std::vector<Path>& missing() const { return m_missing; }

    // One character, or all the characters of one emoji, drawn as a unit.
    struct Cluster {
        std::size_t length;
        float width;   // It is in ems.
        float advance; // This is the width plus the kerning with the next cluster.
        bool pictured;
    };
    Cluster firstCluster(std::u32string_view characters, Weight weight);
    bool has(char32_t character, Weight weight);
    const Path& fileWith(char32_t character, Weight weight);
    // The result is in ems, with no kerning.
    float advance(char32_t character, Weight weight);
    float width(std::u32string_view characters, Weight weight);
    // `shift` is the fraction of a pixel by which the glyph sits to the right.
    GlyphImage draw(char32_t character, Weight weight, float pixelSize, float shift);

    EmojiFont& emoji() { return m_emoji; }

private:
    struct Faces;

    float kerning(char32_t first, char32_t second, Weight weight);
    std::unique_ptr<Faces> m_faces;
    EmojiFont m_emoji;
    std::vector<Path> m_missing;
};

} // namespace hangman::ui
