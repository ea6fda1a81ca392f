#pragma once

#include "core/Catalog.hpp"
#include "storage/Csv.hpp"
#include "storage/Store.hpp"
#include "wording/Messages.hpp"

namespace hangman {

// Reads lines and writes styled output. It never changes the terminal's input mode, so the terminal stays
// usable however the program ends.
class Console {
public:
    enum class Style { Full, Plain };

    struct Input {
        enum class Kind { Line, TooLong, NotText, TimedOut, Ended };
        Kind kind;
        std::string text; // The text is already tidied.
    };

    Console(Style style, const Catalog& catalog);

    // Returns whether both input and output are a terminal.
    bool interactive() const { return m_interactive; }
    const std::string& language() const { return m_catalog.language; }
    bool showsArt() const { return m_style == Style::Full; }
    bool redraws() const { return m_redraws; }

    Input read(std::optional<double> timeoutSeconds = std::nullopt);
    // Ends the question's line if no echo does. Returns nothing at the end of input.
    std::optional<Input> ask(const Phrase& question);
    // Asks for a line, and wipes it from the screen afterwards where it can.
    std::string readSecret(const Phrase& question);
    // Discards a half-typed line, which would otherwise be hidden by clear() and spoil the next guess.
    void dropHalfTypedLine() const;
    // All of these show terminal control characters as visible marks.
    // Use write() for text that is not translated: art, words and JSON.
    static void write(std::string_view text);
    static void writeCsv(const Table& table);
    std::string translated(const Phrase& text) const { return m_catalog(text); }
    void prompt(const Phrase& text) const { write(m_catalog(text)); }
    void line(const Phrase& text = {}) const { write(m_catalog(text) + '\n'); }
    // The message is wrapped and coloured, if the terminal allows.
    void say(const Message& message) const;
    void table(const std::vector<std::vector<Phrase>>& rows) const;
    // Writes to standard error.
    void complain(const Phrase& text) const;
    void tellNotices(Store& store) const;
    void clear() const;
    // Writes over the top line of the screen without disturbing what is being typed.
    void overwriteTopLine(const Phrase& text) const;

private:
    Input takeLine(std::size_t length);

    const Catalog& m_catalog;
    Style m_style;
    bool m_interactive;
    bool m_redraws;
    bool m_colour;
    std::string m_pending;
    bool m_overflowed = false;
    bool m_ended = false;
};

// Quotes the text so that a shell takes it literally, as one argument.
std::string quotedForShell(std::string_view text);

} // namespace hangman
