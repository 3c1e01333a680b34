#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/enum.hpp"
#include "level/abilities.hpp"
#include "level/brain.hpp"
#include "level/route.hpp"
#include "level/source.hpp"
#include "level/staging.hpp"
#include "level/stats.hpp"
#include "level/story.hpp"
#include "level/terrain.hpp"
#include "level/things.hpp"

namespace nightjar::level {

constexpr float operative_radius = 0.3F;

struct OperativeType {
    /// The operative's name on the HUD.
    std::string title;
    std::string sprite;
    /// At most `most_abilities`, in the order of their hotkeys.
    std::vector<Ability> abilities;
    OperativeStats stats;

    [[nodiscard]] bool has(Ability ability) const {
        return std::ranges::count(abilities, ability) > 0;
    }

    /// Whether a body that they move is dragged along the ground, and not carried.
    [[nodiscard]] bool drags() const { return !has(Ability::carry); }
    /// Metres a second with a body, a barrel or a crate.
    [[nodiscard]] float hauling_speed() const {
        return drags() ? stats.drag_speed : stats.carry_speed;
    }
};

struct OperativeSetup {
    std::string id;
    OperativeType type;
    Vec2 at;
    float facing = 0;
    /// A captive starts tied up, and takes no orders until freed.
    bool captive = false;
};

enum class Movement { fixed, walk, drive, fly };
constexpr auto movement_names = enum_names<Movement>;

struct EnemyType {
    /// The enemy's name on the HUD.
    std::string title;
    std::string sprite;
    /// The sound that loops while the enemy turns or moves. May be empty.
    std::string hum;
    /// An index into `Level::brains`.
    int brain = none;
    Movement movement = Movement::fixed;
    /// Without a colour, the cone is drawn as a white light.
    std::optional<Color> cone_color;
    EnemyStats stats;

    /// Machines spark and explode, whereas enemies on foot bleed and fall.
    [[nodiscard]] bool is_machine() const { return movement != Movement::walk; }

    [[nodiscard]] bool is_ground_mover() const {
        return movement == Movement::walk || movement == Movement::drive;
    }

    /// The shape of a car that is a rigid body. Any other enemy is a disc.
    [[nodiscard]] std::optional<Hull> hull() const {
        return movement == Movement::drive && stats.mass > 0
                   ? std::optional(box_hull(stats.width, stats.length))
                   : std::nullopt;
    }
};

/// The headings between which a turret sweeps.
struct Arc {
    float from = 0;
    /// Degrees clockwise from `from` to the other end.
    float span = 0;
};

struct EnemySetup {
    std::string id;
    /// The enemy's type, with the level's overrides applied.
    EnemyType type;
    Vec2 at;
    float facing = 0;
    std::optional<Arc> arc;
    Route route;
    /// The route that replaces `route` once the enemy is wary. May be empty.
    Route wary_route;
    /// How many metres from `at` the enemy wanders.
    float radius = 0;
    /// The enemy that leads this one's squad, or `none`.
    int leader = none;
    /// An enemy that this one expects to meet, or `none`. Each would miss the other.
    int partner = none;
    /// The circuit that powers the enemy, or `none`.
    int circuit = none;
    /// For a reinforcement: the alarm that calls it out of a door at `at`. Otherwise `none`.
    int reserve_of = none;
    /// Whether the enemy is off the map until a trigger spawns it.
    bool starts_absent = false;
};

struct Species {
    std::string sprite;
    std::string call;
    BirdStats stats;
};

struct FlockSetup {
    std::string id;
    Species species;
    int count = 0;
    Vec2 at;
    /// The radius of the disc that the birds start in, in metres.
    float radius = 0;
    std::vector<Vec2> route;
    bool roost = false;
    /// Whether the flock's home moves to wherever an operative is sent.
    bool follows_clicks = false;
};

/// Everything that a level file says. It does not change during play.
struct Level {
    /// The file's format, which chose the shipped definitions. No rule of play reads it.
    int format = 1;
    std::string name;
    std::string briefing;
    /// The text shown after a win.
    std::string debriefing;
    /// The end of a story, on a page after the debrief.
    std::string epilogue;
    /// A win within this time earns a badge. 0 for none.
    int par_seconds = 0;
    std::uint64_t seed = 0;
    Terrain terrain;
    std::vector<OperativeSetup> operatives;
    std::vector<EnemySetup> enemies;
    std::vector<FlockSetup> flocks;
    std::vector<ThingSetup> things;
    /// The name of each power circuit.
    std::vector<std::string> circuits;
    std::vector<Objective> objectives;
    std::vector<Hint> hints;
    /// Solutions, which show only when the player asks.
    std::vector<Hint> tips;
    std::vector<Place> places;
    std::vector<Trigger> triggers;
    /// The routes that triggers give to enemies.
    std::vector<Route> routes;
    std::vector<Brain> brains;
    Staging staging;
    /// The game's own barks and beats, for whatever `staging` leaves out. May be null.
    std::shared_ptr<const Staging> usual_staging;
    LevelSource source;

    [[nodiscard]] const Brain& brain_of(int enemy) const {
        return brains[enemies[enemy].type.brain];
    }
};

/// The target's id in the level file. Empty for no target.
std::string id_of(const Level& level, Target target);
/// The target's name in a sentence: `the guard`, or `Heron`. Empty for no target.
std::string title_of(const Level& level, Target target);

/// The folder of an operative's or an enemy's pictures. Empty for any other target.
inline std::string sprite_of(const Level& level, Target target) {
    if (target.is_enemy()) {
        return level.enemies[target.index].type.sprite;
    }
    return target.is_operative() ? level.operatives[target.index].type.sprite : "";
}

inline bool is_machine(const Level& level, Target target) {
    return target.is_enemy() && level.enemies[target.index].type.is_machine();
}

inline bool is_lamp(const Level& level, Target target) {
    return target.is_thing() && level.things[target.index].is(ThingKind::lamp);
}

/// The shape of a thing or an enemy that is a rigid body.
inline std::optional<Hull> hull_of(const Level& level, Target target) {
    return target.is_thing() ? level.things[target.index].hull()
                             : level.enemies[target.index].type.hull();
}

/// Whether any operative has an ability, captives too.
inline bool squad_has(const Level& level, Ability ability) {
    return std::ranges::any_of(
        level.operatives, [ability](const OperativeSetup& one) { return one.type.has(ability); });
}

/// Whether the target is an enemy on foot, and some operative can knock out and tie.
bool can_be_tied_up(const Level& level, Target target);

Target target_named(const Level& level, std::string_view id);
/// The same for the subject of an event, which may be a flock.
Target target_or_flock_named(const Level& level, std::string_view id);

/// Whether a circuit has power when the mission starts. True for `none`.
bool starts_powered(const Level& level, int circuit);

/// Whether a thing is open or on when the mission starts.
bool starts_on(const Level& level, const ThingSetup& thing);

}  // namespace nightjar::level
