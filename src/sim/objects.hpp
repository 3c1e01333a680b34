#pragma once

// The parts of the State that are not alive: the level's things, and what the squad leaves about.

#include <vector>

#include "sim/order.hpp"

namespace nightjar {

struct Thing {
    /// A door is open, a power source is on, or an alarm is ringing.
    bool on = false;
    /// It has been destroyed, or taken.
    bool gone = false;
    /// From bullets.
    float damage = 0;
    /// Counts down to its swinging shut, switching back, falling silent or blowing up.
    int ticks_left = 0;
    /// For an alarm, where the trouble is.
    Vec2 clue;
};

constexpr auto fields_of(const Thing* /*tag*/) {
    return std::tuple{
        Field{"on", &Thing::on},         Field{"gone", &Thing::gone},
        Field{"damage", &Thing::damage}, Field{"ticks_left", &Thing::ticks_left},
        Field{"clue", &Thing::clue},
    };
}

enum class Power { off, on };

/// What is no longer in the way, out of all that could be. It picks the mission's `Layout`.
struct Clearings {
    /// Open doors, and things that have been blown away. In increasing order.
    std::vector<int> things;
    /// Dead enemies that could not move. In increasing order.
    std::vector<int> turrets;
    /// The middle of each hole in a fence.
    std::vector<Vec2> cuts;

    bool operator==(const Clearings&) const = default;
};

constexpr auto fields_of(const Clearings* /*tag*/) {
    return std::tuple{
        Field{"things", &Clearings::things},
        Field{"turrets", &Clearings::turrets},
        Field{"cuts", &Clearings::cuts},
    };
}

/// Something that an operative has thrown or put down, and that runs on a timer.
struct Gadget {
    enum class Kind {
        flying_stone,
        flying_grain,
        /// On the ground, until it is eaten.
        grain,
        /// It plays while its timer runs, and stays when that has run out.
        decoy,
        charge,
    };

    Kind kind = Kind::flying_stone;
    int owner = 0;
    /// Where it lies, or will land.
    Vec2 at;
    Vec2 thrown_from = {};
    int ticks_left = 0;
};

constexpr auto fields_of(const Gadget* /*tag*/) {
    return std::tuple{
        Field{"kind", &Gadget::kind},
        Field{"owner", &Gadget::owner},
        Field{"at", &Gadget::at},
        Field{"thrown_from", &Gadget::thrown_from},
        Field{"ticks_left", &Gadget::ticks_left},
    };
}

struct Footprint {
    Vec2 at;
    float heading = 0;
    /// The ticks at which it was made, and will have faded.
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

}  // namespace nightjar
