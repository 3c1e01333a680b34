#include "authoring/reference.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "formats/keys/object_formats.hpp"
#include "sim/ai/catalogue.hpp"

namespace nightjar::authoring {
namespace {

std::string heading(std::string_view page) {
    return fmt::format("## Reference\n\n`nightjar reference {}` prints this section.\n", page);
}

template <class Row>
std::string catalogue_section(std::string_view title, std::span<const Row> table,
                              sim::Script script) {
    std::string text = fmt::format(
        "\n### {}\n\n| Name | Parameters (default) | Meaning |\n|---|---|---|\n", title);
    for (const Row& row : table) {
        if (!row.suits(script)) {
            continue;
        }
        std::vector<std::string> parameters;
        for (const sim::Parameter& parameter : row.parameters) {
            const std::string_view usual = parameter.need == sim::Parameter::Need::required
                                               ? parameter.fallback
                                               : name_of(parameter.need);
            if (parameter.suits(script)) {
                parameters.push_back(usual.empty()
                                         ? fmt::format("`{}`", parameter.name)
                                         : fmt::format("`{}` ({})", parameter.name, usual));
            }
        }
        text +=
            fmt::format("| `{}` | {} | {} |\n", row.name, fmt::join(parameters, ", "), row.meaning);
    }
    return text;
}

std::string stats_section(std::string_view title, const auto& table) {
    std::string text =
        fmt::format("\n### {}\n\n| Name | Limits | Meaning |\n|---|---|---|\n", title);
    for (const auto& row : table) {
        text += fmt::format("| `{}` | {} to {} | {} |\n", row.name, row.lowest, row.highest,
                            row.meaning);
    }
    return text;
}

std::string enemy_defaults(const formats::AssetDatabase& library) {
    std::string text =
        fmt::format("\n### Stats of each type\n\n| Name | Default | `{}` |\n|---|---|",
                    fmt::join(json::names_of(library.units), "` | `"));
    for (std::size_t column = 0; column < library.units.size(); ++column) {
        text += "---|";
    }
    for (const level::StatRow<level::EnemyStats>& row : level::enemy_stat_table()) {
        text += fmt::format("\n| `{}` | {} |", row.name, level::EnemyStats{}.*row.member);
        for (const formats::Named<level::EnemyType>& unit : library.units) {
            text += fmt::format(" {} |", unit.value.stats.*row.member);
        }
    }
    return text + "\n";
}

/// Such as `0.5 to 50`, `[x, y]` or `low, fence`.
std::string value_text(const formats::KeyRow& row) {
    constexpr std::size_t most_choices_shown = 8;
    if (row.kind == formats::KeyKind::number || row.kind == formats::KeyKind::whole) {
        return row.range.lowest == row.range.highest
                   ? fmt::format("{}", row.range.lowest)
                   : fmt::format("{} to {}", row.range.lowest, row.range.highest);
    }
    if (const auto parts = parts_of(row); !parts.empty()) {
        return fmt::format("{}`[{}]`", row.kind == formats::KeyKind::points ? "List of " : "",
                           fmt::join(json::names_of(parts), ", "));
    }
    if (!row.choices.empty() && row.choices.size() <= most_choices_shown) {
        return fmt::format("`{}`", fmt::join(row.choices, "`, `"));
    }
    if (row.holds_objects()) {
        std::string name(row.object_name);
        std::ranges::replace(name, '_', ' ');
        return (row.kind == formats::KeyKind::object ? "Object: " : "Each: ") + name;
    }
    const std::map<formats::KeyKind, std::string> names{
        {formats::KeyKind::flag, "`true`, `false`"},
        {formats::KeyKind::color, "Colour"},
        {formats::KeyKind::word, "[Name](#names)"},
        {formats::KeyKind::words, "List of [names](#names)"},
        {formats::KeyKind::condition, "[Condition](#conditions-of-a-trigger)"},
        {formats::KeyKind::actions, "List of [actions](#actions-of-a-trigger)"},
        {formats::KeyKind::id, "Id"},
        {formats::KeyKind::ids, "Id, or list of ids"}};
    return names.contains(row.kind) ? names.at(row.kind) : "Text";
}

std::string keys_section(std::string_view object, const formats::KeyRows& rows) {
    std::string text = fmt::format(
        "\n### Keys of {}\n\n| Key | Value | Default | Meaning |\n|---|---|---|---|\n", object);
    for (const formats::KeyRow& row : rows) {
        const std::string fallback = row.fallback.empty() ? "" : "`" + row.fallback + "`";
        text += fmt::format("| `{}` | {} | {} | {}", row.name, value_text(row),
                            row.is_required ? "Required" : fallback, row.meaning);
        if (!row.only_for.empty()) {
            text += fmt::format(" For: `{}`.", fmt::join(row.only_for, "`, `"));
        }
        text += row.first_format > 1 ? fmt::format(" From format {}.", row.first_format) : "";
        text += row.only_with.empty() ? "" : fmt::format(" Only with `{}`.", row.only_with);
        text += row.not_with.empty() ? " |\n" : fmt::format(" Not with `{}`. |\n", row.not_with);
    }
    return text;
}

/// A section for the level, one for shapes, and one for each other kind of object in it.
std::string level_keys_sections() {
    const formats::KeyRows& shape = formats::row_named(formats::level_keys(), "bushes")->members;
    std::string text =
        keys_section("a level", formats::level_keys()) + keys_section("a shape", shape);
    for (const formats::KeyRow& list : formats::level_keys()) {
        formats::KeyRows rows = list.members;
        const bool is_shaped = formats::row_named(rows, "polygon") != nullptr;
        std::erase_if(rows, [&](const formats::KeyRow& row) {
            return is_shaped && formats::row_named(shape, row.name);
        });
        if (!rows.empty()) {
            text += keys_section(
                fmt::format("`{}`{}", list.name, is_shaped ? ", besides a shape" : ""), rows);
        }
    }
    return text;
}

template <class Names>
std::string names_row(std::string_view kind, const Names& names) {
    return fmt::format("| {} | `{}` |\n", kind, fmt::join(names, "`, `"));
}

constexpr std::string_view names_header = "\n### Names\n\n| Kind | Names |\n|---|---|\n";

}  // namespace

std::string brain_reference(const formats::AssetDatabase& library) {
    return heading("brains") +
           catalogue_section("Actions", sim::action_table(), sim::Script::brain) +
           catalogue_section("Decisions", sim::decision_table(), sim::Script::brain) +
           stats_section("Enemy stats", level::enemy_stat_table()) + enemy_defaults(library) +
           std::string(names_header) + names_row("Brains", json::names_of(library.brains)) +
           names_row("Sprites", library.sprites) + names_row("Icons", library.icons) +
           names_row("Sounds", library.sounds);
}

std::string level_reference(const formats::AssetDatabase& library) {
    return heading("levels") + level_keys_sections() +
           keys_section("a point of a route", formats::as::waypoints().row.members) +
           catalogue_section("Conditions of a trigger", sim::decision_table(),
                             sim::Script::trigger) +
           catalogue_section("Actions of a trigger", sim::action_table(), sim::Script::trigger) +
           std::string(names_header) + names_row("Settings", level::setting_names) +
           names_row("Weather", level::weather_names) +
           names_row("Wall styles", level::wall_style_names) +
           names_row("Surfaces", level::surface_names) + names_row("Props", library.props) +
           names_row("Operative types", json::names_of(library.operatives)) +
           names_row("Enemy types", json::names_of(library.units)) +
           names_row("Abilities", level::ability_names) +
           names_row("Thing types", json::names_of(library.things)) +
           names_row("Species", json::names_of(library.species)) +
           stats_section("Operative stats", level::operative_stat_table()) +
           stats_section("Thing stats", level::thing_stat_table()) +
           stats_section("Bird stats", level::bird_stat_table());
}

}  // namespace nightjar::authoring
