#include "school/TeacherPin.hpp"

#include "core/Rng.hpp"
#include "core/Text.hpp"
#include "storage/Json.hpp"

#include <fmt/format.h>

namespace hangman {
namespace {

std::string hashOfPin(std::string_view pin) {
    return fmt::format("{:016x}", stableHash("hangman " + text::tidy(pin)));
}

} // namespace

std::optional<std::string> TeacherPin::storedHash() {
    std::string hash;
    const Loaded loaded = m_store.load(
        FileKind::Teacher, file(), [&](const Fields& fields) { fields.read("pin_hash", hash); },
        tr("The teacher’s PIN is off until it is set again."));
    return loaded == Loaded::Untouchable ? std::nullopt : std::optional(hash);
}

std::string TeacherPin::usableHash() {
    if (auto hash = storedHash())
        return std::move(*hash);
    throw unusable(file(), tr("it cannot be read, or is from a newer version of Hangman"));
}

bool TeacherPin::accepts(std::string_view typed) {
    return usableHash() == hashOfPin(typed);
}

std::string TeacherPin::checked(std::string_view typed) {
    constexpr std::size_t fewest = 4;
    constexpr std::size_t most = 8;
    std::string pin = text::tidy(typed);
    if (pin.size() < fewest || pin.size() > most || pin.find_first_not_of("0123456789") != notFound)
        throw Error(tr("A PIN has {fewest} to {most} digits.", {{"fewest", fewest}, {"most", most}}));
    return pin;
}

void TeacherPin::set(std::string_view pin) {
    // This throws if the file is one that must not be replaced.
    usableHash();
    m_store.save(FileKind::Teacher, file(), {{"pin_hash", hashOfPin(checked(pin))}},
                 Durability::SurvivesPowerCut);
}

} // namespace hangman
