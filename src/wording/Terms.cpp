#include "wording/Terms.hpp"

#include <algorithm>
#include <cmath>

namespace hangman {
namespace {

std::size_t monthIndexOf(Date date) {
    return static_cast<unsigned>(std::chrono::year_month_day(date).month()) - 1;
}

std::string yearOf(Date date) {
    return std::to_string(static_cast<int>(std::chrono::year_month_day(date).year()));
}

} // namespace

// Each month has a pattern of its own, since many languages inflect its name in a date.
Phrase longDate(Date date) {
    static const std::array patterns{
        tr("{day} January {year}"), tr("{day} February {year}"), tr("{day} March {year}"),
        tr("{day} April {year}"),   tr("{day} May {year}"),      tr("{day} June {year}"),
        tr("{day} July {year}"),    tr("{day} August {year}"),   tr("{day} September {year}"),
        tr("{day} October {year}"), tr("{day} November {year}"), tr("{day} December {year}")};
    Phrase phrase = patterns.at(monthIndexOf(date));
    phrase.arguments = {{"day", static_cast<unsigned>(std::chrono::year_month_day(date).day())},
                        {"year", yearOf(date)}};
    return phrase;
}

Phrase monthAndYear(Date date) {
    static const std::array patterns{tr("January {year}"), tr("February {year}"), tr("March {year}"),
                                     tr("April {year}"),   tr("May {year}"),      tr("June {year}"),
                                     tr("July {year}"),    tr("August {year}"),   tr("September {year}"),
                                     tr("October {year}"), tr("November {year}"), tr("December {year}")};
    Phrase phrase = patterns.at(monthIndexOf(date));
    phrase.arguments = {{"year", yearOf(date)}};
    return phrase;
}

Phrase shortWeekday(std::size_t day) {
    static const std::array names{trIn("weekday", "Mon"), trIn("weekday", "Tue"), trIn("weekday", "Wed"),
                                  trIn("weekday", "Thu"), trIn("weekday", "Fri"), trIn("weekday", "Sat"),
                                  trIn("weekday", "Sun")};
    return names.at(day);
}

Phrase percent(double chance) {
    const long rounded = std::lround(chance * 100);
    return tr("{number}%", {{"number", chance <= 0 || chance >= 1 ? rounded : std::clamp(rounded, 1L, 99L)}});
}

Phrase inSeconds(double seconds) {
    return trIn("seconds", "{number} s", {{"number", std::lround(std::ceil(seconds))}});
}

Phrase titleOf(Difficulty difficulty) {
    return std::array{tr("Easy"), tr("Medium"), tr("Hard")}.at(static_cast<std::size_t>(difficulty));
}

Phrase dodgerName() {
    // Translators: the name of a cheeky imp who keeps changing its word.
    return tr("The Dodger");
}

} // namespace hangman
