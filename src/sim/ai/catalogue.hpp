#pragma once

// The vocabulary of brains and triggers. The two tables drive loading, validation and the manual,
// so a new action or decision is one function and one row.

#include <limits>
#include <span>
#include <string_view>
#include <vector>

#include "core/ticks.hpp"
#include "sim/paths.hpp"
#include "sim/world.hpp"

namespace nightjar::sim {

/// What a condition or an action is written in.
enum class Script { brain, trigger };

struct Parameter {
    enum class Kind {
        number,     ///< A number or, in a brain, the name of one of the enemy's stats.
        sound,      ///< The name of a file in `assets/sounds/`.
        countdown,  ///< Any word. The same word means the same timer throughout a brain.
        text,
        flag,
        route,
        route_mode,  ///< The mode of the route in the parameter before.
        // The rest name parts of the level.
        objective,
        trigger,
        place,
        area,  ///< A place, or else the keys of a shape beside the other parameters.
        spot,  ///< A point, a place, or where an operative, an enemy or a thing is.
        alarm,
        enemy,
        person,     ///< An operative or an enemy.
        mover,      ///< A person, or a thing that can move.
        removable,  ///< An enemy, or a thing that can be destroyed or taken.
        // These take one name, or a list.
        absent_enemies,
        mobile_enemies,
        switches,  ///< Things that can be on or off, and circuits.
        locked_doors,
    };

    /// Whether a parameter that has no default must be given.
    enum class Need {
        required,
        optional,
        /// Exactly one of the row's alternatives must be given.
        alternative,
    };

    std::string_view name;
    Kind kind = Kind::number;
    /// The default argument: a number, a stat or a word.
    std::string_view fallback = {};
    Need need = Need::required;
    bool is_only_for_triggers = false;

    [[nodiscard]] bool is_required() const { return fallback.empty() && need == Need::required; }
    [[nodiscard]] bool suits(Script script) const {
        return script == Script::trigger || !is_only_for_triggers;
    }
    [[nodiscard]] bool takes_a_list() const {
        return kind == Kind::absent_enemies || kind == Kind::mobile_enemies ||
               kind == Kind::switches || kind == Kind::locked_doors;
    }
};

/// The read-only view that a decision is given. Only one that suits triggers may have no enemy.
struct DecisionContext {
    const Mission& mission;
    const State& state;
    /// The enemy whose brain is asking, or `none` for a trigger.
    int index;
    const level::Call& call;

    [[nodiscard]] const Enemy& self() const { return state.enemies[index]; }
    [[nodiscard]] const level::EnemySetup& setup() const { return mission.level.enemies[index]; }
    [[nodiscard]] const level::EnemyStats& stats() const { return mission.stats_of(index); }

    [[nodiscard]] WorldGeometry geometry() const { return geometry_of(mission, state); }

    [[nodiscard]] const level::Argument& argument(int parameter) const {
        return call.arguments[parameter];
    }

    [[nodiscard]] float number(int parameter) const {
        const level::Argument& given = argument(parameter);
        return given.stat == none ? given.number
                                  : stats().*level::enemy_stat_table()[given.stat].member;
    }

    [[nodiscard]] const std::string& word(int parameter) const {
        return call.arguments[parameter].word;
    }

    [[nodiscard]] int countdown(int parameter) const { return call.arguments[parameter].countdown; }

    /// Whether the enemy reached `goal`, or as near as it can get, at least `seconds` ago.
    [[nodiscard]] bool has_rested_at(Vec2 goal, float seconds) const {
        const Journey& journey = self().journey;
        return journey.arrived && journey.goal == goal &&
               journey.resting_ticks >= to_ticks(seconds);
    }

    /// The path that the enemy would take towards a place. Never empty.
    [[nodiscard]] nav::Path path_to(Vec2 place) const {
        return enemy_path(mission, state.removed_obstacles, index, self().footing(), place);
    }
};

/// The view of one enemy that an action is given. Only its memory and intent can be changed.
struct ActionContext : DecisionContext {
    Memory& memory;
    Intent& intent;
    Events& events;

    void go_to(Vec2 goal, float speed) const {
        intent.goal = goal;
        intent.speed = speed;
    }

    void pick_spot(Vec2 spot) const {
        memory.spot = spot;
        memory.has_spot = true;
    }

    void face(Vec2 place) const {
        intent.turn = turn_between(self().facing, heading_of(place - self().at, self().facing));
    }

    /// The name must outlive the event, as a literal or an argument in the level does.
    void play_sound(std::string_view name) const {
        events.push_back({state.tick, SoundPlayed{level::Target::enemy(index), name, self().at}});
    }
};

/// What a trigger's action is given. It may change the whole world.
struct TriggerContext {
    const World& world;
    const level::Call& call;

    [[nodiscard]] const level::Argument& argument(int parameter) const {
        return call.arguments[parameter];
    }

    /// Where a parameter of the kind `spot` is now, if it was given.
    [[nodiscard]] std::optional<Vec2> spot(int parameter) const {
        const level::Target target = argument(parameter).target();
        return target.is_nothing() ? argument(parameter).point
                                   : place_of(world.mission, world.state, target);
    }
};

/// While the enemy rests, holds a heading for `seconds_held`, then swings to either side of it.
void glance_about(const ActionContext& agent, float heading, float degrees, float seconds_held = 0);

struct ActionRow {
    std::string_view name;
    std::string_view meaning;
    std::vector<Parameter> parameters;
    /// Null for an action that only a trigger can take.
    void (*run)(const ActionContext&);
    /// Whether the action is meant to run once, as on entering a state, and not in every tick.
    bool is_one_off = false;
    /// Null for an action that only a brain can take.
    void (*run_in_trigger)(const TriggerContext&) = nullptr;

    [[nodiscard]] bool suits(Script script) const {
        return script == Script::brain ? run != nullptr : run_in_trigger != nullptr;
    }
};

/// What `ticks_left` returns for a timer that is not running.
constexpr int not_counting = std::numeric_limits<int>::max();

struct DecisionRow {
    std::string_view name;
    std::string_view meaning;
    std::vector<Parameter> parameters;
    bool (*holds)(const DecisionContext&);
    /// For a decision that just waits: the ticks until it holds, which the HUD counts down.
    int (*ticks_left)(const DecisionContext&) = nullptr;
    /// Whether the decision can be made with no enemy to ask it of.
    bool suits_triggers = false;

    [[nodiscard]] bool suits(Script script) const {
        return script == Script::brain || suits_triggers;
    }
};

std::span<const ActionRow> action_table();
std::span<const DecisionRow> decision_table();

/// The index of the row with this name, which the table must have.
template <class Row>
int row_index(std::span<const Row> table, std::string_view name) {
    return find_index(table, [name](const Row& row) { return row.name == name; });
}

/// Whether a condition holds for an enemy or, given `none`, for a trigger.
bool holds(const Mission& mission, const State& state, int enemy,
           const level::Condition& condition);

}  // namespace nightjar::sim
