// The differences are found by loading the level in both formats and comparing the results, so
// they allow for the level's own stats, units and brains.

#include "authoring/upgrade.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "formats/level_format.hpp"
#include "json/editing/editable_json.hpp"
#include "sim/squad/task_rules.hpp"

namespace nightjar::authoring {
namespace {

using Lines = std::vector<std::string>;

/// The ids of those that change in one way.
struct ChangedGroup {
    Lines lines;
    Lines ids;
};

void add_to_group(std::vector<ChangedGroup>& groups, const std::string& id, const Lines& lines) {
    const auto group = std::ranges::find(groups, lines, &ChangedGroup::lines);
    if (group != groups.end()) {
        group->ids.push_back(id);
    } else if (!lines.empty()) {
        groups.push_back({lines, {id}});
    }
}

/// Stats that had no value before are left out, since the brain's note or the new orders say more.
template <class Stats>
void add_changed_stats(Lines& lines, const auto& table, const Stats& before, const Stats& after) {
    Lines changes;
    for (const level::StatRow<Stats>& row : table) {
        if (before.*row.member != after.*row.member && before.*row.member != 0) {
            changes.push_back(fmt::format("{} goes from {:g} to {:g}", row.name, before.*row.member,
                                          after.*row.member));
        }
    }
    if (!changes.empty()) {
        lines.push_back(fmt::format("{}.", fmt::join(changes, "; ")));
    }
}

Lines changes_to(const level::OperativeType& before, const level::OperativeType& after) {
    Lines lines;
    json::Words gained;
    for (const level::OrderKind kind : enum_values<level::OrderKind>) {
        if (is_task(kind) && sim::is_able(after, kind) && !sim::is_able(before, kind)) {
            gained.push_back(kind == level::OrderKind::carry ? "carry (as a drag)" : name_of(kind));
        }
    }
    if (!gained.empty()) {
        lines.push_back(fmt::format("New orders: {}.", fmt::join(gained, ", ")));
    }
    add_changed_stats(lines, level::operative_stat_table(), before.stats, after.stats);
    return lines;
}

std::string shipped_text_of(const level::Level& level, const level::Brain& brain) {
    const auto found = std::ranges::find_if(level.source.definitions, [&](const auto& definition) {
        return definition.folder == "brains" && definition.name == brain.name;
    });
    return found == level.source.definitions.end() ? "" : found->text;
}

std::string change_of_brain(const level::Level& before, const level::Level& after, int enemy) {
    const level::Brain& brain = after.brain_of(enemy);
    if (!brain.is_shipped) {
        return brain.transition_count != before.brain_of(enemy).transition_count
                   ? fmt::format(R"(The brain "{}" inherits new reactions.)", brain.name)
                   : fmt::format(R"(The level's own brain "{}" gains no new reactions, unless you )"
                                 R"(make it "like" a shipped one.)",
                                 brain.name);
    }
    const std::string text = shipped_text_of(after, brain);
    return text == shipped_text_of(before, before.brain_of(enemy))
               ? ""
               : json::EditableJson(text).root().peek("note").text();
}

Lines changes_to_enemy(const level::Level& before, const level::Level& after, int enemy) {
    const level::EnemyStats& old_stats = before.enemies[enemy].type.stats;
    const level::EnemyStats& stats = after.enemies[enemy].type.stats;
    Lines lines;
    if (std::string brain = change_of_brain(before, after, enemy); !brain.empty()) {
        lines.push_back(std::move(brain));
    }
    if (stats.gun_noise > old_stats.gun_noise && stats.fire_interval > 0) {
        lines.push_back(fmt::format("Guards hear its shots from {:g} m.", stats.gun_noise));
    }
    if (stats.wariness > old_stats.wariness) {
        lines.emplace_back(after.enemies[enemy].reserve_of == none
                               ? "After an alarm or a body, its near zone is longer for good."
                               : "Once called out, it stays out, on its route or at its door.");
    }
    add_changed_stats(lines, level::enemy_stat_table(), old_stats, stats);
    return lines;
}

Lines differences_between(const level::Level& before, const level::Level& after) {
    std::vector<ChangedGroup> groups;
    for (int index = 0; index < count_of(after.operatives); ++index) {
        add_to_group(groups, after.operatives[index].id,
                     changes_to(before.operatives[index].type, after.operatives[index].type));
    }
    for (int index = 0; index < count_of(after.enemies); ++index) {
        add_to_group(groups, after.enemies[index].id, changes_to_enemy(before, after, index));
    }
    for (int index = 0; index < count_of(before.things); ++index) {
        Lines lines;
        add_changed_stats(lines, level::thing_stat_table(), before.things[index].type.stats,
                          after.things[index].type.stats);
        add_to_group(groups, after.things[index].id, lines);
    }
    if (!after.terrain.lamps.empty()) {
        add_to_group(groups, "The lamps",
                     {"Guards see a crawler in their light. They can be put out, and relit."});
    }
    Lines paragraphs;
    for (const auto& [lines, ids] : groups) {
        paragraphs.push_back(
            fmt::format("{}:\n  {}", fmt::join(ids, ", "), fmt::join(lines, "\n  ")));
    }
    return paragraphs;
}

}  // namespace

std::optional<Upgrade> upgrade_level(const json::JsonDocument& document,
                                     const formats::AssetDatabase& library) {
    files::Diagnostics& diagnostics = *document.diagnostics;
    const level::Level before = read_level(json::Value(document), library);
    if (diagnostics.error_count() > 0) {
        return std::nullopt;
    }
    if (before.format == formats::newest_level_format) {
        return Upgrade{document.source, before.format, {}};
    }
    json::EditableJson text(document.source);
    text.set({"format"}, std::to_string(formats::newest_level_format));

    files::Diagnostics faults;
    const auto upgraded = json::parse_json(text.text(), document.file, faults);
    const level::Level after = read_level(json::Value(*upgraded), library);
    if (faults.error_count() > 0) {
        diagnostics.add(
            {.file = document.file,
             .message = "it would not load in the new format: " + faults.first_message()});
        return std::nullopt;
    }
    return Upgrade{text.text(), before.format, differences_between(before, after)};
}

}  // namespace nightjar::authoring
