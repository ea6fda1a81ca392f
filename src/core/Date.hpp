#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace hangman {

// A day in the player's local calendar. It has no time zone.
using Date = std::chrono::sys_days;

struct Moment {
    std::int64_t unixSeconds = 0;
    Date date;
};
using Clock = std::function<Moment()>;

Moment localMoment(std::int64_t unixSeconds);
Moment systemNow();

std::optional<Date> parseDate(std::string_view iso);
std::string isoDate(Date date); // The format is 2026-03-07.

} // namespace hangman
