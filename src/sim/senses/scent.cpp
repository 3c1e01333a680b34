#include "sim/senses/scent.hpp"

#include <ranges>

#include "core/ticks.hpp"

namespace nightjar::sim {
namespace {

constexpr float metres_between_scents = 0.7F;

bool is_water(const World& world, Vec2 place) {
    return surface_at(world.mission.level.terrain, place) == level::Surface::water ||
           world.mission.is_deep_water(place);
}

/// Even a stream that is narrower than a nose's reach breaks the trail.
bool is_dry_all_along(const World& world, Segment way) {
    constexpr int samples = 8;
    for (int sample = 1; sample < samples; ++sample) {
        if (is_water(world, lerp(way.from, way.to, static_cast<float>(sample) / samples))) {
            return false;
        }
    }
    return true;
}

}  // namespace

void leave_scent(const World& world, int operative) {
    Operative& self = world.state.operatives[operative];
    if (world.mission.trail_ticks > 0 && self.is_at_large() &&
        distance(self.at, self.last_scent) >= metres_between_scents && !is_water(world, self.at)) {
        self.last_scent = self.at;
        world.state.scents.push_back({self.at, world.state.tick});
    }
}

void fade_scents(const World& world) {
    std::erase_if(world.state.scents, [&](const Scent& scent) {
        return world.state.tick - scent.made >= world.mission.trail_ticks;
    });
}

void sniff(const World& world, int enemy) {
    Enemy& self = world.state.enemies[enemy];
    const int stale =
        std::max(self.knowledge.freshest_scent,
                 world.state.tick - to_ticks(world.mission.stats_of(enemy).trail_time));
    for (const Scent& scent : std::views::reverse(world.state.scents)) {
        if (scent.made <= stale) {
            return;
        }
        const Segment way{self.at, scent.at};
        if (distance(way.from, way.to) < nose_reach && is_dry_all_along(world, way) &&
            !world.geometry().floor().first_exit(way)) {
            self.senses.finds_trail = true;
            self.knowledge.freshest_scent = scent.made;
            self.knowledge.clue = scent.at;
            return;
        }
    }
}

}  // namespace nightjar::sim
