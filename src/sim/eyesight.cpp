#include "sim/eyesight.hpp"

#include <algorithm>

namespace nightjar {
namespace {

/// A car's outline, as shares of its radius. It fits inside the round body, so its sides never
/// cross a wall or another car, which the sweep that draws a cone relies on.
constexpr Vec2 car_half_size{0.5F, 0.82F};

/// A beam is a cone whose point is set back, so that it is already wide at the nose.
float eye_setback(const EnemyStats& stats) {
    if (stats.beam_width == 0) {
        return 0;
    }
    const float nose = stats.body_radius;
    const float spread = std::tan(to_radians(std::clamp(stats.fov, 1.0F, 179.0F) / 2));
    return std::clamp(stats.beam_width / 2 / spread - nose, 0.0F, 0.95F * car_half_size.y * nose);
}

bool is_sheltered(const Terrain& terrain, Vec2 point) {
    return std::ranges::any_of(terrain.shelters,
                               [point](const Shape& one) { return contains(one, point); });
}

}  // namespace

bool is_alerted(const Mission& mission, const State& state, int enemy) {
    return state.enemies[enemy].alive() &&
           mission.brain_of(enemy).states[state.enemies[enemy].mind.state].alerted;
}

Cone cone_of(const Mission& mission, const State& state, int enemy) {
    const Enemy& self = state.enemies[enemy];
    const EnemyStats& stats = mission.stats_of(enemy);
    const float factor = is_alerted(mission, state, enemy) ? stats.alerted_factor : 1;
    if (mission.type_of(enemy).movement == Movement::fly) {
        return {self.at, self.facing, full_turn, stats.range * factor};
    }
    const float setback = eye_setback(stats);
    return {self.at - direction_of(self.facing) * setback, self.facing,
            std::min(stats.fov * factor, full_turn), stats.range * factor + setback};
}

Cone near_zone_of(const Mission& mission, const State& state, int enemy) {
    Cone cone = cone_of(mission, state, enemy);
    cone.range *= mission.stats_of(enemy).near_zone;
    return cone;
}

std::vector<Segment> moving_cover(const Mission& mission, const State& state) {
    std::vector<Segment> sides;
    for (int index = 0; index < count_of(state.enemies); ++index) {
        const Enemy& car = state.enemies[index];
        if (mission.type_of(index).movement != Movement::drive || !car.alive()) {
            continue;
        }
        const Vec2 half = car_half_size * mission.stats_of(index).body_radius;
        Polygon corners = corners_of({-half, half});
        for (Vec2& corner : corners) {
            corner = car.at + rotated(corner, car.facing);
        }
        for (std::size_t side = 0; side < corners.size(); ++side) {
            sides.push_back({edge_of(corners, side).to, edge_of(corners, side).from});
        }
    }
    return sides;
}

bool has_in_sight(const Mission& mission, const State& state, std::span<const Segment> cover,
                  int enemy, int operative, Look look) {
    const Operative& quarry = state.operatives[operative];
    if (state.outcome == Outcome::won || !quarry.alive()) {
        return false;
    }
    Cone cone = (quarry.crawling ? near_zone_of : cone_of)(mission, state, enemy);
    if (mission.type_of(enemy).movement == Movement::fly) {
        return (look == Look::all_round || distance(cone.eye, quarry.at) <= cone.range) &&
               !is_sheltered(mission.level.terrain, quarry.at);
    }
    if (look == Look::all_round) {
        cone.fov = full_turn;
    }
    return sees(quarry.crawling ? mission.open_below : mission.open_above, cone, quarry.at, cover);
}

}  // namespace nightjar
