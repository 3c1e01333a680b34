#include "authoring/reference.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "formats/keys/level_keys.hpp"
#include "sim/ai/catalogue.hpp"

namespace nightjar {
namespace {

std::string heading(std::string_view page) {
    return fmt::format("## Reference\n\n`nightjar reference {}` prints this section.\n", page);
}

template <class Row>
std::string catalogue_section(std::string_view title, std::span<const Row> table) {
    std::string text = fmt::format(
        "\n### {}\n\n| Name | Parameters (default) | Meaning |\n|---|---|---|\n", title);
    for (const Row& row : table) {
        std::vector<std::string> parameters;
        parameters.reserve(row.parameters.size());
        for (const Parameter& parameter : row.parameters) {
            parameters.push_back(
                parameter.fallback.empty()
                    ? fmt::format("`{}`", parameter.name)
                    : fmt::format("`{}` ({})", parameter.name, parameter.fallback));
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

std::string enemy_defaults(const AssetDatabase& library) {
    std::string text =
        fmt::format("\n### Stats of each type\n\n| Name | Default | `{}` |\n|---|---|",
                    fmt::join(names_of(library.units), "` | `"));
    for (std::size_t column = 0; column < library.units.size(); ++column) {
        text += "---|";
    }
    for (const StatRow<EnemyStats>& row : enemy_stat_table()) {
        text += fmt::format("\n| `{}` | {} |", row.name, EnemyStats{}.*row.member);
        for (const Named<EnemyType>& unit : library.units) {
            text += fmt::format(" {} |", unit.value.stats.*row.member);
        }
    }
    return text + "\n";
}

/// Such as `0.5 to 50`, `[x, y]` or `low, fence`.
std::string value_text(const KeyRow& row) {
    constexpr std::size_t most_choices_shown = 8;
    if (row.kind == KeyKind::number || row.kind == KeyKind::whole) {
        return row.range.lowest == row.range.highest
                   ? fmt::format("{}", row.range.lowest)
                   : fmt::format("{} to {}", row.range.lowest, row.range.highest);
    }
    if (const auto parts = parts_of(row); !parts.empty()) {
        return fmt::format("{}`[{}]`", row.kind == KeyKind::points ? "List of " : "",
                           fmt::join(names_of(parts), ", "));
    }
    if (!row.choices.empty() && row.choices.size() <= most_choices_shown) {
        return fmt::format("`{}`", fmt::join(row.choices, "`, `"));
    }
    if (row.holds_objects()) {
        std::string name(row.object_name);
        std::ranges::replace(name, '_', ' ');
        return (row.kind == KeyKind::object ? "Object: " : "Each: ") + name;
    }
    const std::map<KeyKind, std::string> names{{KeyKind::flag, "`true`, `false`"},
                                               {KeyKind::color, "Colour"},
                                               {KeyKind::word, "[Name](#names)"},
                                               {KeyKind::words, "List of [names](#names)"},
                                               {KeyKind::id, "Id"},
                                               {KeyKind::ids, "Id, or list of ids"}};
    return names.contains(row.kind) ? names.at(row.kind) : "Text";
}

std::string keys_section(std::string_view object, const KeyRows& rows) {
    std::string text = fmt::format(
        "\n### Keys of {}\n\n| Key | Value | Default | Meaning |\n|---|---|---|---|\n", object);
    for (const KeyRow& row : rows) {
        const std::string fallback = row.fallback.empty() ? "" : "`" + row.fallback + "`";
        text += fmt::format("| `{}` | {} | {} | {}", row.name, value_text(row),
                            row.is_required ? "Required" : fallback, row.meaning);
        if (!row.only_for.empty()) {
            text += fmt::format(" For: `{}`.", fmt::join(row.only_for, "`, `"));
        }
        text += row.only_with.empty() ? "" : fmt::format(" Only with `{}`.", row.only_with);
        text += row.not_with.empty() ? " |\n" : fmt::format(" Not with `{}`. |\n", row.not_with);
    }
    return text;
}

/// A section for the level, one for shapes, and one for each other kind of object in it.
std::string level_keys_sections() {
    const KeyRows& shape = row_named(level_keys(), "bushes")->members;
    std::string text = keys_section("a level", level_keys()) + keys_section("a shape", shape);
    for (const KeyRow& list : level_keys()) {
        KeyRows rows = list.members;
        const bool is_shaped = row_named(rows, "polygon") != nullptr;
        std::erase_if(rows,
                      [&](const KeyRow& row) { return is_shaped && row_named(shape, row.name); });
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

std::string brain_reference(const AssetDatabase& library) {
    return heading("brains") + catalogue_section("Actions", action_table()) +
           catalogue_section("Decisions", decision_table()) +
           stats_section("Enemy stats", enemy_stat_table()) + enemy_defaults(library) +
           std::string(names_header) + names_row("Brains", names_of(library.brains)) +
           names_row("Sprites", library.sprites) + names_row("Icons", library.icons) +
           names_row("Sounds", library.sounds);
}

std::string level_reference(const AssetDatabase& library) {
    return heading("levels") + level_keys_sections() + std::string(names_header) +
           names_row("Settings", setting_names) + names_row("Weather", weather_names) +
           names_row("Wall styles", wall_style_names) + names_row("Surfaces", surface_names) +
           names_row("Props", library.props) +
           names_row("Operative types", names_of(library.operatives)) +
           names_row("Enemy types", names_of(library.units)) +
           names_row("Abilities", ability_names) +
           names_row("Thing types", names_of(library.things)) +
           names_row("Species", names_of(library.species)) +
           stats_section("Operative stats", operative_stat_table()) +
           stats_section("Thing stats", thing_stat_table()) +
           stats_section("Bird stats", bird_stat_table());
}

}  // namespace nightjar
