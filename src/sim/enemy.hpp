#pragma once

// An enemy's part of the State, in layers: what it senses, remembers, decides, intends and does.

#include <algorithm>
#include <vector>

#include "core/enum.hpp"
#include "core/fields.hpp"
#include "core/index.hpp"

namespace nightjar {

/// What it senses in this tick.
struct Senses {
    /// The operatives in its cone that it has noticed.
    std::vector<int> seen;
    /// The nearest operative in its cone, noticed yet or not.
    int glimpsed = none;
    /// Its target is in range and in the clear, though perhaps to one side of the cone.
    bool target_in_reach = false;
    bool heard = false;
    /// Another enemy's shout or alarm has reached it.
    bool called = false;
    bool hurt = false;
    /// Each holds only in the tick that it notices something new.
    bool sees_body = false;
    bool sees_footprints = false;
    bool sees_birds_rise = false;
    /// A flock is in the way of its spotlight.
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

/// What it remembers of the squad. Perception writes this.
struct Knowledge {
    /// Fills from 0 to 1 while someone is in the cone, and they are noticed when it is full.
    float awareness = 0;
    /// The operative that it saw, or was told of, last.
    int target = none;
    Vec2 target_at;
    Vec2 target_velocity;
    int ticks_unseen = 0;
    /// The place of the latest thing that it saw, glimpsed, heard or was called to.
    Vec2 clue;
    /// Its health when it last took stock.
    float health = 0;

    /// The dead that it has found, or been told of.
    std::vector<int> bodies;
    /// The tick at which the freshest footprint that it has seen was made.
    int freshest_footprint = none;
    /// The flock that it last saw rise.
    int flock = none;

    /// The target, if the clue is where it was last known, and not a body or a noise.
    [[nodiscard]] int subject_of_clue() const { return clue == target_at ? target : none; }

    /// Returns whether that was news.
    bool learn_of_body(int body) {
        const bool is_news = std::ranges::count(bodies, body) == 0;
        if (is_news) {
            bodies.push_back(body);
        }
        return is_news;
    }

    /// Takes an operative at a place for its target, as of now.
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

/// What it remembers of its own plans. Actions write this.
struct Memory {
    bool sweeping_clockwise = true;
    int waypoint = 0;
    /// Where it left its routine. The leash is tied here, and it returns here.
    Vec2 anchor;
    /// The place that it has picked to wander, search or flee to, in this state.
    Vec2 spot;
    bool has_spot = false;
    /// The tick at which each of its brain's countdowns ends, or `none` before it is started.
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

/// Where it is in its brain.
struct Mind {
    int state = 0;
    /// Zero in the tick that it enters the state, and `none` before its brain has started.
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

/// What its brain asked for in this tick.
struct Intent {
    /// Degrees clockwise. Unless it is on its way somewhere, it turns as its turn rate allows.
    float turn = 0;
    Vec2 goal;
    /// Zero to stay where it is.
    float speed = 0;
    /// It keeps hold of its target even outside the cone.
    bool lock = false;
    bool fire = false;
    /// How far to shout.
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

/// How it is getting to its goal. It starts afresh in each state.
struct Journey {
    Vec2 goal;
    /// The corners still ahead. The last, which stays, is the nearest that it can get to the goal.
    std::vector<Vec2> path;
    bool arrived = false;
    /// How long it has had nowhere to go, and the way that it faced when it stopped.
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
    /// Times the walk cycle.
    float metres_moved = 0;
    /// Where it last made headway, and how far it has tried to go since.
    Vec2 milestone;
    float metres_tried = 0;
    /// While this runs down it slips past other enemies, which is the way out of any jam.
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
    /// Indoors, until an alarm calls it out.
    reserve,
};
constexpr auto duty_names = enum_names<Duty>;

/// Where its body is, once it is dead.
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
    /// It is solid, and can be hurt.
    [[nodiscard]] bool is_about() const { return alive() && duty != Duty::reserve; }
    /// It senses, thinks and moves.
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

}  // namespace nightjar
