#include "game/DealJson.hpp"

#include "core/Text.hpp"
#include "game/RuleBook.hpp"
#include "words/EntryJson.hpp"

namespace hangman {
namespace {

enum class MoveKind { Letter, Word, Hint, TimeOut, GiveUp };
constexpr Names<MoveKind, 5> moveNames{{"letter", "word", "hint", "time-out", "give-up"}};
static_assert(moveNames.spellings.size() == std::variant_size_v<Move>);

Json moveJson(const Move& move) {
    Json json{{"move", moveNames.of(static_cast<MoveKind>(move.index()))}};
    if (const auto* letter = std::get_if<GuessLetter>(&move))
        json["text"] = text::encode(letter->letter);
    else if (const auto* word = std::get_if<GuessWord>(&move))
        json["text"] = word->word;
    else if (const auto* hint = std::get_if<TakeHint>(&move); hint != nullptr && hint->letter != 0)
        json["text"] = text::encode(hint->letter);
    return json;
}

std::optional<Move> readMove(const Fields& fields) {
    std::optional<MoveKind> kind;
    std::string content;
    fields.read("move", kind, moveNames);
    fields.read("text", content);
    if (!kind)
        return std::nullopt;
    const char32_t letter = content.empty() ? 0 : text::decode(content).front();
    const std::array<Move, 5> moves{GuessLetter{letter}, GuessWord{content}, TakeHint{letter}, TimeOut{},
                                    GiveUp{}};
    return moves.at(static_cast<std::size_t>(*kind));
}

} // namespace

Json dealJson(const Deal& deal) {
    Json json{{"id", deal.id},
              {"mode", deal.mode->name()},
              {"list", deal.source.stored()},
              {"list_name", deal.listName},
              {"language", deal.language}};
    deal.mode->save(json);
    if (deal.reading.shape)
        json["read_as"] = shapeNames.of(*deal.reading.shape);
    if (!deal.reading.columns.empty())
        json["columns"] = spell(deal.reading.columns);
    if (!deal.reading.encoding.empty())
        json["encoding"] = deal.reading.encoding;
    if (deal.setAside)
        json["set_aside"] = true;
    if (deal.recorded)
        json["recorded"] = true;
    json["rules"] = rulesJson(deal.round.rules());
    json["keys"] = text::encode(deal.round.alphabet().keys());
    if (const std::u32string& twins = deal.round.alphabet().twins(); !twins.empty())
        json["twins"] = text::encode(twins);
    json["secret"] = entryJson(deal.round.secret());
    Json& moves = json["moves"] = Json::array();
    for (const Turn& turn : deal.round.turns())
        moves.push_back(moveJson(turn.move));
    return json;
}

std::optional<Deal> readDeal(const Fields& fields, std::string idIfNone, const ModeBook& modes) {
    std::string mode = "solo";
    fields.read("mode", mode);
    // An unknown mode comes from a later release, so the round is left for that release.
    if (!modes.readers.contains(mode))
        return std::nullopt;
    fields.require({"rules", "keys", "secret", "moves"});
    std::string keys;
    std::string twins;
    fields.read("keys", keys);
    fields.read("twins", twins);
    const auto secret = readEntry(fields.object("secret"));
    std::u32string letters = text::decode(keys);
    std::erase_if(letters, std::not_fn(text::isLetter));
    if (!secret || letters.empty())
        return std::nullopt;

    Deal deal{std::move(idIfNone),
              readSource(fields, "list"),
              "",
              "",
              modes.readers.at(mode)(fields),
              Round(readRules(fields.object("rules"), std::string(classicRules)),
                    Alphabet(letters, text::decode(twins)), *secret)};
    fields.read("id", deal.id);
    fields.read("read_as", deal.reading.shape, shapeNames);
    fields.read("encoding", deal.reading.encoding);
    std::string columns;
    fields.read("columns", columns);
    for (const std::string_view role : text::split(columns, ','))
        if (const auto known = columnRoleNames.find(role))
            deal.reading.columns.push_back(*known);
    fields.read("set_aside", deal.setAside);
    fields.read("recorded", deal.recorded);
    fields.read("list_name", deal.listName);
    fields.read("language", deal.language);
    deal.reading.language = deal.language;
    fields.forEach("moves", [&](const Fields& item) {
        if (const auto move = readMove(item); !move || isRefusal(deal.round.play(*move)))
            item.fault("move", tr("\"{key}\" cannot be played"));
    });
    return deal;
}

} // namespace hangman
