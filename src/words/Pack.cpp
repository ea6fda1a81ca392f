#include "words/Pack.hpp"

#include "words/EntryJson.hpp"

namespace hangman {

PictureNames readPictureNames(const Path& file) {
    PictureNames names;
    readStrictly(file, [&](const Fields& root) {
        const Fields words = root.object("words");
        for (const std::string& picture : words.keys()) {
            words.read(picture, names[picture]);
            if (const auto reason = whyUnplayable(names[picture]))
                words.fault(picture, tr("\"{key}\" cannot be played: {reason}", {{"reason", *reason}}));
        }
    });
    return names;
}

std::map<std::string, std::string> readFormerSpellings(const Path& file) {
    std::map<std::string, std::string> former;
    readStrictly(file, [&](const Fields& root) {
        const Fields words = root.object("formerly");
        for (const std::string& word : words.keys())
            words.read(word, former[word]);
    });
    return former;
}

std::vector<Pack> packsOfPictures(const Path& choice, const PictureNames& names) {
    std::vector<Pack> packs;
    readStrictly(choice, [&](const Fields& root) {
        root.forEach("categories", [&](const Fields& fields) {
            Pack& pack = packs.emplace_back();
            std::vector<std::string> pictures;
            fields.read("category", pack.title);
            fields.read("icon", pack.icon);
            fields.read("pictures", pictures);
            for (const std::string& picture : pictures)
                if (const auto name = names.find(picture); name != names.end())
                    pack.entries.push_back({name->second, "", pack.title, picture});
        });
    });
    return packs;
}

Pack readPack(const Path& file) {
    Pack pack;
    readStrictly(file, [&](const Fields& fields) {
        fields.read("category", pack.title);
        fields.read("icon", pack.icon);
        fields.read("credit", pack.credit);
        pack.entries = readEntries(fields, "words");
        if (pack.entries.empty())
            fields.fault("words", tr("\"{key}\" is missing"));
    });
    for (Entry& entry : pack.entries)
        if (entry.category.empty())
            entry.category = pack.title;
    return pack;
}

} // namespace hangman
