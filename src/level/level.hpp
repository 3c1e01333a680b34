#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/enum.hpp"
#include "level/abilities.hpp"
#include "level/brain.hpp"
#include "level/source.hpp"
#include "level/stats.hpp"
#include "level/story.hpp"
#include "level/terrain.hpp"
#include "level/things.hpp"

namespace nightjar {

constexpr float operative_radius = 0.3F;

struct OperativeType {
    /// What the HUD calls them.
    std::string title;
    std::string sprite;
    /// At most three, in the order of their keys.
    std::vector<Ability> abilities;
    OperativeStats stats;

    [[nodiscard]] bool has(Ability ability) const {
        return std::ranges::count(abilities, ability) > 0;
    }
};

struct OperativeSetup {
    std::string id;
    OperativeType type;
    Vec2 at;
    float facing = 0;
    /// They start tied up, and take no orders until they are freed.
    bool captive = false;
};

enum class Movement { fixed, walk, drive, fly };
constexpr auto movement_names = enum_names<Movement>;

struct EnemyType {
    /// What the HUD calls it.
    std::string title;
    std::string sprite;
    /// The sound that it loops while turning or moving. May be empty.
    std::string hum;
    /// An index into `Level::brains`.
    int brain = none;
    Movement movement = Movement::fixed;
    /// Without one, its cone is drawn as a white light.
    std::optional<Color> cone_color;
    EnemyStats stats;

    /// Machines spark and explode, where those who walk bleed and fall.
    [[nodiscard]] bool is_machine() const { return movement != Movement::walk; }

    [[nodiscard]] bool is_ground_mover() const {
        return movement == Movement::walk || movement == Movement::drive;
    }
};

/// The headings between which a turret sweeps.
struct Arc {
    float from = 0;
    /// Degrees clockwise from there to the other end.
    float span = 0;
};

struct EnemySetup {
    std::string id;
    /// Its type, with the level's overrides applied.
    EnemyType type;
    Vec2 at;
    float facing = 0;
    std::optional<Arc> arc;
    std::vector<Vec2> route;
    /// How far from `at` it wanders.
    float radius = 0;
    /// The enemy whose squad it walks in.
    int leader = none;
    /// The circuit that powers it.
    int circuit = none;
    /// The alarm that it waits indoors for, behind a door at `at`.
    int reserve_of = none;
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
    /// Of the disc that the birds start in.
    float radius = 0;
    std::vector<Vec2> route;
    bool roost = false;
    /// Its home moves to wherever an operative is sent.
    bool follows_clicks = false;
};

/// Everything that a level file says. It does not change during play.
struct Level {
    std::string name;
    std::string briefing;
    /// Shown on a win.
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
    /// Their names.
    std::vector<std::string> circuits;
    std::vector<Objective> objectives;
    std::vector<Hint> hints;
    std::vector<Trigger> triggers;
    std::vector<Brain> brains;
    LevelSource source;

    [[nodiscard]] const Brain& brain_of(int enemy) const {
        return brains[enemies[enemy].type.brain];
    }
};

/// Empty for no target.
std::string id_of(const Level& level, Target target);
/// As in a sentence: `the guard`, or `Heron`. Empty for no target.
std::string title_of(const Level& level, Target target);

inline bool is_machine(const Level& level, Target target) {
    return target.is_enemy() && level.enemies[target.index].type.is_machine();
}

Target target_named(const Level& level, std::string_view id);

/// Whether a circuit has power when the mission starts. `none` always has.
bool starts_powered(const Level& level, int circuit);

/// Whether a thing is open or on when the mission starts.
bool starts_on(const Level& level, const ThingSetup& thing);

}  // namespace nightjar
