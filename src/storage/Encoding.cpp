#include "storage/Encoding.hpp"

#include "core/Error.hpp"
#include "core/Text.hpp"

#include <array>
#include <cerrno>
#include <iconv.h>
#include <memory>
#include <uchardet/uchardet.h>

namespace hangman {
namespace {

using Converter = std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)>;

Converter converterFrom(const std::string& encoding) {
    iconv_t opened = iconv_open("UTF-8", text::fold(encoding) == "macroman" ? "MACINTOSH" : encoding.c_str());
    return {reinterpret_cast<std::intptr_t>(opened) == -1 ? nullptr : opened, iconv_close};
}

} // namespace

bool isUnicode(std::string_view bytes) {
    return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF") || text::isUtf8(bytes);
}

std::string encodingOf(std::string_view bytes) {
    if (text::isUtf8(bytes))
        return "UTF-8";
    const std::unique_ptr<struct uchardet, decltype(&uchardet_delete)> detector(uchardet_new(),
                                                                                uchardet_delete);
    uchardet_handle_data(detector.get(), bytes.data(), bytes.size());
    uchardet_data_end(detector.get());
    const std::string name = uchardet_get_charset(detector.get());
    // If uchardet has no answer that this system can read, the user still needs a guess to accept or refuse.
    return name.empty() || !converterFrom(name) ? "Windows-1252" : name;
}

std::string decodeText(std::string_view bytes, const std::string& encoding) {
    if (encoding == "UTF-8" && text::isUtf8(bytes))
        return text::withPlainLineEnds(bytes);
    const Converter converter = converterFrom(encoding);
    if (!converter)
        throw Error(tr("the encoding “{encoding}” is not known. Try one such as {choices}",
                       {{"encoding", encoding}, {"choices", "UTF-8, Windows-1252, Windows-1251"}}));
    std::string decoded;
    std::array<char, 4096> piece{};
    auto* from = const_cast<char*>(bytes.data());
    for (std::size_t left = bytes.size(); left > 0;) {
        char* to = piece.data();
        std::size_t room = piece.size();
        const bool badByte = iconv(converter.get(), &from, &left, &to, &room) == SIZE_MAX && errno != E2BIG;
        decoded.append(piece.data(), to);
        if (badByte && left > 0) {
            decoded += text::encode(text::replacement);
            ++from;
            --left;
        }
    }
    return text::withPlainLineEnds(decoded);
}

} // namespace hangman
