#pragma once

// A plan is a list of manoeuvres. Between them the operatives are taken off the map, since whoever
// goes unnoticed changes nothing, and a `Flood` says where they could be.

#include "formats/scenarios/script.hpp"
#include "solver/routes/mobility.hpp"

namespace nightjar::solver {

/// One operative's part in a manoeuvre.
struct Actor {
    struct Stand {
        /// `none` for someone who is on the map anyway: aboard, tied up, or at the very start.
        int cell = none;
        Vec2 at = {};
        bool is_crawling = false;
        bool is_under_water = false;
    };

    int who = 0;
    Stand start = {};
    Stand end = {};
    /// For a throw, which has the same effect from anywhere: all the cells that would do.
    Stamp options = {};
    /// From the end on.
    Mobility mobility = {};

    /// Where the operative could be as the manoeuvre ends.
    [[nodiscard]] CellSet cells_at_end(const Site& site) const;
};

/// Something that the squad does to the world, played in the real simulation.
struct Manoeuvre {
    /// The actors are in their places at the start, and get their first orders one step later.
    int start_tick = 0;
    int end_tick = 0;
    std::vector<Actor> actors;
    std::vector<formats::TimedOrder> orders;

    [[nodiscard]] const Actor* part_of(int operative) const;
};

/// In order of their starts. The first has every operative in it.
using Plan = std::vector<std::shared_ptr<const Manoeuvre>>;

/// The last manoeuvre that an operative has a part in.
const Manoeuvre& latest_of(const Plan& plan, int operative);

/// Puts the free operatives in a hideout, where they have no bodies and cannot be noticed.
void send_squad_indoors(sim::State& state);

/// Takes an operative off the map. `parking` is somewhere that no rule of the level asks about.
void take_off(sim::Operative& operative, Vec2 parking);

/// Puts an actor on the map, where their part starts.
void put_on(const Site& site, const Actor& actor, sim::State& state);

/// A place that is in no doorway, and in no area of an objective or a trigger.
Vec2 parking_place(const sim::Mission& mission);

}  // namespace nightjar::solver
