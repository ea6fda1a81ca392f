#include "views/Figure.hpp"

#include "storage/Json.hpp"

#include <sstream>

namespace hangman::views {
namespace {

using ui::Vec;

constexpr Names<Mood, 5> moodNames{{"calm", "uneasy", "worried", "lost", "won"}};

void appendCurve(std::vector<Vec>& line, const std::vector<Vec>& controls) {
    float length = 0;
    for (std::size_t i = 1; i < controls.size(); ++i)
        length += (controls[i] - controls[i - 1]).length();
    const int segments = controls.size() == 2 ? 1 : std::clamp(static_cast<int>(length / 8), 6, 16);
    for (int segment = 1; segment <= segments; ++segment) {
        std::vector<Vec> points = controls;
        for (; points.size() > 1; points.pop_back())
            for (std::size_t i = 0; i + 1 < points.size(); ++i)
                points[i] = mix(points[i], points[i + 1], ui::toFloat(segment) / ui::toFloat(segments));
        line.push_back(points.front());
    }
}

std::vector<Vec> ellipseLine(Vec centre, Vec radii) {
    const int segments = std::clamp(static_cast<int>(std::max(radii.x, radii.y)) + 10, 12, 56);
    std::vector<Vec> line;
    for (int i = 0; i <= segments; ++i) {
        const Vec way = ui::direction(2 * ui::pi * ui::toFloat(i) / ui::toFloat(segments) - ui::pi / 2);
        line.push_back(centre + Vec{-way.x * radii.x, way.y * radii.y});
    }
    return line;
}

Vec readPair(const Json& json, const char* key, Vec fallback) {
    return json.contains(key) ? Vec{json[key].at(0).get<float>(), json[key].at(1).get<float>()} : fallback;
}

Paint readPaint(const Json& json, const char* key, const Paint& inherited) {
    if (!json.contains(key))
        return inherited;
    const auto name = json[key].get<std::string>();
    if (const auto ink = ui::inkNames.find(name))
        return *ink;
    if (const auto colour = ui::parseColour(name))
        return *colour;
    if (name != "none")
        throw Error(tr("“{name}” is not a colour", {{"name", name}}));
    return {};
}

std::optional<Motion> readMotion(const Json& part, const char* key) {
    if (!part.contains(key))
        return std::nullopt;
    const Json& json = part[key];
    return Motion{readPair(json, "move", {}),    readPair(json, "scale", {1, 1}), json.value("turn", 0.0F),
                  json.value("opacity", 1.0F),   json.value("hop", 0.0F),         json.value("sway", 0.0F),
                  readPair(json, "span", {0, 1})};
}

std::optional<WornOn> readSlot(const Json& json, const char* key) {
    constexpr Names<WornOn, 3> names{{"neck", "eyes", "hat"}};
    return names.find(json.value(key, ""));
}

Part readPart(const Json& json, const Part& parent) {
    Part part{.lines = parsePath(json.value("path", "")),
              .stroke = readPaint(json, "stroke", parent.stroke),
              .fill = readPaint(json, "fill", parent.fill),
              .width = json.value("width", parent.width),
              .step = json.value("step", 0),
              .minLives = json.value("min_lives", 0),
              .pivot = readPair(json, "pivot", parent.pivot),
              .leave = readMotion(json, "leave"),
              .gradual = readMotion(json, "gradual"),
              .won = readMotion(json, "won"),
              .lost = readMotion(json, "lost"),
              .replacedBy = readSlot(json, "replaced_by"),
              .backdrop = json.value("backdrop", false)};
    if (json.contains("head")) {
        const auto numbers = json["head"].get<std::array<float, 3>>();
        part.head = {{numbers[0], numbers[1]}, numbers[2]};
    }
    if (json.contains("ellipse")) {
        const auto numbers = json["ellipse"].get<std::array<float, 4>>();
        part.lines.push_back(ellipseLine({numbers[0], numbers[1]}, {numbers[2], numbers[3]}));
    }
    for (const std::string& name : json.value("moods", std::vector<std::string>{})) {
        if (!moodNames.find(name))
            throw Error(tr("“{name}” is not a mood", {{"name", name}}));
        part.moods.push_back(*moodNames.find(name));
    }
    if (json.contains("parts"))
        for (const Json& child : json["parts"])
            part.parts.push_back(readPart(child, part));
    return part;
}

} // namespace

std::vector<std::vector<Vec>> parsePath(std::string_view data) {
    std::vector<std::vector<Vec>> lines;
    std::istringstream in{std::string(data)};
    for (char command = 0; in >> command;) {
        const std::size_t pointCount = command == 'M' ? 1 : std::string_view("ZLQC").find(command);
        if (command == 'M')
            lines.emplace_back();
        if (pointCount == std::string_view::npos || lines.empty())
            throw Error(tr("a path must start with M and use only M, L, Q, C and Z"));
        std::vector<Vec>& line = lines.back();
        std::vector<Vec> controls(pointCount);
        for (Vec& point : controls)
            if (!(in >> point.x >> point.y))
                throw Error(tr("a path lacks a number"));
        if (command == 'Z')
            controls = {line.front()};
        controls.insert(controls.begin(), line.empty() ? controls.front() : line.back());
        appendCurve(line, controls);
    }
    return lines;
}

void Dress::add(const Figure& prize) {
    (prize.slot ? worn[*prize.slot] : scene) = &prize;
}

Figure loadFigure(const Path& file) {
    const Json json = readJsonFile(file);
    try {
        const Vec size = readPair(json, "size", Figure().size);
        return {json.value("title", pathText(file.stem())),
                readPart(json, Part{.width = 4}),
                {std::max(size.x, 1.0F), std::max(size.y, 1.0F)},
                readSlot(json, "slot")};
    } catch (const Error& error) {
        throw unusable(file, error.reason());
    } catch (const Json::exception& error) {
        throw unusable(file, verbatim(error.what()));
    }
}

} // namespace hangman::views
