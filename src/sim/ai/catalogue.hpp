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

namespace nightjar {

struct Parameter {
    enum class Kind {
        number,     ///< A number, or the name of one of the enemy's stats.
        sound,      ///< The name of a file in `assets/sounds/`.
        countdown,  ///< Any word. The same word means the same timer throughout a brain.
    };

    std::string_view name;
    Kind kind = Kind::number;
    /// Used when the brain gives none: a number, a stat or a word. Empty if one must be given.
    std::string_view fallback = {};
};

/// One enemy as a decision sees it: nothing can be changed.
struct Situation {
    const Mission& mission;
    const State& state;
    int index;
    const Call& call;

    [[nodiscard]] const Enemy& self() const { return state.enemies[index]; }
    [[nodiscard]] const EnemySetup& setup() const { return mission.level.enemies[index]; }
    [[nodiscard]] const EnemyStats& stats() const { return mission.stats_of(index); }

    [[nodiscard]] Layout layout() const { return layout_of(mission, state); }

    [[nodiscard]] float number(int parameter) const {
        const Argument& argument = call.arguments[parameter];
        return argument.stat == none ? argument.number
                                     : stats().*enemy_stat_table()[argument.stat].member;
    }

    [[nodiscard]] const std::string& word(int parameter) const {
        return call.arguments[parameter].word;
    }

    [[nodiscard]] int countdown(int parameter) const { return call.arguments[parameter].countdown; }

    /// Whether it got to a goal, or as near as it can, at least this long ago.
    [[nodiscard]] bool has_rested_at(Vec2 goal, float seconds) const {
        const Journey& journey = self().journey;
        return journey.arrived && journey.goal == goal &&
               journey.resting_ticks >= to_ticks(seconds);
    }

    /// The way that it would go towards a place. It is never empty.
    [[nodiscard]] Path path_to(Vec2 place) const {
        return enemy_path(mission, state.clearings, index, self().at, place);
    }
};

/// One enemy as an action sees it: only its own memory and intent can be changed.
struct Agent : Situation {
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

    void play_sound(const std::string& name) const {
        events.push_back({state.tick, SoundPlayed{Target::enemy(index), name, self().at}});
    }
};

/// Swings either side of a heading for as long as the enemy rests, after first holding it a while.
void glance_about(const Agent& agent, float heading, float degrees, float seconds_held = 0);

struct ActionRow {
    std::string_view name;
    std::string_view meaning;
    std::vector<Parameter> parameters;
    void (*run)(const Agent&);
    /// It is meant for a moment, such as entering a state. Any other has to run in every tick.
    bool is_one_off = false;
};

/// From `ticks_left`, for a timer that is not running.
constexpr int not_counting = std::numeric_limits<int>::max();

struct DecisionRow {
    std::string_view name;
    std::string_view meaning;
    std::vector<Parameter> parameters;
    bool (*holds)(const Situation&);
    /// For a decision that just waits: the ticks until it holds, which the HUD counts down.
    int (*ticks_left)(const Situation&) = nullptr;
};

std::span<const ActionRow> action_table();
std::span<const DecisionRow> decision_table();

}  // namespace nightjar
