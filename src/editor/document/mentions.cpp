#include "editor/document/mentions.hpp"

#include "core/text.hpp"

namespace nightjar::editor {
namespace {

/// The loader's own rule needs a level that loads, which one being edited may not. A test holds the
/// two alike.
bool suits_parameter(const LevelSnapshot& level, const PieceInfo& info, ParameterKind kind) {
    using formats::Vocabulary;
    const std::string_view list = info.piece.list;
    const bool is_enemy = list == "enemies";
    const bool is_person = is_enemy || list == "operatives";
    const std::string thing = list == "things" ? info.subtype : "";
    const json::Value keys = info.value;
    switch (kind) {
        case ParameterKind::objective:
            return list == "objectives";
        case ParameterKind::trigger:
            return list == "triggers";
        case ParameterKind::place:
        case ParameterKind::area:
            return list == "places";
        case ParameterKind::spot:
            return list == "places" || info.is_among(Vocabulary::targets);
        case ParameterKind::alarm:
            return thing == "alarm";
        case ParameterKind::enemy:
            return list == "enemies";
        case ParameterKind::person:
            return is_person;
        case ParameterKind::mover:
            return is_person || info.is_rigid;
        case ParameterKind::removable:
            return info.is_among(Vocabulary::targets) && list != "operatives" && thing != "hideout";
        case ParameterKind::absent_enemies:
            return is_enemy && keys.peek("absent").flag();
        case ParameterKind::mobile_enemies:
            return is_enemy &&
                   formats::read_named(keys.peek("type"), "", level.library().units).movement !=
                       level::Movement::fixed;
        case ParameterKind::switches:
            return list == "lamps" || thing == "power_source" || thing == "alarm" ||
                   (thing == "door" && !keys.peek("circuit"));
        case ParameterKind::locked_doors:
            return thing == "door" && keys.peek("locked").flag(static_cast<bool>(keys.peek("key")));
        default:
            return false;
    }
}

FullName name_meant(const LevelSnapshot& level, ParameterKind kind, const std::string& name) {
    if (kind == ParameterKind::objective || kind == ParameterKind::trigger) {
        return {kind == ParameterKind::trigger ? IdSpace::triggers : IdSpace::objectives, name};
    }
    // A gate and its circuit often share a name, and the loader tries the piece first.
    const PieceInfo* piece = level.with_id(name, IdSpace::pieces);
    if (kind == ParameterKind::switches &&
        (piece == nullptr || !suits_parameter(level, *piece, kind))) {
        return {IdSpace::circuits, lower_case(name)};
    }
    return {IdSpace::pieces, name};
}

/// Each string in a value that holds one or a list of them, with its path.
std::vector<std::pair<std::string, JsonPath>> names_at(json::Value value, const JsonPath& path) {
    std::vector<std::pair<std::string, JsonPath>> names;
    if (value.is_text()) {
        names.emplace_back(value.text(), path);
    }
    const std::vector<json::Value> items = value.peek_items();
    for (int index = 0; index < count_of(items); ++index) {
        if (items[index].is_text()) {
            names.emplace_back(items[index].text(), path / index);
        }
    }
    return names;
}

void add_script_mentions(const LevelSnapshot& level, const std::vector<ScriptCall>& calls,
                         std::vector<Mention>& mentions) {
    for (const ScriptCall& call : calls) {
        for (const sim::Parameter& parameter : call.parameters) {
            const json::Value names =
                takes_names(parameter.kind) ? call.argument(parameter) : json::Value();
            for (const auto& [name, path] : names_at(names, call.path_of(parameter))) {
                mentions.push_back(
                    {name_meant(level, parameter.kind, name), path, call, &parameter});
            }
        }
    }
}

}  // namespace

bool takes_names(ParameterKind kind) {
    using enum ParameterKind;
    return std::ranges::count(std::array{number, sound, countdown, text, flag, route, route_mode},
                              kind) == 0;
}

std::vector<Mention> mentions_in(const LevelSnapshot& level, std::string_view list,
                                 json::Value piece) {
    std::vector<Mention> mentions;
    for (const formats::KeyRow& row : keys_of(list)) {
        if (row.kind != formats::KeyKind::id && row.kind != formats::KeyKind::ids) {
            continue;
        }
        const IdSpace space = row.vocabulary == formats::Vocabulary::objectives
                                  ? IdSpace::objectives
                                  : IdSpace::pieces;
        for (const auto& [name, path] : names_at(piece.peek(row.name), JsonPath{} / row.name)) {
            mentions.push_back({{space, name}, path});
        }
    }
    if (list == "triggers" || list.empty()) {
        add_script_mentions(level, list.empty() ? calls_in_brains(piece) : calls_in_trigger(piece),
                            mentions);
    }
    return mentions;
}

std::vector<std::string> choices_for(const LevelSnapshot& level, ParameterKind kind) {
    std::vector<std::string> choices;
    for (const auto& [piece, info] : level.pieces()) {
        if (!info.id.empty() && suits_parameter(level, info, kind)) {
            choices.push_back(info.id);
        }
    }
    if (kind == ParameterKind::switches) {
        for (std::string& circuit : level.choices_for({.kind = formats::KeyKind::circuit})) {
            if (std::ranges::count(choices, circuit) == 0) {
                choices.push_back(std::move(circuit));
            }
        }
    }
    return choices;
}

}  // namespace nightjar::editor
