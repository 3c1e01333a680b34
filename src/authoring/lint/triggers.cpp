// Triggers that can never fire, and absent enemies that never come.

#include <fmt/format.h>

#include "authoring/lint/lint.hpp"
#include "formats/keys/level_keys.hpp"
#include "json/text.hpp"
#include "sim/ai/catalogue.hpp"
#include "sim/things/alarm.hpp"

namespace nightjar::authoring {
namespace {

/// A chain of triggers that runs backwards through the list takes one round for each link.
constexpr int most_rounds_of_firing = 100;

/// Whether doing an objective wins the mission, because every other that is required comes first.
bool ends_the_mission(const level::Level& level, int objective) {
    std::vector<bool> is_done(level.objectives.size());
    is_done[objective] = true;
    bool has_required = false;
    for (int index = count_of(level.objectives) - 1; index >= 0; --index) {
        const level::Objective& one = level.objectives[index];
        if (!is_done[index] && !one.is_optional) {
            return false;
        }
        for (const int earlier : one.after) {
            is_done[earlier] = is_done[earlier] || is_done[index];
        }
        has_required = has_required || !one.is_optional;
    }
    return has_required;
}

/// What could ever happen in a level. It takes anything for possible unless it surely is not.
class Possibilities {
public:
    explicit Possibilities(const level::Level& level)
        : level_(level), can_fire_(level.triggers.size()), is_spawned_(level.enemies.size()) {
        for (int round = 0; round < most_rounds_of_firing && !is_complete_; ++round) {
            is_complete_ = true;
            for (int index = 0; index < count_of(level.triggers); ++index) {
                if (!can_fire_[index] && why_never(level.triggers[index].condition).empty()) {
                    add_firing(index);
                    is_complete_ = false;
                }
            }
        }
    }

    [[nodiscard]] bool is_complete() const { return is_complete_; }

    [[nodiscard]] bool can_appear(int enemy) const {
        const level::EnemySetup& setup = level_.enemies[enemy];
        return !setup.starts_absent || is_spawned_[enemy] ||
               (setup.leader != none && is_spawned_[setup.leader]);
    }

    /// Why a condition can never hold. Empty if it may.
    [[nodiscard]] std::string why_never(const level::Condition& condition) const {
        using Kind = level::Condition::Kind;
        if (condition.kind == Kind::decision || condition.kind == Kind::negation) {
            return condition.kind == Kind::decision ? why_never(condition.decision) : "";
        }
        std::string why = condition.kind == Kind::any ? R"(its "any" is empty)" : "";
        for (const level::Condition& part : condition.parts) {
            why = why_never(part);
            if (why.empty() == (condition.kind == Kind::any)) {
                break;
            }
        }
        return why;
    }

private:
    void add_firing(int trigger) {
        can_fire_[trigger] = true;
        for (const level::Call& call : level_.triggers[trigger].actions) {
            if (sim::action_table()[call.row].name == "spawn") {
                for (const level::Target enemy : call.arguments[0].targets) {
                    is_spawned_[enemy.index] = true;
                }
            }
        }
    }

    [[nodiscard]] std::string why_never(const level::Call& call) const {
        const std::string_view name = sim::decision_table()[call.row].name;
        const level::Argument& first = call.arguments.front();
        for (const level::Argument& argument : call.arguments) {
            if (const level::Target who = argument.target();
                who.is_enemy() && !can_appear(who.index)) {
                return fmt::format(R"(nothing spawns "{}" before it)",
                                   json::excerpt(id_of(level_, who)));
            }
        }
        if (name == "fired" && !can_fire_[first.indices.front()]) {
            return fmt::format(R"(it waits for "{}", which never fires before it)",
                               json::excerpt(first.names.front()));
        }
        if (name == "objective_done" && ends_the_mission(level_, first.indices.front())) {
            return fmt::format(
                R"(the mission is won as soon as "{}" is done, so add an objective after that)",
                json::excerpt(level_.objectives[first.indices.front()].id));
        }
        if (name == "in_area" && !overlap(first.area->bounds, level_.terrain.bounds())) {
            return "its area is wholly outside the map";
        }
        if (name == "alarm_rings" && !sim::has_alarms(level_)) {
            return R"(there is no alarm among the "things")";
        }
        return name == "seen" && level_.enemies.empty() ? "there is no enemy to see anyone" : "";
    }

    const level::Level& level_;
    std::vector<bool> can_fire_;
    std::vector<bool> is_spawned_;
    bool is_complete_ = false;
};

}  // namespace

void lint_triggers(json::Value root, const sim::Mission& mission) {
    const level::Level& level = mission.level;
    if (level.format < formats::format_with_scripts) {
        return;
    }
    const Possibilities possible(level);
    if (!possible.is_complete()) {
        return;
    }
    const std::vector<json::Value> triggers = items_under(root, "triggers");
    for (int index = 0; index < count_of(triggers); ++index) {
        if (const std::string why = possible.why_never(level.triggers[index].condition);
            !why.empty()) {
            triggers[index].warn("this trigger can never fire: " + why);
        }
    }
    const std::vector<json::Value> enemies = items_under(root, "enemies");
    for (int index = 0; index < count_of(enemies); ++index) {
        if (!possible.can_appear(index)) {
            enemies[index].peek("absent").warn(fmt::format(
                R"(nothing spawns "{0}"; add {{"do": "spawn", "target": "{0}"}} to a trigger that can fire)",
                json::excerpt(level.enemies[index].id)));
        }
    }
}

}  // namespace nightjar::authoring
