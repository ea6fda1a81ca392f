#include "storage/Formats.hpp"

#include "core/Rng.hpp"
#include "storage/Json.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace hangman {
namespace {

// Version 1 has no "mode" key, so the other keys decide it. It also gives unnamed sides English names.
void nameTheMode(Json& round) {
    std::string mode = round.contains("daily") ? "daily" : round.contains("challenge") ? "challenge" : "solo";
    if (round.contains("series") && round["series"].is_object()) {
        Json& series = round["series"];
        mode = series["kind"].is_string() ? series["kind"].get<std::string>() : "list";
        for (Json& side : series["sides"])
            // A name that a player typed cannot hold a digit, so this one is a default name.
            if (side.is_string() && side.get<std::string>().find_first_of("1234") != std::string::npos)
                side = "";
    }
    round["mode"] = mode;
}

// Version 1 had weeks, which only pointed to lists. Their words and marks are in other files, so
// school/Upgrade.cpp fills those in.
void turnWeeksIntoAssignments(Json& schoolClass) {
    const std::string name = jsonText(schoolClass["name"], JsonLayout::OneLine);
    Json assignments = schoolClass["weeks"];
    for (Json& week : assignments) {
        if (!week.is_object())
            continue;
        // The id is the same each time, so that an upgrade that was cut short can be repeated.
        week["id"] = fmt::format("{:016x}", stableHash(name + jsonText(week, JsonLayout::OneLine)));
        week["date"] = Json(week["set"]);
    }
    schoolClass["assignments"] = std::move(assignments);
    schoolClass["from_weeks"] = true;
}

struct Migration {
    FileKind kind;
    void (*toNextVersion)(Json&);
};

// The order matters: the first migration for a kind takes it from version 1 to 2.
constexpr std::array migrations{Migration{FileKind::Round, nameTheMode},
                                Migration{FileKind::Class, turnWeeksIntoAssignments}};

} // namespace

int versionOf(FileKind kind) {
    return 1 + static_cast<int>(std::ranges::count(migrations, kind, &Migration::kind));
}

void migrate(FileKind kind, int from, Json& document) {
    int version = 1;
    for (const Migration& migration : migrations)
        if (migration.kind == kind && version++ >= from && document.is_object())
            migration.toNextVersion(document);
}

} // namespace hangman
