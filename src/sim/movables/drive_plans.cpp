#include "sim/movables/drive_plans.hpp"

#include "nav/path_cache.hpp"
#include "sim/movables/shapes.hpp"
#include "sim/things/door.hpp"

namespace nightjar::sim {
namespace {

constexpr float traffic_range = 25;
/// A way with room to turn keeps this share of the hull's reach from the walls.
constexpr float ample_share = 0.66F;
/// Below this many metres a second, traffic is steered round and not waited for.
constexpr float dawdling_speed = 0.3F;
/// Ramming must end this many metres nearer, or in a hurry be this much shorter.
constexpr float worth_a_change = 2;
/// Metres by which a trail may overlap a wall, and still count as open.
constexpr float scraping = 0.05F;

/// The geometry as it is once the vehicle has moved off.
WorldGeometry geometry_without(const Mission& mission, const State& state, level::Target vehicle) {
    RemovedObstacles removed = state.removed_obstacles;
    std::erase_if(removed.parked, [&](const Parked& one) { return one.owner == vehicle; });
    if (vehicle.is_thing() && !std::ranges::binary_search(removed.things, vehicle.index)) {
        removed.things.insert(std::ranges::upper_bound(removed.things, vehicle.index),
                              vehicle.index);
    }
    return mission.geometry(removed);
}

/// Shortens a guide until its end is clear of the traffic, since a search for a place that is taken
/// would use up its whole budget.
void stop_short_of(nav::Path& guide, std::span<const PlacedHull> traffic, float room) {
    constexpr float stride = 0.25F;
    const auto is_taken = [&](const PlacedHull& hull) { return hull.gap_to(guide.back()) < room; };
    while (guide.size() > 1 && std::ranges::any_of(traffic, is_taken)) {
        const Vec2 back = guide[guide.size() - 2] - guide.back();
        guide.back() += limited(back, stride);
        if (length(back) <= stride) {
            guide.pop_back();
        }
    }
}

std::vector<nav::Gate> shut_gates(const Mission& mission, const State& state) {
    std::vector<nav::Gate> gates;
    for (const int door : mission.doors) {
        if (can_be_rammed(mission, state, door)) {
            const level::Shape& gate = mission.level.things[door].body;
            gates.push_back({edges_of(gate.outlines), across_of(gate)});
        }
    }
    return gates;
}

enum class Room { least, ample };

Layer guide_layer(const MovableSetup& setup, Layer::Omits omits, Room room) {
    Layer layer = hull_mesh(setup.hull(), setup.medium, omits);
    if (room == Room::ample) {
        layer.extra_clearance = std::max(layer.extra_clearance + 1,
                                         extra_clearance_for(ample_share * setup.hull().reach()));
    }
    return layer;
}

class DrivePlanner {
public:
    DrivePlanner(const Mission& mission, const State& state, int movable, Vec2 goal)
        : mission_(mission),
          state_(state),
          setup_(mission.movables[movable]),
          body_(state.movables[movable]),
          goal_(goal),
          geometry_(geometry_without(mission, state, setup_.owner)),
          traffic_(traffic_near(mission, state, movable, traffic_range,
                                body_.driving.setbacks > 0 ? Traffic::all : Traffic::standing)) {}

    [[nodiscard]] nav::Path guide(Layer::Omits omits, Room room) const {
        return guide_from(body_.pose.at, omits, room);
    }

    [[nodiscard]] nav::Path guide_from(Vec2 start, Layer::Omits omits, Room room) const {
        return nav::cached_path_towards(geometry_.navmesh(guide_layer(setup_, omits, room)), start,
                                        goal_);
    }

    [[nodiscard]] float shortfall(const nav::Path& guide) const {
        return distance(guide.empty() ? body_.pose.at : guide.back(), goal_);
    }

    [[nodiscard]] nav::Drive drive(Layer::Omits omits, nav::Path guide) const {
        stop_short_of(guide, traffic_, setup_.hull().half_size.x);
        const std::vector<nav::Gate> gates = omits == Layer::Omits::rammable
                                                 ? shut_gates(mission_, state_)
                                                 : std::vector<nav::Gate>{};
        return nav::plan_drive({geometry_.region(hull_floor(setup_.medium, omits)), traffic_,
                                setup_.chassis, body_.pose, body_.speed(), std::move(guide), goal_,
                                gates});
    }

    /// Steering by hand can scrape through a gap that no guide takes. This is the way back along
    /// the trail, if a guide from there falls less than `metres` short. Otherwise it is empty.
    [[nodiscard]] std::vector<nav::DriveStep> way_back(Layer::Omits omits, float metres) const {
        const Region& floor = geometry_.region(hull_floor(setup_.medium, omits));
        std::vector<nav::DriveStep> steps;
        for (int index = count_of(body_.trail) - 1; index >= 0; --index) {
            if (PlacedHull(setup_.hull(), body_.trail[index]).gap_to(floor, 0) < -scraping) {
                break;
            }
            steps.push_back({body_.trail[index]});
        }
        if (!steps.empty() &&
            shortfall(guide_from(steps.back().pose.at, omits, Room::least)) >= metres) {
            steps.clear();
        }
        return steps;
    }

    [[nodiscard]] nav::Drive best_drive(Layer::Omits omits, const nav::Path& shortest) const {
        const float short_by = shortfall(shortest);
        if (short_by > worth_a_change) {
            if (auto steps = way_back(omits, short_by - worth_a_change); !steps.empty()) {
                return {.steps = std::move(steps), .is_trapped = true};
            }
        }
        nav::Drive best = drive(omits, shortest);
        if (best.is_complete) {
            return best;
        }
        // The shortest way may have a bend that is wide enough, but too sharp for the vehicle.
        const nav::Path wide = guide(omits, Room::ample);
        if (shortfall(wide) < short_by + setup_.hull().reach()) {
            nav::Drive other = drive(omits, wide);
            if (other.is_complete || (best.steps.empty() && !other.steps.empty())) {
                return other;
            }
        }
        return best;
    }

private:
    const Mission& mission_;
    const State& state_;
    const MovableSetup& setup_;
    const Movable& body_;
    Vec2 goal_;
    WorldGeometry geometry_;
    std::vector<PlacedHull> traffic_;
};

}  // namespace

DrivePlan plan_drive(const Mission& mission, const State& state, int movable, Vec2 goal,
                     bool hurries) {
    const DrivePlanner planner(mission, state, movable, goal);
    nav::Path guide = planner.guide(Layer::Omits::nothing, Room::least);
    Layer::Omits omits = Layer::Omits::nothing;
    if (mission.movables[movable].is_lorry() &&
        (hurries || planner.shortfall(guide) > worth_a_change)) {
        nav::Path through = planner.guide(Layer::Omits::rammable, Room::least);
        if (planner.shortfall(through) < planner.shortfall(guide) - worth_a_change ||
            (hurries && length_of(through) < length_of(guide) - worth_a_change)) {
            guide = std::move(through);
            omits = Layer::Omits::rammable;
        }
    }
    DrivePlan plan{planner.best_drive(omits, guide), length_of(guide),
                   omits == Layer::Omits::rammable};
    plan.retraces = plan.drive.is_trapped && !state.movables[movable].trail.empty();
    return plan;
}

void warm_up_driving(const Mission& mission, const State& state, int movable) {
    const MovableSetup& setup = mission.movables[movable];
    const WorldGeometry geometry = geometry_without(mission, state, setup.owner);
    for (const Layer::Omits omits : {Layer::Omits::nothing, Layer::Omits::rammable}) {
        if (omits == Layer::Omits::nothing || setup.is_lorry()) {
            (void)geometry.region(hull_floor(setup.medium, omits));
            (void)geometry.navmesh(guide_layer(setup, omits, Room::least));
            (void)geometry.navmesh(guide_layer(setup, omits, Room::ample));
        }
    }
}

nav::Path path_of(Vec2 from, std::span<const nav::DriveStep> route) {
    nav::Path path{from};
    for (const nav::DriveStep& step : route) {
        path.push_back(step.pose.at);
    }
    return path;
}

std::vector<PlacedHull> traffic_near(const Mission& mission, const State& state, int movable,
                                     float metres, Traffic which) {
    const MovableSetup& setup = mission.movables[movable];
    std::vector<PlacedHull> traffic;
    const auto add = [&](const Hull& hull, Pose pose, Vec2 velocity) {
        if (distance(pose.at, state.movables[movable].pose.at) <
                metres + hull.reach() + setup.hull().reach() &&
            (which == Traffic::all || length(velocity) < dawdling_speed)) {
            traffic.emplace_back(hull, pose);
        }
    };
    for (int index = 0; index < count_of(state.movables); ++index) {
        const Movable& other = state.movables[index];
        if (index != movable && other.is_loose() && mission.movables[index].is_vehicle) {
            // One that is coming this way needs room to stop in, too.
            add(mission.movables[index].hull(), other.pose, other.velocity);
            if (const float seconds = length(other.velocity) / mission.movables[index].braking();
                seconds > 0) {
                add(mission.movables[index].hull(),
                    {other.pose.at + other.velocity * seconds, other.pose.facing}, other.velocity);
            }
        }
    }
    if (setup.owner.is_thing()) {
        for (const Operative& operative : state.operatives) {
            if (!operative.is_aboard()) {
                add(round_hull(level::operative_radius), {operative.at}, operative.velocity);
            }
        }
        return traffic;
    }
    for (int index = 0; index < count_of(state.enemies); ++index) {
        const Enemy& enemy = state.enemies[index];
        const level::EnemyType& type = mission.type_of(index);
        if (enemy.is_present() && type.is_ground_mover() && !type.hull()) {
            add(round_hull(type.stats.body_radius), {enemy.at}, enemy.motion.velocity);
        }
    }
    return traffic;
}

}  // namespace nightjar::sim
