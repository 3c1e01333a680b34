#include "solver/routes/mobility.hpp"

#include "sim/squad/swimming.hpp"
#include "sim/travel/links.hpp"
#include "solver/routes/scene.hpp"

namespace nightjar::solver {
namespace {

/// A dive uses this share of a breath.
constexpr float share_of_breath = 0.85F;
/// Time on the surface between dives, as a share of a dive. Breath comes back twice as fast.
constexpr float share_to_recover = 0.55F;
/// For the few paces between a cell's centre and the link, at each end.
constexpr int steps_to_get_on_and_off = 5;
constexpr int steps_to_hide = 7;
constexpr int steps_to_come_out = 3;

void add_links(const sim::Mission& mission, const Site& site, const WalkGrids& grids,
               const WalkGrid& grid, const sim::State& state, int operative, Mobility& mobility) {
    const level::Terrain& terrain = mission.level.terrain;
    for (int index = 0; index < count_of(terrain.links); ++index) {
        const level::Link& link = terrain.links[index];
        const float seconds = seconds_on_link(mission, state, operative, index);
        const int from = grids.cell_beside(grid, link.from);
        const int to = grids.cell_beside(grid, link.to);
        // Forcing a window is heard, so it is a manoeuvre.
        if (seconds == 0 || from == none || to == none || is_shut_window(terrain, state, index)) {
            continue;
        }
        // A landing is heard, and a uniform is no excuse for any climb but a ladder.
        const bool is_conspicuous = link.type == level::LinkType::drop ||
                                    (mobility.is_disguised && link.type != level::LinkType::ladder);
        const auto add = [&](int start, int end) {
            mobility.portals.push_back(
                {start,
                 end,
                 steps_to_cover(seconds, 1) + steps_to_get_on_and_off,
                 {start, site.grid.cell_at(lerp(link.from, link.to, 0.35F)),
                  site.grid.cell_at(lerp(link.from, link.to, 0.65F)), end},
                 is_conspicuous ? Pace::run : Pace::walk,
                 {operative, level::OrderKind::move, grids.place_in(grid, end)}});
        };
        add(from, to);
        if (link.type != level::LinkType::drop) {
            add(to, from);
        }
    }
}

void add_hideouts(const sim::Mission& mission, const Site& site, const WalkGrids& grids,
                  const WalkGrid& grid, const sim::State& state, int operative,
                  Mobility& mobility) {
    for (int thing = 0; thing < count_of(mission.level.things); ++thing) {
        const level::ThingSetup& setup = mission.level.things[thing];
        const int door =
            setup.is(level::ThingKind::hideout) ? grids.cell_beside(grid, setup.at) : none;
        if (door == none) {
            continue;
        }
        const Pace pace = mobility.is_disguised ? Pace::walk : Pace::crawl;
        const sim::Order hide{
            .who = operative, .kind = level::OrderKind::use, .target = level::Target::thing(thing)};
        const sim::Order come_out{operative, level::OrderKind::move, grids.place_in(grid, door)};
        mobility.portals.push_back(
            {site.inside_of(thing), door, steps_to_come_out, {door}, pace, come_out});
        // Going in with a body leaves it there, so that is a manoeuvre.
        if (!state.operatives[operative].has_hands_full()) {
            mobility.portals.push_back(
                {door, site.inside_of(thing), steps_to_hide, {door}, pace, hide});
        }
    }
}

}  // namespace

bool Mobility::is_time_to_dive(int tick) const {
    const auto period = static_cast<int>(static_cast<float>(dive_ticks) * (1 + share_to_recover));
    return dive_ticks > 0 && tick % period < dive_ticks;
}

bool Mobility::shares_dangers_with(const Mobility& other) const {
    return is_disguised == other.is_disguised && dive_ticks == other.dive_ticks &&
           footprint_ticks == other.footprint_ticks && medium() == other.medium() &&
           can(Pace::crawl) == other.can(Pace::crawl);
}

int steps_to_cover(float metres, float speed) {
    constexpr float rounding_error = 0.01F;
    return std::max(static_cast<int>(std::ceil(metres / speed * steps_per_second - rounding_error)),
                    1);
}

Mobility mobility_of(const sim::Mission& mission, const Site& site, WalkGrids& grids,
                     const sim::State& state, int operative, bool may_dive) {
    const sim::Operative& self = state.operatives[operative];
    const level::OperativeType& type = mission.level.operatives[operative].type;
    const bool swims = medium_of(mission, state, operative) == sim::Medium::amphibious;
    Mobility mobility;
    mobility.speeds = {type.stats.walk_speed, type.stats.run_speed,
                       swims ? type.stats.swim_speed : 0, type.stats.crawl_speed};
    if (self.has_hands_full()) {
        mobility.speeds = {type.hauling_speed(), 0, 0, 0};
    }
    mobility.is_disguised = self.disguised && !self.has_hands_full();
    mobility.dive_ticks = swims && may_dive ? to_ticks(type.stats.breath * share_of_breath) : 0;
    mobility.footprint_ticks = self.disguised ? 0 : to_ticks(type.stats.footprint_time);
    const WalkGrid& grid = grids.grid_for(state.removed_obstacles, sim::Medium::land);
    add_links(mission, site, grids, grid, state, operative, mobility);
    add_hideouts(mission, site, grids, grid, state, operative, mobility);
    return mobility;
}

}  // namespace nightjar::solver
