#pragma once

// The parts of the State that are not alive: the level's things, and what the squad leaves about.

#include <vector>

#include "core/pose.hpp"
#include "sim/order.hpp"

namespace nightjar::sim {

struct Thing {
    /// Whether a door is open, a power source or a lamp is on, or an alarm is ringing.
    bool on = false;
    /// Whether the thing has been destroyed or taken.
    bool gone = false;
    /// The damage taken so far.
    float damage = 0;
    /// Ticks until the thing swings shut, switches back, falls silent or blows up. Zero for never.
    int ticks_left = 0;
    /// The place that a ringing alarm calls enemies to.
    Vec2 clue;
    /// The tick at which the thing was last switched or destroyed, or `none`.
    int changed = none;
    /// Whether an alarm's zone is wary.
    bool is_wary = false;
    /// Whether a trigger has unlocked a door.
    bool is_unlocked = false;
};

constexpr auto fields_of(const Thing* /*tag*/) {
    return std::tuple{
        Field{"on", &Thing::on},           Field{"gone", &Thing::gone},
        Field{"damage", &Thing::damage},   Field{"ticks_left", &Thing::ticks_left},
        Field{"clue", &Thing::clue},       Field{"changed", &Thing::changed},
        Field{"is_wary", &Thing::is_wary}, Field{"is_unlocked", &Thing::is_unlocked},
    };
}

enum class Power { off, on };

/// A thing or a car that has come to rest.
struct Parked {
    level::Target owner;
    Pose pose;
    /// A living car is in the way of paths only. It must still see out, and move off.
    bool is_manned = false;

    bool operator==(const Parked&) const = default;
};

constexpr auto fields_of(const Parked* /*tag*/) {
    return std::tuple{Field{"owner", &Parked::owner}, Field{"pose", &Parked::pose},
                      Field{"is_manned", &Parked::is_manned}};
}

/// The obstacles that are out of their places at present. This selects the mission's
/// `WorldGeometry`.
struct RemovedObstacles {
    /// Open doors, and things that have been moved or blown away, in increasing order.
    std::vector<int> things;
    /// Dead or absent enemies of types that cannot move, in increasing order.
    std::vector<int> turrets;
    /// The middle of each hole in a fence.
    std::vector<Vec2> cuts;
    /// Where those that have been moved now stand.
    std::vector<Parked> parked = {};

    bool operator==(const RemovedObstacles&) const = default;
};

constexpr auto fields_of(const RemovedObstacles* /*tag*/) {
    return std::tuple{
        Field{"things", &RemovedObstacles::things},
        Field{"turrets", &RemovedObstacles::turrets},
        Field{"cuts", &RemovedObstacles::cuts},
        Field{"parked", &RemovedObstacles::parked},
    };
}

/// Something that an operative has thrown or put down, and that runs on a timer.
struct Gadget {
    enum class Kind {
        flying_stone,
        flying_grain,
        /// Grain on the ground, until it is eaten.
        grain,
        /// A decoy plays while its timer runs, and stays when the timer has run out.
        decoy,
        charge,
        /// A trap has no timer, and waits until it is sprung.
        trap,
        /// A harpoon lies where it stopped, until it is picked up.
        harpoon,
    };

    Kind kind = Kind::flying_stone;
    /// A rule takes a gadget off the map by setting this to `none`.
    int owner = 0;
    /// Where the gadget lies, or will land.
    Vec2 at;
    Vec2 thrown_from = {};
    int ticks_left = 0;
    /// Whether a decoy has played since an enemy last switched it off.
    bool has_played = false;
    /// The enemy who has taken a decoy or is caught in a trap, or `none`.
    int holder = none;
};

constexpr auto fields_of(const Gadget* /*tag*/) {
    return std::tuple{
        Field{"kind", &Gadget::kind},
        Field{"owner", &Gadget::owner},
        Field{"at", &Gadget::at},
        Field{"thrown_from", &Gadget::thrown_from},
        Field{"ticks_left", &Gadget::ticks_left},
        Field{"has_played", &Gadget::has_played},
        Field{"holder", &Gadget::holder},
    };
}

struct Footprint {
    Vec2 at;
    float heading = 0;
    /// The ticks at which the footprint was made, and will have faded.
    int made = 0;
    int fades = 0;
};

constexpr auto fields_of(const Footprint* /*tag*/) {
    return std::tuple{
        Field{"at", &Footprint::at},
        Field{"heading", &Footprint::heading},
        Field{"made", &Footprint::made},
        Field{"fades", &Footprint::fades},
    };
}

/// One point of the trail that an operative leaves for dogs.
struct Scent {
    Vec2 at;
    /// The tick at which it was left.
    int made = 0;
};

constexpr auto fields_of(const Scent* /*tag*/) {
    return std::tuple{
        Field{"at", &Scent::at},
        Field{"made", &Scent::made},
    };
}

}  // namespace nightjar::sim
