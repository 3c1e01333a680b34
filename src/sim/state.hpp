#pragma once

// Everything that can affect a later tick, as plain data that is safe to copy. Lists of operatives,
// enemies, things, circuits, flocks, objectives and triggers match the level's, item for item.
// Saves store enums as numbers, so add new values at the end.

#include <vector>

#include "core/fields.hpp"
#include "core/index.hpp"
#include "sim/difficulty.hpp"
#include "sim/enemy.hpp"
#include "sim/flock.hpp"
#include "sim/movables/movable.hpp"
#include "sim/objects.hpp"
#include "sim/operative.hpp"
#include "sim/record.hpp"

namespace nightjar::sim {

struct Bullet {
    Vec2 at;
    Vec2 velocity;
    /// Who fired. The bullet passes through everyone on the shooter's side.
    level::Target shooter;
    float damage = 0;
    float metres_left = 0;
    /// Whether the bullet has cleared a low wall, and so flies too high to hit someone crawling.
    bool high = false;
    /// Whether the bullet was fired at or from a flyer, and so passes over every wall.
    bool overhead = false;
    /// Where the bullet was fired from, and the storey that it was aimed at. It goes where sight
    /// between the two does, and hits only those on that storey.
    Vec2 origin = {};
    int storey = 0;
    /// The lamp that the bullet was aimed at, as a thing, or `none`. Others pass under lamps.
    int lamp = none;
    /// A harpoon stays where it stops.
    bool is_harpoon = false;
};

constexpr auto fields_of(const Bullet* /*tag*/) {
    return std::tuple{
        Field{"at", &Bullet::at},
        Field{"velocity", &Bullet::velocity},
        Field{"shooter", &Bullet::shooter},
        Field{"damage", &Bullet::damage},
        Field{"metres_left", &Bullet::metres_left},
        Field{"high", &Bullet::high},
        Field{"overhead", &Bullet::overhead},
        Field{"origin", &Bullet::origin},
        Field{"storey", &Bullet::storey},
        Field{"lamp", &Bullet::lamp},
        Field{"is_harpoon", &Bullet::is_harpoon},
    };
}

/// A sound that enemies may hear. Cleared after each perception step.
struct Noise {
    enum class Kind {
        sound,
        /// The sound of an object, which a guard walks up to and looks at.
        lure,
        /// A shout or an alarm.
        call,
        /// A flock rising, which even a deaf machine notices.
        wings,
        /// Gunfire, a blast or a scream.
        danger,
        /// A lure that was thrown from `origin`.
        stone,
        /// The garrison's own traffic, which only birds mind.
        traffic,
    };

    Kind kind = Kind::sound;
    Vec2 at = {};
    float radius = 0;
    /// The place that the noise draws attention to.
    Vec2 about = {};
    /// The enemy who made the noise, and the operative that it concerns, if any.
    int caller = none;
    int target = none;
    /// For a siren: the alarm whose whole zone hears the noise, whatever `radius` is.
    int alarm = none;
    /// The flock that made the noise, or `none`.
    int flock = none;
    Vec2 origin = {};
};

constexpr auto fields_of(const Noise* /*tag*/) {
    return std::tuple{
        Field{"kind", &Noise::kind},     Field{"at", &Noise::at},
        Field{"radius", &Noise::radius}, Field{"about", &Noise::about},
        Field{"caller", &Noise::caller}, Field{"target", &Noise::target},
        Field{"alarm", &Noise::alarm},   Field{"flock", &Noise::flock},
        Field{"origin", &Noise::origin},
    };
}

/// An enemy on foot who has just fallen or been trapped. Cleared after each perception step.
struct Takedown {
    int victim = 0;
    level::Target by;
};

constexpr auto fields_of(const Takedown* /*tag*/) {
    return std::tuple{
        Field{"victim", &Takedown::victim},
        Field{"by", &Takedown::by},
    };
}

struct TriggerTimer {
    /// Whether the trigger's condition held in the last tick.
    bool was_met = false;
    /// The tick at which the trigger's delay ends, or `none` if it is not waiting.
    int due = none;
    int last_fired = 0;
};

constexpr auto fields_of(const TriggerTimer* /*tag*/) {
    return std::tuple{
        Field{"was_met", &TriggerTimer::was_met},
        Field{"due", &TriggerTimer::due},
        Field{"last_fired", &TriggerTimer::last_fired},
    };
}

enum class Progress { open, done, locked, failed };
enum class Outcome { playing, won, lost };

struct State {
    /// How many ticks have run.
    int tick = 0;
    Outcome outcome = Outcome::playing;
    /// Seeds each enemy's own generator at the start. Decoration must not draw from it.
    Random random;
    std::vector<Operative> operatives;
    std::vector<Enemy> enemies;
    std::vector<Bullet> bullets;
    std::vector<Noise> noises;
    std::vector<Flock> flocks;
    std::vector<Progress> objectives;
    /// A trigger is `done` once it has fired, even if it may fire again.
    std::vector<Progress> triggers;
    std::vector<Thing> things;
    std::vector<Power> circuits;
    RemovedObstacles removed_obstacles;
    std::vector<Gadget> gadgets;
    /// The footprints that have not faded yet, oldest first.
    std::vector<Footprint> footprints;
    /// How often a calm enemy has noticed one of the squad. At least 1 if any enemy has.
    int times_spotted = 0;
    Difficulty difficulty;
    AttemptRecord record;
    std::vector<Takedown> takedowns;
    /// The squad's trail, oldest first. It is laid only if some enemy could follow it.
    std::vector<Scent> scents;
    /// Whether the whole of a site that has no alarms is wary.
    bool is_wary = false;
    /// The windows that the squad has forced open, as indices into `Terrain::links`.
    std::vector<int> forced_windows;
    /// One for each of `Mission::movables`.
    std::vector<Movable> movables;
    /// One for each trigger, once a tick has run. An older save has none.
    std::vector<TriggerTimer> trigger_timers;
    /// The circuits that a trigger has cut off, whatever their sources do.
    std::vector<int> cut_circuits;
};

constexpr auto fields_of(const State* /*tag*/) {
    return std::tuple{
        Field{"tick", &State::tick},
        Field{"outcome", &State::outcome},
        Field{"random", &State::random},
        Field{"operatives", &State::operatives},
        Field{"enemies", &State::enemies},
        Field{"bullets", &State::bullets},
        Field{"noises", &State::noises},
        Field{"flocks", &State::flocks},
        Field{"objectives", &State::objectives},
        Field{"triggers", &State::triggers},
        Field{"things", &State::things},
        Field{"circuits", &State::circuits},
        Field{"clearings", &State::removed_obstacles},
        Field{"gadgets", &State::gadgets},
        Field{"footprints", &State::footprints},
        Field{"times_spotted", &State::times_spotted},
        Field{"difficulty", &State::difficulty},
        Field{"record", &State::record},
        Field{"takedowns", &State::takedowns},
        Field{"scents", &State::scents},
        Field{"is_wary", &State::is_wary},
        Field{"forced_windows", &State::forced_windows},
        Field{"movables", &State::movables},
        Field{"trigger_timers", &State::trigger_timers},
        Field{"cut_circuits", &State::cut_circuits},
    };
}

}  // namespace nightjar::sim
