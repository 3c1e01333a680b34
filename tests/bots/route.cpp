#include "bots/route.hpp"

#include "replay/playback.hpp"
#include "sim/story/objectives.hpp"

namespace nightjar::bots {
namespace {

constexpr float metres_between_samples = 0.25F;
/// A leg strays no further than this from the trail. It is less than an operative's radius, so a
/// leg never cuts through a wall.
constexpr float trail_tolerance = 0.15F;
constexpr float longest_leg = 3;
/// A trail that comes back within this many metres of itself has made a detour.
constexpr float detour_gap = 1;
constexpr int samples_in_shortest_detour = 12;

using Trail = std::vector<Waypoint>;

bool is_wanted_by_objective(const level::Level& level, level::Target target) {
    return std::ranges::any_of(level.objectives, [&](const level::Objective& objective) {
        return !objective.is_optional && std::ranges::count(objective.targets, target) > 0;
    });
}

bool is_necessary_use(const level::ThingSetup& thing, bool leaves_on) {
    // Shutting a door is only caution, and healing depends on the wounds of one run.
    return thing.is(level::ThingKind::power_source) || thing.is(level::ThingKind::vehicle) ||
           (thing.is(level::ThingKind::door) && leaves_on) ||
           (thing.is(level::ThingKind::pickup) && thing.type.stats.healing == 0);
}

/// `state` is from just after the task.
bool is_necessary(const level::Level& level, const sim::State& state, const sim::Order& task,
                  bool had_a_barrel) {
    using enum level::OrderKind;
    if (task.kind == use && task.target.is_thing()) {
        return is_necessary_use(level.things[task.target.index],
                                state.things[task.target.index].on);
    }
    if (task.kind == carry || task.kind == steal) {
        return task.target.is_thing();
    }
    if (task.kind == drop) {
        return had_a_barrel;
    }
    const bool is_sabotage = (task.kind == shoot || task.kind == rifle) && task.target.is_thing();
    return task.kind == free || task.kind == cut || task.kind == charge || task.kind == leave ||
           is_sabotage || is_wanted_by_objective(level, task.target);
}

/// `before` has the operatives as they were before the tick.
std::optional<Milestone> milestone_of(const level::Level& level, const sim::State& state,
                                      std::span<const sim::Operative> before,
                                      const sim::Event& event) {
    if (const auto* arrived = event.as<sim::Arrived>();
        arrived != nullptr && before[arrived->operative.index].is_aboard()) {
        return Milestone{
            .task = sim::Order{arrived->operative.index, level::OrderKind::move, arrived->at}};
    }
    if (const auto* met = event.as<sim::ObjectiveDone>();
        met != nullptr && !level.objectives[met->objective].is_optional) {
        return Milestone{.objective = met->objective};
    }
    const auto* done = event.as<sim::TaskDone>();
    if (done == nullptr ||
        !is_necessary(level, state, done->order, before[done->order.who].load != none)) {
        return std::nullopt;
    }
    Milestone milestone{.task = done->order,
                        .needs_squad = done->order.kind == level::OrderKind::charge ||
                                       done->order.kind == level::OrderKind::drop};
    milestone.task->is_queued = false;
    if (const level::Target target = done->order.target; target.is_thing()) {
        milestone.leaves_on = state.things[target.index].on;
        milestone.needs_squad |= level.things[target.index].is(level::ThingKind::power_source);
    }
    return milestone;
}

/// Adds a sample. A detour within one stage served a lure or a hiding place, so it is cut out.
void extend_trail(Trail& trail, Waypoint sample, const Region& floor) {
    int rejoined = none;
    for (int index = count_of(trail) - samples_in_shortest_detour;
         index >= 0 && trail[index].stage == sample.stage; --index) {
        if (distance(trail[index].at, sample.at) < detour_gap &&
            !floor.first_exit({trail[index].at, sample.at})) {
            rejoined = index;
        }
    }
    if (rejoined != none) {
        trail.resize(rejoined + 1);
    }
    trail.push_back(std::move(sample));
}

bool is_one_leg(const Trail& trail, int first, int last) {
    const Segment leg{trail[first].at, trail[last].at};
    for (int index = first + 1; index < last; ++index) {
        if (trail[index].stage != trail[last].stage ||
            distance(trail[index].at, nearest_point(leg, trail[index].at)) > trail_tolerance) {
            return false;
        }
    }
    return distance(leg.from, leg.to) <= longest_leg;
}

/// Keeps the trail's corners, and the last sample of each stage.
std::vector<Waypoint> corners_of_trail(const Trail& trail) {
    std::vector<Waypoint> corners{trail.front()};
    int first = 0;
    for (int index = 1; index < count_of(trail); ++index) {
        if (index + 1 == count_of(trail) || !is_one_leg(trail, first, index + 1)) {
            corners.push_back(trail[index]);
            first = index;
        }
    }
    return corners;
}

}  // namespace

Route route_of(const sim::Mission& mission, const formats::Scenario& win) {
    Route route;
    sim::State state = replay::without_birds(replay::starting_state(mission, win));
    std::vector<Trail> trails;
    trails.reserve(state.operatives.size());
    for (const sim::Operative& operative : state.operatives) {
        trails.push_back({{operative.at, 0, state.circuits}});
    }
    for (sim::Events events; !replay::has_ended(win, state); events.clear()) {
        const std::vector<sim::Operative> before = state.operatives;
        replay::tick_with(mission, state, win, events);
        for (int who = 0; who < count_of(trails); ++who) {
            const Vec2 at = state.operatives[who].at;
            if (!state.operatives[who].is_aboard() && !before[who].is_aboard() &&
                distance(at, trails[who].back().at) >= metres_between_samples) {
                const sim::WorldGeometry geometry = sim::geometry_of(mission, state);
                extend_trail(trails[who], {at, count_of(route.milestones), state.circuits},
                             geometry.floor());
            }
        }
        for (const sim::Event& event : events) {
            if (const auto milestone = milestone_of(mission.level, state, before, event)) {
                route.milestones.push_back(*milestone);
            }
        }
    }
    std::ranges::transform(trails, std::back_inserter(route.waypoints), corners_of_trail);
    return route;
}

}  // namespace nightjar::bots
