#pragma once

#include "platform/Files.hpp"

#include <memory>

struct FT_FaceRec_;
struct FT_LibraryRec_;
struct hb_blob_t;
using cairo_font_face_t =
    struct _cairo_font_face; // NOLINT(bugprone-reserved-identifier): it is Cairo's name.

namespace hangman::ui {

// An open font. The file is mapped, so only the parts that are used take memory.
class FontFile {
public:
    // Throws FileError.
    explicit FontFile(const Path& file);

    FT_FaceRec_* face() const { return m_face; }
    hb_blob_t* bytes() const { return m_bytes.get(); }

private:
    std::unique_ptr<hb_blob_t, void (*)(hb_blob_t*)> m_bytes;
    std::unique_ptr<FT_LibraryRec_, int (*)(FT_LibraryRec_*)> m_library;
    FT_FaceRec_* m_face = nullptr; // The library closes it.
};

using CairoFont = std::shared_ptr<cairo_font_face_t>;
// Cairo changes a face's size and may keep it for later, so it gets a file of its own.
CairoFont cairoFontOf(std::unique_ptr<FontFile> file);

} // namespace hangman::ui
