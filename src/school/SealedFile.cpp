#include "school/SealedFile.hpp"

#include "core/Rng.hpp"
#include "storage/Encoding.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace hangman {
namespace {

std::string checksumOf(const Json& document) {
    return fmt::format("{:016x}", stableHash(jsonText(document, JsonLayout::OneLine)));
}

} // namespace

std::string sealed(const char* kind, int version, const Json& content) {
    Json document{{"hangman", kind}, {"version", version}};
    document.update(content);
    const std::string check = checksumOf(document);
    document["check"] = check;
    return jsonText(document, JsonLayout::OneLine);
}

Unsealed unseal(std::string_view bytes, const std::vector<std::string>& kinds, int latestVersion,
                const Phrase& ifForeign) {
    Unsealed file{"", salvageJson(decodeText(bytes, isUnicode(bytes) ? encodingOf(bytes) : "UTF-8"))};
    Fields::Faults ignored;
    const Fields fields(file.content, ignored);
    std::string check;
    std::int64_t version = 0;
    fields.read("hangman", file.kind);
    fields.read("check", check);
    fields.read("version", version);
    if (std::ranges::count(kinds, file.kind) == 0)
        throw Error(ifForeign);
    if (version > latestVersion)
        throw Error(tr("it is from a newer version of Hangman"));
    file.content.erase("check");
    if (check != checksumOf(file.content))
        throw Error(tr("it has been damaged or changed"));
    return file;
}

} // namespace hangman
