#include "screens/lists/EncodingDialogs.hpp"

#include "core/Text.hpp"
#include "import/formats/ListText.hpp"
#include "modes/Ordinary.hpp"
#include "storage/Encoding.hpp"

namespace hangman::screens {
namespace {

// The commonest come first.
constexpr std::array offeredEncodings{"UTF-8",        "Windows-1252", "Windows-1250", "Windows-1251",
                                      "Windows-1253", "Windows-1254", "Windows-1257", "ISO-8859-2",
                                      "ISO-8859-5",   "ISO-8859-7",   "ISO-8859-15",  "Macintosh",
                                      "KOI8-R",       "IBM850",       "IBM866"};

} // namespace

void askWhichEncoding(ScreenContext& context, std::string_view bytes, const std::string& current,
                      const TakeEncoding& take) {
    constexpr std::size_t sampleLength = 20;
    std::vector<Option> options;
    std::optional<std::size_t> selected;
    for (const char* name : offeredEncodings) {
        if (text::fold(name) == text::fold(current))
            selected = options.size();
        options.push_back(
            {verbatim(name), verbatim(text::shortened(accentedWordsIn(bytes, name), sampleLength))});
    }
    askWhich(context, tr("Which letters look right?"), std::move(options), selected,
             [take](ScreenContext& later, std::size_t index) { take(later, offeredEncodings.at(index)); });
}

void confirmEncoding(ScreenContext& context, const std::string& bytes, const std::string& guess,
                     const TakeEncoding& take) {
    if (guess.empty()) {
        take(context, guess);
        return;
    }
    askWhether(context, tr("Do these words look right?"), verbatim(accentedWordsIn(bytes, guess)),
               {{tr("Yes"), [take, guess](ScreenContext& later) { take(later, guess); }},
                {tr("No, show others"), [take, guess, bytes](ScreenContext& later) {
                     askWhichEncoding(later, bytes, guess, take);
                 }}});
}

void confirmEncodingOfPlayedFile(ScreenContext& context, Game& game, WordLists& wordLists) {
    // Skips a pipe, which cannot be read twice. Its user sees the message in the terminal instead.
    const std::optional<Path> file = wordLists.fileWithGuessedEncoding();
    if (std::error_code ignored; !file || !std::filesystem::is_regular_file(*file, ignored))
        return;
    const std::string bytes = readListBytes(*file);
    const std::string guess = encodingOf(bytes);
    confirmEncoding(context, bytes, guess,
                    [&game, &wordLists, file, guess](ScreenContext&, const std::string& chosen) {
                        ReadOptions options = wordLists.readingOf(WordSource::inFile(*file));
                        options.encoding = chosen;
                        wordLists.openFile(*file, options);
                        if (chosen != guess && game.round().untouched())
                            game.startDeal(dealOrdinary);
                    });
}

} // namespace hangman::screens
