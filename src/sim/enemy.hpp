#pragma once

// An enemy's part of the State, in layers: senses, knowledge, memory, mind, intent and motion.

#include <algorithm>
#include <vector>

#include "core/enum.hpp"
#include "core/fields.hpp"
#include "core/index.hpp"

namespace nightjar::sim {

/// What an enemy senses in this tick.
struct Senses {
    /// The operatives in the cone who have been noticed, in increasing order.
    std::vector<int> seen;
    /// The nearest operative in the cone, noticed yet or not; or `none`.
    int glimpsed = none;
    /// The target is in range and in line of sight, though perhaps to one side of the cone.
    bool target_in_reach = false;
    bool heard = false;
    /// Another enemy's shout, or an alarm, has been heard.
    bool called = false;
    bool hurt = false;
    /// These three are true only in the tick that the enemy notices something new.
    bool sees_body = false;
    bool sees_footprints = false;
    bool sees_birds_rise = false;
    /// A flock is blocking a flyer's spotlight.
    bool blinded = false;
};

constexpr auto fields_of(const Senses* /*tag*/) {
    return std::tuple{
        Field{"seen", &Senses::seen},
        Field{"glimpsed", &Senses::glimpsed},
        Field{"target_in_reach", &Senses::target_in_reach},
        Field{"heard", &Senses::heard},
        Field{"called", &Senses::called},
        Field{"hurt", &Senses::hurt},
        Field{"sees_body", &Senses::sees_body},
        Field{"sees_footprints", &Senses::sees_footprints},
        Field{"sees_birds_rise", &Senses::sees_birds_rise},
        Field{"blinded", &Senses::blinded},
    };
}

/// What an enemy knows about the squad. Perception writes this.
struct Knowledge {
    /// Fills from 0 to 1 while an operative is in the cone. At 1 the operative is noticed.
    float awareness = 0;
    /// The operative that the enemy last saw or was told of, or `none`.
    int target = none;
    Vec2 target_at;
    Vec2 target_velocity;
    int ticks_unseen = 0;
    /// The place of the latest thing that the enemy saw, glimpsed, heard or was called to.
    Vec2 clue;
    /// The enemy's health at the last perception step, for telling when it has been hurt.
    float health = 0;

    /// The dead enemies that this one has found or been told of.
    std::vector<int> bodies;
    /// The tick at which the freshest footprint seen so far was made, or `none`.
    int freshest_footprint = none;
    /// The flock that the enemy last saw take off, or `none`.
    int flock = none;

    /// The target, if the clue is its last known place. `none` for a body or a noise.
    [[nodiscard]] int subject_of_clue() const { return clue == target_at ? target : none; }

    /// Remembers a body. Returns whether it was new.
    bool learn_of_body(int body) {
        const bool is_news = std::ranges::count(bodies, body) == 0;
        if (is_news) {
            bodies.push_back(body);
        }
        return is_news;
    }

    /// Makes an operative the target, known to be at `place` now.
    void learn_of(int operative, Vec2 place, Vec2 velocity = {}) {
        target = operative;
        clue = target_at = place;
        target_velocity = velocity;
        ticks_unseen = 0;
    }
};

constexpr auto fields_of(const Knowledge* /*tag*/) {
    return std::tuple{
        Field{"awareness", &Knowledge::awareness},
        Field{"target", &Knowledge::target},
        Field{"target_at", &Knowledge::target_at},
        Field{"target_velocity", &Knowledge::target_velocity},
        Field{"ticks_unseen", &Knowledge::ticks_unseen},
        Field{"clue", &Knowledge::clue},
        Field{"health", &Knowledge::health},
        Field{"bodies", &Knowledge::bodies},
        Field{"freshest_footprint", &Knowledge::freshest_footprint},
        Field{"flock", &Knowledge::flock},
    };
}

/// What an enemy remembers of its own plans. Actions write this.
struct Memory {
    bool sweeping_clockwise = true;
    int waypoint = 0;
    /// Where the enemy left its routine. The leash is measured from here, and `return` goes here.
    Vec2 anchor;
    /// The place picked to wander, search or flee to in this state. Valid if `has_spot`.
    Vec2 spot;
    bool has_spot = false;
    /// The tick at which each of the brain's countdowns ends, or `none` before it is started.
    std::vector<int> countdowns;
    Random random;
};

constexpr auto fields_of(const Memory* /*tag*/) {
    return std::tuple{
        Field{"sweeping_clockwise", &Memory::sweeping_clockwise},
        Field{"waypoint", &Memory::waypoint},
        Field{"anchor", &Memory::anchor},
        Field{"spot", &Memory::spot},
        Field{"has_spot", &Memory::has_spot},
        Field{"countdowns", &Memory::countdowns},
        Field{"random", &Memory::random},
    };
}

/// An enemy's position in its brain's state machine.
struct Mind {
    int state = 0;
    /// Zero in the tick that the state is entered, and `none` before the brain has started.
    int ticks_in_state = 0;
    /// From 0 to 1, drawn on entering the state, so that a decision can use chance and stay pure.
    float roll = 0;
};

constexpr auto fields_of(const Mind* /*tag*/) {
    return std::tuple{
        Field{"state", &Mind::state},
        Field{"ticks_in_state", &Mind::ticks_in_state},
        Field{"roll", &Mind::roll},
    };
}

/// What an enemy's brain asked for in this tick.
struct Intent {
    /// Degrees to turn clockwise, limited by the turn rate. Ignored while travelling.
    float turn = 0;
    Vec2 goal;
    /// Metres a second towards `goal`. Zero to stay put.
    float speed = 0;
    /// Whether to keep track of the target even outside the cone.
    bool lock = false;
    bool fire = false;
    /// How many metres a shout should carry. Zero for no shout.
    float call_radius = 0;
    bool alarm = false;
};

constexpr auto fields_of(const Intent* /*tag*/) {
    return std::tuple{
        Field{"turn", &Intent::turn},   Field{"goal", &Intent::goal},
        Field{"speed", &Intent::speed}, Field{"lock", &Intent::lock},
        Field{"fire", &Intent::fire},   Field{"call_radius", &Intent::call_radius},
        Field{"alarm", &Intent::alarm},
    };
}

/// An enemy's progress along the path to its goal. Reset on each change of state.
struct Journey {
    Vec2 goal;
    /// The corners still ahead. The last is never removed: the reachable point nearest the goal.
    std::vector<Vec2> path;
    bool arrived = false;
    /// How long the enemy has had nowhere to go, and the way that it faced when it stopped.
    int resting_ticks = 0;
    float resting_heading = 0;
};

constexpr auto fields_of(const Journey* /*tag*/) {
    return std::tuple{
        Field{"goal", &Journey::goal},
        Field{"path", &Journey::path},
        Field{"arrived", &Journey::arrived},
        Field{"resting_ticks", &Journey::resting_ticks},
        Field{"resting_heading", &Journey::resting_heading},
    };
}

struct Motion {
    Vec2 velocity;
    /// The distance covered so far, which times the walk cycle.
    float metres_moved = 0;
    /// For detecting jams: where the enemy last made headway, and how far it has tried to go since.
    Vec2 milestone;
    float metres_tried = 0;
    /// While this counts down, the enemy slips past other enemies, which clears any jam.
    int squeezing_ticks = 0;
    /// A car's speed along its length, its steering from -1 (left) to 1, and its gear.
    float speed = 0;
    float wheel = 0;
    bool reversing = false;
    int ticks_in_gear = 0;
};

constexpr auto fields_of(const Motion* /*tag*/) {
    return std::tuple{
        Field{"velocity", &Motion::velocity},
        Field{"metres_moved", &Motion::metres_moved},
        Field{"milestone", &Motion::milestone},
        Field{"metres_tried", &Motion::metres_tried},
        Field{"squeezing_ticks", &Motion::squeezing_ticks},
        Field{"speed", &Motion::speed},
        Field{"wheel", &Motion::wheel},
        Field{"reversing", &Motion::reversing},
        Field{"ticks_in_gear", &Motion::ticks_in_gear},
    };
}

enum class Duty {
    active,
    unpowered,
    /// Waiting indoors until an alarm calls the enemy out.
    reserve,
};
constexpr auto duty_names = enum_names<Duty>;

/// Where a dead enemy's body is.
enum class Remains { lying, carried, hidden };

struct Enemy {
    Vec2 at;
    float facing = 0;
    float health = 0;
    Senses senses;
    Knowledge knowledge;
    Memory memory;
    Mind mind;
    Intent intent;
    Journey journey;
    Motion motion;
    Duty duty = Duty::active;
    Remains remains = Remains::lying;

    [[nodiscard]] bool alive() const { return health > 0; }
    /// Whether the enemy is alive and outdoors, so that it is solid and can be hurt.
    [[nodiscard]] bool is_present() const { return alive() && duty != Duty::reserve; }
    /// Whether the enemy senses, thinks and moves.
    [[nodiscard]] bool is_active() const { return alive() && duty == Duty::active; }
    [[nodiscard]] bool is_travelling() const { return intent.speed > 0 && !journey.arrived; }
};

constexpr auto fields_of(const Enemy* /*tag*/) {
    return std::tuple{
        Field{"at", &Enemy::at},
        Field{"facing", &Enemy::facing},
        Field{"health", &Enemy::health},
        Field{"senses", &Enemy::senses},
        Field{"knowledge", &Enemy::knowledge},
        Field{"memory", &Enemy::memory},
        Field{"mind", &Enemy::mind},
        Field{"intent", &Enemy::intent},
        Field{"journey", &Enemy::journey},
        Field{"motion", &Enemy::motion},
        Field{"duty", &Enemy::duty},
        Field{"remains", &Enemy::remains},
    };
}

}  // namespace nightjar::sim
