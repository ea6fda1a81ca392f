#include "game/RuleBook.hpp"

#include "core/Entry.hpp"
#include "core/Error.hpp"
#include "core/Text.hpp"
#include "storage/Json.hpp"

#include <algorithm>

namespace hangman {

PerkEffects readPerkEffects(const Fields& fields) {
    PerkEffects perkEffects;
    std::string given;
    fields.read("given", given);
    perkEffects.given = text::decode(given);
    std::vector<std::string> freeMisses;
    fields.read("pardons", freeMisses);
    for (const std::string& name : freeMisses)
        if (const auto freeMiss = freeMissNames.find(name))
            perkEffects.freeMisses.insert(*freeMiss);
        else
            fields.fault("pardons", tr("\"{key}\" holds “{name}”, which is not known", {{"name", name}}));
    fields.read("clue_cost", perkEffects.clueCost, 0, maxLives);
    fields.read("clue_after_misses", perkEffects.clueAfterMisses, 0, maxLives);
    fields.read("guesses_dodged", perkEffects.guessesDodged, 0, maxLetters);
    fields.read("well_known_only", perkEffects.wellKnownOnly);
    return perkEffects;
}

Json perkEffectsJson(const PerkEffects& perkEffects) {
    std::vector<std::string> freeMisses;
    freeMisses.reserve(perkEffects.freeMisses.size());
    for (const FreeMiss freeMiss : perkEffects.freeMisses)
        freeMisses.push_back(freeMissNames.of(freeMiss));
    return {{"given", text::encode(perkEffects.given)},    {"pardons", freeMisses},
            {"clue_cost", perkEffects.clueCost},           {"clue_after_misses", perkEffects.clueAfterMisses},
            {"guesses_dodged", perkEffects.guessesDodged}, {"well_known_only", perkEffects.wellKnownOnly}};
}

Rules readRules(const Fields& fields, std::string defaultName) {
    constexpr int longestTurn = 3600;
    Rules rules{std::move(defaultName)};
    fields.read("name", rules.name);
    rules.name = text::fold(rules.name);
    if (rules.name.empty())
        fields.fault("name", tr("\"{key}\" is missing"));
    rules.title = text::capitalised(rules.name);
    fields.read("title", rules.title);
    rules.title = text::shortened(text::tidy(rules.title), 30);
    fields.read("kind", rules.kind, ruleKindNames);
    fields.read("lives", rules.lives, 1, maxLives);
    fields.read("description", rules.description);
    fields.read("wrong_word_cost", rules.wrongWordCost, 0, maxLives);
    bool hints = true;
    bool letterHints = true;
    fields.read("hints", hints);
    fields.read("letter_hints", letterHints);
    rules.hints = !hints ? Hints::None : letterHints ? Hints::ClueThenLetters : Hints::ClueOnly;
    fields.read("clue_shown", rules.clueShown);
    fields.read("seconds_per_guess", rules.secondsPerGuess, 0, longestTurn);
    rules.perkEffects = readPerkEffects(fields.object("twists"));
    fields.read("words", rules.words);
    for (std::string& word : rules.words)
        if (const auto reason = whyUnplayable(word = text::tidy(word)))
            fields.fault("words",
                         tr("\"{key}\" holds one that cannot be played: {reason}", {{"reason", *reason}}));
    const Fields livesByLength = fields.object("lives_by_length");
    for (int length = minLetters; length <= maxLetters; ++length)
        if (livesByLength.has(std::to_string(length)))
            livesByLength.read(std::to_string(length), rules.livesByLength[length], 1, maxLives);
    return rules;
}

Json rulesJson(const Rules& rules) {
    Json json{{"name", rules.name},
              {"title", rules.title},
              {"description", rules.description},
              {"kind", ruleKindNames.of(rules.kind)},
              {"lives", rules.lives},
              {"wrong_word_cost", rules.wrongWordCost},
              {"hints", rules.hints != Hints::None},
              {"letter_hints", rules.hints == Hints::ClueThenLetters},
              {"clue_shown", rules.clueShown},
              {"seconds_per_guess", rules.secondsPerGuess}};
    if (rules.perkEffects != PerkEffects{})
        json["twists"] = perkEffectsJson(rules.perkEffects);
    return json;
}

RuleBook::RuleBook(const Path& builtIn, Store& store) {
    load(builtIn);
    if (find(classicRules) == nullptr)
        throw FileError(tr("{file} has no rule set named {name}.",
                           {{"file", pathText(builtIn)}, {"name", classicRules}}));
    for (const Path& file : listFolder(store.root() / "rules", ".json")) {
        try {
            load(file);
        } catch (const FileError& error) {
            store.notices.add(m_faults.emplace_back(error.reason()));
        }
    }
}

// A file holds one rule set, or several under "rule_sets".
void RuleBook::load(const Path& file) {
    std::vector<Rules> rules = m_rules;
    const auto add = [&](const Fields& fields) {
        // People type these files, so an unknown key is most likely a typo.
        fields.allowOnly({"name", "title", "description", "kind", "lives", "wrong_word_cost", "hints",
                          "letter_hints", "clue_shown", "seconds_per_guess", "words", "lives_by_length",
                          "version"});
        Rules added = readRules(fields, pathText(file.stem()));
        if (std::ranges::find(rules, added.name, &Rules::name) != rules.end())
            fields.fault("name", tr("\"{key}\" is “{name}”, which is taken", {{"name", added.name}}));
        rules.push_back(std::move(added));
    };
    readStrictly(file, [&](const Fields& root) {
        if (root.has("rule_sets"))
            root.forEach("rule_sets", add);
        else
            add(root);
    });
    m_rules = std::move(rules);
}

const Rules* RuleBook::find(std::string_view name) const {
    const auto found = std::ranges::find(m_rules, text::fold(name), &Rules::name);
    return found == m_rules.end() ? nullptr : &*found;
}

const Rules& RuleBook::named(std::string_view name) const {
    if (const Rules* rules = find(name))
        return *rules;
    std::vector<std::string> names;
    std::ranges::transform(m_rules, std::back_inserter(names), &Rules::name);
    const Phrase message = tr("There is no rule set “{name}”. Choose from: {choices}.",
                              {{"name", name}, {"choices", listed(names)}});
    if (m_faults.empty())
        throw Error(message);
    throw FileError(joined({message, joined(m_faults)}));
}

} // namespace hangman
