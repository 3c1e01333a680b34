#include "formats/keys/value_formats.hpp"

#include <fmt/format.h>

#include "core/angle.hpp"
#include "core/text.hpp"

namespace nightjar::formats::as {
namespace {

void read_place_on_map(json::Value value, Vec2& point, LoadContext& context) {
    const level::Terrain& terrain = context.level.terrain;
    point = value.point();
    if (!contains(terrain.bounds(), point)) {
        value.error(fmt::format(
            "{} is outside the map, which runs from [0, 0] to {}; move it, or enlarge \"size\"",
            json::to_json(point), json::to_json(terrain.size)));
    }
}

void claim_id(json::Value value, UsedIds& used) {
    const std::string name = value.text();
    if (name.empty()) {
        value.error("an id cannot be empty; give it any name");
    } else if (const auto [first, is_new] = used.emplace(name, value); !is_new) {
        // Lists are not read in the order of the file.
        if (value.begin_offset() < first->second.begin_offset()) {
            std::swap(value, first->second);
        }
        value.error(fmt::format(R"(duplicate id "{}"; the first is on line {}, so rename one)",
                                json::excerpt(name), first->second.line()));
    }
}

void read_circuit(json::Value value, int& index, LoadContext& context) {
    std::vector<std::string>& circuits = context.level.circuits;
    const std::string name = value.text();
    if (value.is_text()) {
        index = find_index(circuits, [&](const std::string& one) { return same_word(one, name); });
        if (index == none) {
            index = count_of(circuits);
            circuits.push_back(name);
        }
    }
}

}  // namespace

ValueFormat<std::string> text(KeyKind kind) {
    return {
        {.kind = kind},
        [](json::Value value, std::string& target, LoadContext&) { target = value.text(target); },
        [](const std::string& usual) { return usual.empty() ? "" : json::to_json(usual); }};
}

ValueFormat<float> number(json::Range range) {
    return {{.kind = KeyKind::number, .range = range},
            [=](json::Value value, float& target, LoadContext&) {
                target = value.number(range, target);
            },
            [](float usual) { return fmt::format("{}", usual); }};
}

ValueFormat<bool> flag() {
    return {{.kind = KeyKind::flag},
            [](json::Value value, bool& target, LoadContext&) { target = value.flag(target); },
            [](bool usual) { return fmt::format("{}", usual); }};
}

ValueFormat<Color> color() {
    return {{.kind = KeyKind::color},
            [](json::Value value, Color& target, LoadContext&) { target = value.color(target); },
            color_json};
}

ValueFormat<float> heading() {
    ValueFormat<float> format = number(json::heading_range);
    format.row.meaning = "Its heading in degrees: 0 is north and 90 east.";
    format.read = [](json::Value value, float& target, LoadContext&) {
        target = wrap_heading(value.number(json::heading_range, target));
    };
    return format;
}

ValueFormat<Vec2> place() {
    return {{.kind = KeyKind::point, .meaning = "Where it is: [x, y] in metres from the top left."},
            [](json::Value value, Vec2& point, LoadContext&) { point = value.point(); }};
}

ValueFormat<Vec2> place_on_map() {
    return place().read_by(read_place_on_map);
}

ValueFormat<std::string> new_id(UsedIds LoadContext::* used) {
    return {{.meaning = "Its name, which nothing else may have.", .is_required = true},
            [=](json::Value value, std::string& name, LoadContext& context) {
                name = value.text();
                if (value.is_text()) {
                    claim_id(value, context.*used);
                }
            }};
}

ValueFormat<std::string> asset(std::string_view noun, Vocabulary vocabulary) {
    const KeyRow row{.kind = KeyKind::word, .vocabulary = vocabulary};
    return {row, [=](json::Value value, std::string& name, LoadContext& context) {
                const AssetDatabase& library = context.library;
                name = read_asset_name(value, noun, library, words_in(row, library), name);
            }};
}

ValueFormat<int> brain_name() {
    return {{.kind = KeyKind::word, .vocabulary = Vocabulary::brains},
            [](json::Value value, int& index, LoadContext& context) {
                index = value.word("brain", json::names_of(context.library.brains), index);
            }};
}

ValueFormat<int> circuit() {
    return {{.kind = KeyKind::circuit}, read_circuit};
}

ValueFormat<int> thing_id(level::ThingKind kind, Vocabulary vocabulary) {
    return {{.kind = KeyKind::id, .vocabulary = vocabulary},
            [=](json::Value value, int& index, LoadContext& context) {
                index = read_thing_id(value, kind, context.level);
            }};
}

}  // namespace nightjar::formats::as
