#include "ui/FontFile.hpp"

#include "core/Error.hpp"

#include <cairo-ft.h>
#include <hb.h>

namespace hangman::ui {

FontFile::FontFile(const Path& file)
    : m_bytes(hb_blob_create_from_file(pathText(file).c_str()), hb_blob_destroy),
      m_library(nullptr, FT_Done_FreeType) {
    // HarfBuzz cannot open every Windows path.
    if (hb_blob_get_length(bytes()) == 0) {
        const std::string content = readFile(file);
        m_bytes.reset(hb_blob_create(content.data(), static_cast<unsigned>(content.size()),
                                     HB_MEMORY_MODE_DUPLICATE, nullptr, nullptr));
    }
    FT_Library library = nullptr;
    FT_Init_FreeType(&library);
    m_library.reset(library);
    unsigned length = 0;
    const auto* data = reinterpret_cast<const FT_Byte*>(hb_blob_get_data(bytes(), &length));
    if (FT_New_Memory_Face(library, data, static_cast<FT_Long>(length), 0, &m_face) != 0)
        throw FileError(tr("The font {file} is damaged.", {{"file", pathText(file)}}));
}

CairoFont cairoFontOf(std::unique_ptr<FontFile> file) {
    // On Windows a static cairo sets up its locks with its first surface, and would hang here without one.
    cairo_surface_destroy(cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1));
    static const cairo_user_data_key_t key{};
    CairoFont font(cairo_ft_font_face_create_for_ft_face(file->face(), FT_LOAD_NO_HINTING),
                   cairo_font_face_destroy);
    cairo_font_face_set_user_data(font.get(), &key, file.release(),
                                  [](void* owned) { delete static_cast<FontFile*>(owned); });
    return font;
}

} // namespace hangman::ui
