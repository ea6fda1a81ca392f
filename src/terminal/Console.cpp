#include "terminal/Console.hpp"

#include "core/Text.hpp"
#include "platform/System.hpp"
#include "platform/Terminal.hpp"

#include <fmt/format.h>

#include <cmath>
#include <csignal>
#include <cstdio>
#include <unistd.h>
#include <utility>

namespace hangman {
namespace {

constexpr std::size_t longestLine = 1000;
constexpr std::size_t screenWidth = 79;

// Every move is saved as it is made, so there is nothing to do but leave on a fresh line.
extern "C" void leaveOnInterrupt(int signal) {
    constexpr int signalled = 128;
    _exit(::write(STDOUT_FILENO, "\n", 1) < 0 ? EXIT_FAILURE : signalled + signal);
}

std::chrono::milliseconds roundedUp(double seconds) {
    return std::chrono::milliseconds(static_cast<int>(std::ceil(std::max(seconds, 0.0) * 1000)));
}

void writeAsItIs(std::string_view bytes) {
    printOn(stdout, bytes);
}

// Breaks text at spaces so that it fits a standard terminal.
std::string wrapped(std::string_view text) {
    std::string result;
    std::size_t column = 0;
    for (const std::string_view word : text::split(text, ' ')) {
        const std::size_t width = text::decode(word).size();
        if (word.data() != text.data()) {
            const bool fits = column + 1 + width <= screenWidth;
            result += fits ? ' ' : '\n';
            column = fits ? column + 1 : 0;
        }
        result += word;
        column += width;
    }
    return result;
}

bool colourRefused() {
    const char* noColour = std::getenv("NO_COLOR");
    return noColour != nullptr && *noColour != '\0';
}

} // namespace

Console::Console(Style style, const Catalog& catalog)
    : m_catalog(catalog), m_style(style), m_interactive(terminal::isInteractive()),
      m_redraws(style == Style::Full && terminal::enableEscapes()), m_colour(m_redraws && !colourRefused()) {
    std::signal(SIGINT, leaveOnInterrupt);
}

Console::Input Console::takeLine(std::size_t length) {
    const std::string bytes = m_pending.substr(0, length);
    m_pending.erase(0, length + 1);
    const bool tooLong = m_overflowed || bytes.size() > longestLine;
    m_overflowed = false;
    if (tooLong)
        return {Input::Kind::TooLong, ""};
    if (!text::isUtf8(bytes))
        return {Input::Kind::NotText, ""};
    return {Input::Kind::Line, text::tidy(bytes)};
}

Console::Input Console::read(std::optional<double> timeoutSeconds) {
    std::fflush(stdout);
    while (true) {
        if (const auto end = m_pending.find('\n'); end != std::string::npos)
            return takeLine(end);
        if (m_ended)
            return m_pending.empty() && !m_overflowed ? Input{Input::Kind::Ended, ""}
                                                      : takeLine(m_pending.size());
        if (m_pending.size() > longestLine) {
            m_overflowed = true;
            m_pending.clear();
        }
        const auto bytes =
            terminal::read(timeoutSeconds ? std::optional(roundedUp(*timeoutSeconds)) : std::nullopt);
        if (!bytes)
            return {Input::Kind::TimedOut, ""};
        m_pending += *bytes;
        m_ended = bytes->empty();
    }
}

std::optional<Console::Input> Console::ask(const Phrase& question) {
    prompt(question);
    const Input input = read();
    if (!m_interactive || input.kind == Input::Kind::Ended)
        line();
    return input.kind == Input::Kind::Ended ? std::nullopt : std::optional(input);
}

std::string Console::readSecret(const Phrase& question) {
    prompt(joined({question, verbatim(": ")}, ""));
    std::string secret = read().text;
    if (m_redraws)
        writeAsItIs("\x1b[A\x1b[2K");
    return secret;
}

void Console::dropHalfTypedLine() const {
    if (m_redraws)
        terminal::dropHalfTypedLine();
}

void Console::write(std::string_view text) {
    writeAsItIs(text::withControlsReplaced(text, U"\n\t"));
}

void Console::writeCsv(const Table& table) {
    writeAsItIs(csvText(table));
}

void Console::table(const std::vector<std::vector<Phrase>>& rows) const {
    const auto widthOf = [this](const Phrase& cell) { return text::decode(m_catalog(cell)).size(); };
    std::vector<std::size_t> widths(rows.front().size());
    for (const auto& row : rows)
        for (std::size_t i = 0; i < row.size(); ++i)
            widths[i] = std::max(widths[i], widthOf(row[i]));
    for (const auto& row : rows) {
        for (std::size_t i = 0; i + 1 < row.size(); ++i)
            write(m_catalog(row[i]) + std::string(widths[i] + 2 - widthOf(row[i]), ' '));
        line(row.back());
    }
}

void Console::say(const Message& message) const {
    const std::string content = m_redraws ? wrapped(m_catalog(message.text)) : m_catalog(message.text);
    if (!m_colour || message.tone == Tone::Plain)
        write(content + '\n');
    else
        writeAsItIs(fmt::format("\x1b[{}m{}\x1b[0m\n", message.tone == Tone::Good ? "32" : "31",
                                text::withControlsReplaced(content, U"\n")));
}

void Console::clear() const {
    writeAsItIs(m_redraws ? "\x1b[H\x1b[2J" : "\n");
}

void Console::overwriteTopLine(const Phrase& text) const {
    writeAsItIs(fmt::format("\0337\x1b[H{}\x1b[K\0338", text::withControlsReplaced(m_catalog(text))));
}

void Console::complain(const Phrase& text) const {
    std::fflush(stdout);
    printError(m_catalog(text));
}

void Console::tellNotices(Store& store) const {
    for (const Notice& notice : store.notices.take())
        if (notice.weight != Notice::Weight::Aside)
            complain(notice.text);
}

std::string quotedForShell(std::string_view text) {
    if (text.find_first_of("\"$`\\!") == std::string_view::npos)
        return fmt::format("\"{}\"", text);
    std::string quoted = "'";
    for (const char byte : text)
        quoted += byte == '\'' ? "'\\''" : std::string(1, byte);
    return quoted + '\'';
}

} // namespace hangman
