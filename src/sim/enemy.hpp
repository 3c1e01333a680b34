#pragma once

// An enemy's part of the State, in layers: senses, knowledge, memory, mind, intent and motion.

#include <vector>

#include "core/enum.hpp"
#include "sim/climb.hpp"
#include "sim/journey.hpp"
#include "sim/knowledge.hpp"

namespace nightjar::sim {

/// What an enemy remembers of its own plans. Actions write this.
struct Memory {
    bool sweeping_clockwise = true;
    /// The step that the enemy is at on its route. See `level::Route`.
    int waypoint = 0;
    /// Where the enemy left its routine. The leash is measured from here, and `return` goes here.
    Vec2 anchor;
    /// The place picked to wander, search or flee to in this state. Valid if `has_spot`.
    Vec2 spot;
    bool has_spot = false;
    /// The tick at which each of the brain's countdowns ends, or `none` before it is started.
    std::vector<int> countdowns;
    Random random;
    /// The places in bushes that the enemy has prodded in this search.
    std::vector<Vec2> prodded;
    /// The tick from which `shoot` may fire again.
    int reloaded = 0;
    /// The comrade's or the sabotage's place, for which `spot` was picked.
    Vec2 job;
    /// The enemy that `go_to_guard` picked in this state, or `none`.
    int guard_to_tell = none;
    /// The ticks of the present rest that were spent on earlier waypoints at the same spot.
    int rested_before = 0;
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
        Field{"prodded", &Memory::prodded},
        Field{"reloaded", &Memory::reloaded},
        Field{"job", &Memory::job},
        Field{"guard_to_tell", &Memory::guard_to_tell},
        Field{"rested_before", &Memory::rested_before},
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
    /// How many metres a scream should carry. Zero for no scream.
    float scream_radius = 0;
    /// Whether the enemy is on its way to the alarm at `Memory::spot`.
    bool seeks_alarm = false;
    /// Whether the enemy is on its way to where a missing comrade should be.
    bool seeks_comrade = false;
    /// Whether the enemy means to prod the bush at `goal` when it gets there.
    bool prods = false;
    /// Whether the enemy is bent over a job. It is only for show.
    bool works = false;
    /// These three act on whatever is within the enemy's reach.
    bool frees = false;
    bool restores = false;
    bool stops_decoy = false;
};

constexpr auto fields_of(const Intent* /*tag*/) {
    return std::tuple{
        Field{"turn", &Intent::turn},
        Field{"goal", &Intent::goal},
        Field{"speed", &Intent::speed},
        Field{"lock", &Intent::lock},
        Field{"fire", &Intent::fire},
        Field{"call_radius", &Intent::call_radius},
        Field{"alarm", &Intent::alarm},
        Field{"scream_radius", &Intent::scream_radius},
        Field{"seeks_alarm", &Intent::seeks_alarm},
        Field{"prods", &Intent::prods},
        Field{"works", &Intent::works},
        Field{"frees", &Intent::frees},
        Field{"restores", &Intent::restores},
        Field{"stops_decoy", &Intent::stops_decoy},
        Field{"seeks_comrade", &Intent::seeks_comrade},
    };
}

enum class Duty {
    active,
    unpowered,
    /// Waiting indoors until an alarm calls the enemy out.
    reserve,
    /// Not on the map until a trigger spawns the enemy.
    absent,
};
constexpr auto duty_names = enum_names<Duty>;

/// Where the body of an enemy who is dead or down is.
enum class Remains { lying, carried, hidden };

/// What keeps a living enemy from acting.
enum class Restraint {
    free,
    /// In the grip of an operative who is knocking him out.
    held,
    trapped,
    unconscious,
    tied,
};

/// A blast destroys even what bullets cannot. A blow knocks out, and does no damage. So
/// does a drop from above, however strong the victim is. A crush, by a lorry or in an accident,
/// kills anyone.
enum class AttackKind { shot, stab, blow, blast, drop, crush, accident };

/// The first of the two attacks that it takes to fell a strong enemy.
struct Stagger {
    int by = none;
    AttackKind kind = AttackKind::shot;
    /// The ticks left for the second attack. Zero if the enemy is not staggered.
    int ticks_left = 0;
};

constexpr auto fields_of(const Stagger* /*tag*/) {
    return std::tuple{
        Field{"by", &Stagger::by},
        Field{"kind", &Stagger::kind},
        Field{"ticks_left", &Stagger::ticks_left},
    };
}

/// Where an enemy who is gone would be by now, had he kept to his route.
struct Ghost {
    Vec2 at;
    std::vector<Vec2> path;
    int waypoint = 0;
    int resting_ticks = 0;
    /// How long the enemy has been gone.
    int ticks = 0;
    /// Whether the route has changed, so that `path` leads to the wrong place.
    bool must_set_off = false;
};

constexpr auto fields_of(const Ghost* /*tag*/) {
    return std::tuple{
        Field{"at", &Ghost::at},
        Field{"path", &Ghost::path},
        Field{"waypoint", &Ghost::waypoint},
        Field{"resting_ticks", &Ghost::resting_ticks},
        Field{"ticks", &Ghost::ticks},
        Field{"must_set_off", &Ghost::must_set_off},
    };
}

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
    Restraint restraint = Restraint::free;
    /// Ticks until the restraint ends by itself. Zero for never.
    int restraint_ticks = 0;
    Stagger stagger;
    Ghost ghost;
    /// Whether the enemy has ever been in a wary zone.
    bool is_wary = false;
    Climb climb;
    /// Whether the enemy died in a way that looks like bad luck.
    bool had_accident = false;
    /// Whether a trigger has spawned the enemy, which stays absent until there is room for it.
    bool is_summoned = false;
    /// The first tick that the enemy spent on the map.
    int first_tick = 0;
    /// The route that a trigger has given the enemy, in `Level::routes`; or `none`.
    int given_route = none;

    /// Where the enemy's next walk starts: here, or at the end of a climb.
    [[nodiscard]] Vec2 footing() const { return climb.is_under_way() ? climb.end : at; }

    [[nodiscard]] bool alive() const { return health > 0; }
    /// Whether the enemy is alive, but lies like a body.
    [[nodiscard]] bool is_down() const {
        return alive() && (restraint == Restraint::unconscious || restraint == Restraint::tied);
    }
    /// Whether the enemy is alive, and needs a comrade's help.
    [[nodiscard]] bool is_helpless() const {
        return is_down() || (alive() && restraint == Restraint::trapped);
    }
    /// Whether the enemy is dead or tied up, and so dealt with.
    [[nodiscard]] bool is_eliminated() const { return !alive() || restraint == Restraint::tied; }
    [[nodiscard]] bool is_off_the_map() const {
        return duty == Duty::reserve || duty == Duty::absent;
    }
    /// Whether the enemy is outdoors and on its feet, so that it is solid and can be shot.
    [[nodiscard]] bool is_present() const { return alive() && !is_off_the_map() && !is_down(); }
    /// Whether the enemy senses, thinks and moves.
    [[nodiscard]] bool is_active() const {
        return alive() && duty == Duty::active && restraint == Restraint::free;
    }
    [[nodiscard]] bool is_travelling() const { return intent.speed > 0 && !journey.arrived; }
    [[nodiscard]] bool is_prodding() const {
        return intent.prods && journey.arrived && journey.goal == intent.goal;
    }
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
        Field{"restraint", &Enemy::restraint},
        Field{"restraint_ticks", &Enemy::restraint_ticks},
        Field{"stagger", &Enemy::stagger},
        Field{"ghost", &Enemy::ghost},
        Field{"is_wary", &Enemy::is_wary},
        Field{"climb", &Enemy::climb},
        Field{"had_accident", &Enemy::had_accident},
        Field{"is_summoned", &Enemy::is_summoned},
        Field{"first_tick", &Enemy::first_tick},
        Field{"given_route", &Enemy::given_route},
    };
}

}  // namespace nightjar::sim
