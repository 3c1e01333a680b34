#include "authoring/reference.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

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

template <class Stats>
std::string stats_section(std::string_view title, std::span<const StatRow<Stats>> table) {
    std::string text =
        fmt::format("\n### {}\n\n| Name | Limits | Meaning |\n|---|---|---|\n", title);
    for (const StatRow<Stats>& row : table) {
        text += fmt::format("| `{}` | {} to {} | {} |\n", row.name, row.lowest, row.highest,
                            row.meaning);
    }
    return text;
}

std::string enemy_defaults(const Library& library) {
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

template <class Names>
std::string names_row(std::string_view kind, const Names& names) {
    return fmt::format("| {} | `{}` |\n", kind, fmt::join(names, "`, `"));
}

constexpr std::string_view names_header = "\n### Names\n\n| Kind | Names |\n|---|---|\n";

}  // namespace

std::string brain_reference(const Library& library) {
    return heading("brains") + catalogue_section("Actions", action_table()) +
           catalogue_section("Decisions", decision_table()) +
           stats_section("Enemy stats", enemy_stat_table()) + enemy_defaults(library) +
           std::string(names_header) + names_row("Brains", names_of(library.brains)) +
           names_row("Sprites", library.sprites) + names_row("Icons", library.icons) +
           names_row("Sounds", library.sounds);
}

std::string level_reference(const Library& library) {
    return heading("levels") + std::string(names_header) + names_row("Settings", setting_names) +
           names_row("Weather", weather_names) + names_row("Wall styles", wall_style_names) +
           names_row("Surfaces", surface_names) + names_row("Props", library.props) +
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
