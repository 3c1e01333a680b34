#include "sim/movables/drive_plans.hpp"

#include "sim/movables/shapes.hpp"

namespace nightjar::sim {
namespace {

constexpr float traffic_range = 25;
/// A way with room to turn keeps this share of the hull's reach from the walls.
constexpr float ample_share = 0.66F;
/// Below this many metres a second, traffic is steered round and not waited for.
constexpr float dawdling_speed = 0.3F;
/// Ramming must end this many metres nearer, or in a hurry be this much shorter.
constexpr float worth_a_change = 2;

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

enum class Room { least, ample };

class DrivePlanner {
public:
    DrivePlanner(const Mission& mission, const State& state, int movable, Vec2 goal)
        : setup_(mission.movables[movable]),
          body_(state.movables[movable]),
          goal_(goal),
          geometry_(geometry_without(mission, state, setup_.owner)),
          traffic_(traffic_near(mission, state, movable, traffic_range,
                                body_.driving.setbacks > 0 ? Traffic::all : Traffic::standing)) {}

    [[nodiscard]] nav::Path guide(Layer::Omits omits, Room room) const {
        Layer layer = hull_mesh(setup_.hull(), setup_.medium, omits);
        if (room == Room::ample) {
            layer.extra_clearance =
                std::max(layer.extra_clearance + 1,
                         extra_clearance_for(ample_share * setup_.hull().reach()));
        }
        return geometry_.navmesh(layer).path_towards(body_.pose.at, goal_);
    }

    [[nodiscard]] float shortfall(const nav::Path& guide) const {
        return distance(guide.empty() ? body_.pose.at : guide.back(), goal_);
    }

    [[nodiscard]] nav::Drive drive(Layer::Omits omits, nav::Path guide) const {
        stop_short_of(guide, traffic_, setup_.hull().half_size.x);
        return nav::plan_drive({geometry_.region(hull_floor(setup_.medium, omits)), traffic_,
                                setup_.chassis, body_.pose, body_.speed(), std::move(guide),
                                goal_});
    }

private:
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
    const MovableSetup& setup = mission.movables[movable];
    if (setup.owner.is_thing() && setup.medium == Medium::land &&
        (hurries || planner.shortfall(guide) > worth_a_change)) {
        nav::Path through = planner.guide(Layer::Omits::rammable, Room::least);
        if (planner.shortfall(through) < planner.shortfall(guide) - worth_a_change ||
            (hurries && length_of(through) < length_of(guide) - worth_a_change)) {
            guide = std::move(through);
            omits = Layer::Omits::rammable;
        }
    }
    DrivePlan plan{planner.drive(omits, guide), length_of(guide), omits == Layer::Omits::rammable};
    if (plan.drive.is_complete) {
        return plan;
    }
    // The shortest way may have a bend that is wide enough, but too sharp for the vehicle's length.
    const nav::Path wide = planner.guide(omits, Room::ample);
    if (planner.shortfall(wide) < planner.shortfall(guide) + setup.hull().reach()) {
        nav::Drive other = planner.drive(omits, wide);
        if (other.is_complete || (plan.drive.steps.empty() && !other.steps.empty())) {
            plan.drive = std::move(other);
        }
    }
    return plan;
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
