#include "sim/movables/crew.hpp"

#include "sim/movables/shapes.hpp"
#include "sim/senses/eyesight.hpp"
#include "sim/squad/operatives.hpp"
#include "sim/squad/swimming.hpp"

namespace nightjar::sim {
namespace {

/// A boat's seats, as shares of half its width and length. The rower sits in the middle.
constexpr std::array<Vec2, 4> boat_seats{{{0, 0}, {0, 0.55F}, {-0.42F, -0.55F}, {0.42F, -0.55F}}};
/// Metres from the hull at which someone may step down. Only from a boat do they leap.
constexpr std::array step_lengths{0.45F, 0.9F, 1.5F};
constexpr int places_on_a_side = 6;
/// In metres of walking round the vehicle: what it is worth to be unseen, and to have room.
constexpr float worth_of_cover = 20;
constexpr float worth_of_room = 6;

std::vector<Vec2> places_round(const PlacedHull& hull, std::size_t rings) {
    std::vector<Vec2> places;
    for (const float metres : std::span(step_lengths).first(rings)) {
        for (const Segment side : edges_of(hull.outline(metres))) {
            for (int step = 0; step < places_on_a_side; ++step) {
                places.push_back(
                    lerp(side.from, side.to, static_cast<float>(step) / places_on_a_side));
            }
        }
    }
    return places;
}

float cost_of_landing(const Mission& mission, const State& state, std::span<const Segment> cover,
                      Vec2 door, Vec2 place) {
    float cost = distance(door, place);
    for (int enemy = 0; enemy < count_of(state.enemies); ++enemy) {
        if (state.enemies[enemy].is_active() &&
            sees_high(mission, state, cover, enemy, place, Look::in_cone)) {
            cost += worth_of_cover;
        }
    }
    const auto is_there = [&](const Operative& one) {
        return !one.is_aboard() && distance(one.at, place) < 2 * level::operative_radius;
    };
    return cost + (std::ranges::any_of(state.operatives, is_there) ? worth_of_room : 0);
}

std::optional<Vec2> landing_in(Medium medium, const Mission& mission, const State& state,
                               int operative) {
    const int movable = movable_ridden_by(mission, state, operative);
    const MovableSetup& setup = mission.movables[movable];
    const bool is_boat = setup.medium == Medium::water;
    const PlacedHull hull = hull_now(mission, state, movable);
    const WorldGeometry geometry = geometry_of(mission, state);
    const Region& open = geometry.region(landing_floor(setup.medium));
    const std::vector<Segment> cover = moving_cover(mission, state);
    const Vec2 half = setup.hull().half_size;
    const Vec2 door = is_boat ? state.operatives[operative].at
                              : Frame(state.movables[movable].pose).to_map({-half.x, half.y / 2});

    std::optional<Vec2> best;
    float least = std::numeric_limits<float>::max();
    for (const Vec2 place : places_round(hull, is_boat ? step_lengths.size() : 1)) {
        // Out at sea, finding the nearest ground would be a long search, so that comes last.
        if (distance(door, place) >= least ||
            open.first_exit({state.movables[movable].pose.at, place}) ||
            !geometry.navmesh(medium).may_be_near_ground(place, level::standoff)) {
            continue;
        }
        const std::optional<Vec2> ground = geometry.navmesh(medium).nearest_ground(place);
        if (!ground || distance(*ground, place) > level::standoff ||
            movable_at(mission, state, place, level::operative_radius) != none) {
            continue;
        }
        if (const float cost = cost_of_landing(mission, state, cover, door, place); cost < least) {
            least = cost;
            best = place;
        }
    }
    return best;
}

}  // namespace

int movable_ridden_by(const Mission& mission, const State& state, int operative) {
    const int thing = state.operatives[operative].vehicle;
    return thing == none ? none : mission.movable_of(level::Target::thing(thing));
}

int driver_for(const Mission& mission, const State& state, int operative) {
    const int movable = movable_ridden_by(mission, state, operative);
    return movable == none ? none : state.movables[movable].driver();
}

bool is_enclosed(const Mission& mission, const State& state, int operative) {
    const int thing = state.operatives[operative].vehicle;
    return thing != none && !mission.level.things[thing].floats();
}

void board(const World& world, int operative, int thing) {
    Operative& self = world.state.operatives[operative];
    stop(self);
    self.vehicle = thing;
    self.crawling = false;
    self.swim.depth = Swim::Depth::dry;
    const int movable = movable_ridden_by(world.mission, world.state, operative);
    world.state.movables[movable].crew.push_back(operative);
    world.state.movables[movable].metres_to_roll = 0;
    seat_crew(world, movable);
    world.report(Boarded{level::Target::operative(operative), level::Target::thing(thing)});
}

std::optional<Vec2> landing_place(const Mission& mission, const State& state, int operative) {
    const std::optional<Vec2> ashore = landing_in(Medium::land, mission, state, operative);
    const Medium medium = medium_of(mission, state, operative);
    return ashore || medium == Medium::land ? ashore
                                            : landing_in(medium, mission, state, operative);
}

void leave_vehicle(const World& world, int operative, Vec2 place) {
    Operative& self = world.state.operatives[operative];
    const int movable = movable_ridden_by(world.mission, world.state, operative);
    Movable& body = world.state.movables[movable];
    std::erase(body.crew, operative);
    // The last one out makes a boat fast, so that it cannot drift out of reach.
    if (body.crew.empty() && world.mission.movables[movable].medium == Medium::water) {
        body.velocity = {};
        body.spin = 0;
    }
    world.report(Left{level::Target::operative(operative), level::Target::thing(self.vehicle)});
    stop(self);
    self.vehicle = none;
    self.velocity = {};
    self.facing = heading_of(place - self.at, self.facing);
    self.at = place;
    seat_crew(world, movable);
}

void seat_crew(const World& world, int movable) {
    const MovableSetup& setup = world.mission.movables[movable];
    const Movable& body = world.state.movables[movable];
    for (std::size_t seat = 0; seat < body.crew.size(); ++seat) {
        Operative& self = world.state.operatives[body.crew[seat]];
        const Vec2 share =
            setup.medium == Medium::water ? boat_seats[seat % boat_seats.size()] : Vec2{};
        const Vec2 half = setup.hull().half_size;
        self.at = Frame(body.pose).to_map({share.x * half.x, share.y * half.y});
        self.facing = body.pose.facing;
        self.velocity = body.velocity;
    }
}

}  // namespace nightjar::sim
