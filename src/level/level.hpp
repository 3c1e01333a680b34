#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "level/brain.hpp"
#include "level/stats.hpp"
#include "level/terrain.hpp"

namespace nightjar {

constexpr float operative_radius = 0.3F;

struct OperativeType {
    /// What the HUD calls them.
    std::string title;
    std::string sprite;
    OperativeStats stats;
};

struct OperativeSetup {
    std::string id;
    OperativeType type;
    Vec2 at;
    float facing = 0;
};

enum class Movement { fixed, walk, drive, fly };
constexpr std::array<std::string_view, 4> movement_names{"fixed", "walk", "drive", "fly"};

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
};

/// Done, for good, once every operative is in the area at the same time.
struct Objective {
    std::string id;
    std::string text;
    Rect area;
};

/// Advice that shows while the selected operative is in the area.
struct Hint {
    Shape area;
    std::string text;
};

/// Everything that a level file says. It does not change during play.
struct Level {
    std::string name;
    std::string briefing;
    /// Shown on a win.
    std::string debriefing;
    std::uint64_t seed = 0;
    Terrain terrain;
    std::vector<OperativeSetup> operatives;
    std::vector<EnemySetup> enemies;
    std::vector<FlockSetup> flocks;
    std::vector<Objective> objectives;
    std::vector<Hint> hints;
    std::vector<Brain> brains;
};

}  // namespace nightjar
