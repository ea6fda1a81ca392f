#pragma once

#include "core/Rules.hpp"
#include "storage/Store.hpp"

namespace hangman {

constexpr std::string_view classicRules = "classic";
constexpr std::string_view extremeRules = "extreme";
constexpr std::string_view dodgerRules = "evil";
constexpr std::string_view spellingRules = "spelling-test";

// The rule sets of config/rules.json, and the user's own from the data folder's rules/.
class RuleBook {
public:
    RuleBook(const Path& builtIn, Store& store);

    const std::vector<Rules>& all() const { return m_rules; }
    const Rules* find(std::string_view name) const;
    // Throws an Error that lists the valid names, or FileError if the set's file is faulty.
    const Rules& named(std::string_view name) const;

private:
    void load(const Path& file);

    std::vector<Rules> m_rules;
    std::vector<Phrase> m_faults;
};

PerkEffects readPerkEffects(const Fields& fields);
nlohmann::ordered_json perkEffectsJson(const PerkEffects& perkEffects);

Rules readRules(const Fields& fields, std::string defaultName);
// Writes only the rules that a round in progress needs.
nlohmann::ordered_json rulesJson(const Rules& rules);

} // namespace hangman
