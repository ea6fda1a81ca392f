#include "print/Pdf.hpp"

#include "core/Error.hpp"
#include "core/Task.hpp"
#include "core/Text.hpp"

#include <cairo-pdf.h>

#include <map>

namespace hangman::print {
namespace {

using namespace ui;

template <typename Object, void (*Destroy)(Object*)>
using Owned = std::unique_ptr<Object, std::integral_constant<decltype(Destroy), Destroy>>;
using Surface = Owned<cairo_surface_t, cairo_surface_destroy>;

cairo_status_t appendBytes(void* bytes, const unsigned char* data, unsigned length) {
    static_cast<std::string*>(bytes)->append(data, data + length);
    return CAIRO_STATUS_SUCCESS;
}

class PdfWriter {
public:
    PdfWriter(const std::string& title, Fonts& fonts)
        : m_fonts(fonts), m_surface(cairo_pdf_surface_create_for_stream(appendBytes, &m_bytes, 1, 1)),
          m_owner(cairo_create(m_surface.get())), m_pen(m_owner.get()) {
        cairo_pdf_surface_set_metadata(m_surface.get(), CAIRO_PDF_METADATA_TITLE, title.c_str());
        cairo_set_line_cap(m_pen, CAIRO_LINE_CAP_ROUND);
        cairo_set_line_join(m_pen, CAIRO_LINE_JOIN_ROUND);
    }

    void addPage(const Picture& picture) {
        cairo_pdf_surface_set_size(m_surface.get(), picture.windowSize.x, picture.windowSize.y);
        cairo_identity_matrix(m_pen);
        cairo_scale(m_pen, picture.scale, picture.scale);
        for (const Layer& layer : picture.layers) {
            for (const Drawable& shape : layer.shapes)
                std::visit([this](const auto& one) { draw(one); }, shape);
            for (const TextRun& run : layer.texts)
                draw(run);
        }
        cairo_show_page(m_pen);
    }

    std::string finish() {
        cairo_surface_finish(m_surface.get());
        for (const cairo_status_t status : {cairo_status(m_pen), cairo_surface_status(m_surface.get())})
            if (status != CAIRO_STATUS_SUCCESS)
                throw Error(tr("The PDF could not be made (error {code}).",
                               {{"code", cairo_status_to_string(status)}}));
        return std::move(m_bytes);
    }

private:
    // Blends the colour with white paper, because some printers are slow at transparency.
    void use(Colour colour) {
        const auto onPaper = [&](std::uint8_t channel) {
            return 1 - (1 - channel / 255.0) * colour.alpha / 255;
        };
        cairo_set_source_rgb(m_pen, onPaper(colour.red), onPaper(colour.green), onPaper(colour.blue));
    }

    void trace(const std::vector<Vec>& points) {
        cairo_move_to(m_pen, points.front().x, points.front().y);
        for (const Vec& point : points)
            cairo_line_to(m_pen, point.x, point.y);
    }

    void strokePath(float width, Colour colour) {
        use(colour);
        cairo_set_line_width(m_pen, width);
        cairo_stroke(m_pen);
    }

    void draw(const Polygon& polygon) {
        use(polygon.colour);
        trace(polygon.points);
        cairo_fill(m_pen);
    }

    void draw(const Stroke& stroke) {
        trace(stroke.points);
        strokePath(stroke.width, stroke.colour);
    }

    void draw(const Box& box) {
        const float radius = std::max(0.0F, std::min({box.radius, box.rect.w / 2, box.rect.h / 2}));
        const Rect centres = box.rect.inset(radius);
        double angle = 0;
        for (const Vec centre : {centres.at(1, 1), centres.at(0, 1), centres.at(0, 0), centres.at(1, 0)}) {
            cairo_arc(m_pen, centre.x, centre.y, radius, angle, angle + pi / 2);
            angle += pi / 2;
        }
        cairo_close_path(m_pen);
        if (box.fill.alpha > 0) {
            use(box.fill);
            cairo_fill_preserve(m_pen);
        }
        if (box.edgeWidth > 0)
            strokePath(box.edgeWidth, box.edge);
        cairo_new_path(m_pen);
    }

    cairo_font_face_t* fontIn(const Path& file) {
        CairoFont& face = m_faces[file];
        if (!face)
            face = cairoFontOf(std::make_unique<FontFile>(file));
        return face.get();
    }

    cairo_surface_t* imageOf(std::u32string_view emoji) {
        constexpr unsigned rows = 128;
        Surface& surface = m_images[std::u32string(emoji)];
        if (surface)
            return surface.get();
        const ColourImage image = m_fonts.emoji().draw(emoji, rows);
        surface.reset(cairo_image_surface_create(CAIRO_FORMAT_RGB24, static_cast<int>(image.width),
                                                 static_cast<int>(image.height)));
        auto* pixels = reinterpret_cast<std::uint32_t*>(cairo_image_surface_get_data(surface.get()));
        for (std::size_t at = 0; pixels != nullptr && at < image.pixels.size(); ++at)
            if (at % 4 != 3)
                pixels[at / 4] =
                    pixels[at / 4] << 8U | (255U - (255U - image.pixels[at]) * image.pixels[at | 3U] / 255);
        cairo_surface_mark_dirty(surface.get());
        return surface.get();
    }

    void drawEmoji(std::u32string_view emoji, Rect rect) {
        cairo_surface_t* image = imageOf(emoji);
        const int width = cairo_image_surface_get_width(image);
        const int height = cairo_image_surface_get_height(image);
        if (width == 0 || height == 0)
            return;
        cairo_save(m_pen);
        cairo_translate(m_pen, rect.x, rect.y);
        cairo_scale(m_pen, rect.w / toFloat(width), rect.h / toFloat(height));
        cairo_set_source_surface(m_pen, image, 0, 0);
        cairo_paint(m_pen);
        cairo_restore(m_pen);
    }

    void draw(const TextRun& run) {
        const Vec origin = run.slanted(run.bounds.at(0, 0));
        cairo_save(m_pen);
        cairo_translate(m_pen, origin.x, origin.y);
        cairo_rotate(m_pen, -run.slant);
        use(run.colour);
        cairo_set_font_size(m_pen, run.size());
        float x = 0;
        for (std::u32string_view rest = run.characters; !rest.empty();) {
            const Fonts::Cluster cluster = m_fonts.firstCluster(rest, run.weight);
            if (cluster.pictured) {
                drawEmoji(rest.substr(0, cluster.length), {x, 0, cluster.width * run.size(), run.size()});
            } else {
                const char32_t drawn = m_fonts.has(rest.front(), run.weight) ? rest.front() : U'□';
                cairo_set_font_face(m_pen, fontIn(m_fonts.fileWith(drawn, run.weight)));
                cairo_move_to(m_pen, x, run.baseline() - run.bounds.y);
                cairo_show_text(m_pen, text::encode(drawn).c_str());
            }
            x += cluster.advance * run.size();
            rest.remove_prefix(cluster.length);
        }
        cairo_new_path(m_pen);
        cairo_restore(m_pen);
    }

    Fonts& m_fonts;
    std::string m_bytes;
    std::map<Path, CairoFont> m_faces;
    std::map<std::u32string, Surface> m_images;
    Surface m_surface;
    Owned<cairo_t, cairo_destroy> m_owner;
    cairo_t* m_pen;
};

} // namespace

std::string pdfOf(const std::vector<Picture>& pages, const std::string& title, Fonts& fonts) {
    PdfWriter writer(title, fonts);
    Task task(pages.size());
    for (const Picture& page : pages) {
        writer.addPage(page);
        task.finishStep();
    }
    return writer.finish();
}

} // namespace hangman::print
