#pragma once

// The vocabulary of brains. The two tables drive loading, validation and the manual, so a new
// action or decision is one function and one row.

#include <limits>
#include <span>
#include <string_view>
#include <vector>

#include "core/ticks.hpp"
#include "sim/paths.hpp"
#include "sim/world.hpp"

namespace nightjar::sim {

struct Parameter {
    enum class Kind {
        number,     ///< A number, or the name of one of the enemy's stats.
        sound,      ///< The name of a file in `assets/sounds/`.
        countdown,  ///< Any word. The same word means the same timer throughout a brain.
    };

    std::string_view name;
    Kind kind = Kind::number;
    /// The default argument: a number, a stat or a word. Empty if the brain must give one.
    std::string_view fallback = {};
};

/// The read-only view of one enemy that a decision is given.
struct DecisionContext {
    const Mission& mission;
    const State& state;
    int index;
    const level::Call& call;

    [[nodiscard]] const Enemy& self() const { return state.enemies[index]; }
    [[nodiscard]] const level::EnemySetup& setup() const { return mission.level.enemies[index]; }
    [[nodiscard]] const level::EnemyStats& stats() const { return mission.stats_of(index); }

    [[nodiscard]] WorldGeometry geometry() const { return geometry_of(mission, state); }

    [[nodiscard]] float number(int parameter) const {
        const level::Argument& argument = call.arguments[parameter];
        return argument.stat == none ? argument.number
                                     : stats().*level::enemy_stat_table()[argument.stat].member;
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

/// While the enemy rests, holds a heading for `seconds_held`, then swings to either side of it.
void glance_about(const ActionContext& agent, float heading, float degrees, float seconds_held = 0);

struct ActionRow {
    std::string_view name;
    std::string_view meaning;
    std::vector<Parameter> parameters;
    void (*run)(const ActionContext&);
    /// Whether the action is meant to run once, as on entering a state, and not in every tick.
    bool is_one_off = false;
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
};

std::span<const ActionRow> action_table();
std::span<const DecisionRow> decision_table();

}  // namespace nightjar::sim
