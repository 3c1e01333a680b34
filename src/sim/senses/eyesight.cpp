#include "sim/senses/eyesight.hpp"

#include <algorithm>

#include "sim/birds/influence.hpp"
#include "sim/geometry/sightlines.hpp"
#include "sim/movables/crew.hpp"
#include "sim/movables/shapes.hpp"
#include "sim/squad/tasks.hpp"
#include "sim/things/lamp.hpp"

namespace nightjar::sim {
namespace {

/// Half a disc car's width and length, as shares of its radius. The outline fits inside the round
/// body, so it never crosses a wall or another car. The visibility polygon relies on that.
constexpr Vec2 car_half_size{0.5F, 0.82F};

/// Metres by which a cone's apex is set back, so that a beam is already wide at the nose.
float eye_setback(const level::EnemyType& type) {
    const level::EnemyStats& stats = type.stats;
    if (stats.beam_width == 0) {
        return 0;
    }
    const float nose = stats.body_radius;
    const float spread = tangent(to_radians(std::clamp(stats.fov, 1.0F, 179.0F) / 2));
    // The eye must stay inside the car, whichever way a gun that turns by itself points.
    const std::optional<Hull> hull = type.hull();
    const float room = hull ? 0.9F * std::min(hull->half_size.x, hull->half_size.y)
                            : 0.95F * car_half_size.y * nose;
    return std::clamp(stats.beam_width / 2 / spread - nose, 0.0F, room);
}

bool covers(const Mission& mission, const State& state, int enemy, vision::Cone cone,
            Subject subject, std::span<const Segment> cover, Vec2 place, Look look) {
    if (mission.type_of(enemy).movement == level::Movement::fly) {
        return (look == Look::all_round || distance(cone.eye, place) <= cone.range) &&
               !is_sheltered(mission.level.terrain, place) &&
               flock_blinding(mission, state, enemy) == none;
    }
    if (look == Look::all_round) {
        cone.fov = full_turn;
    }
    return is_in_cone(cone, place) &&
           is_in_sight(geometry_of(mission, state), cone.eye, place, subject, cover);
}

/// A uniform is convincing only on someone who behaves like a guard.
bool passes_for_a_guard(const Mission& mission, const State& state, int index) {
    const Operative& operative = state.operatives[index];
    if (!operative.disguised || operative.running || operative.crawling || operative.is_aboard()) {
        return false;
    }
    if (operative.climb.is_under_way() &&
        mission.level.terrain.links[operative.climb.link].type != level::LinkType::ladder) {
        return false;
    }
    const std::optional<level::OrderKind> task = visible_task(state, index);
    return !operative.has_hands_full() && (!task || rules_of(*task).is_innocent);
}

/// Whether neither a bush nor the far zone hides a crawler: one who lay down in plain sight, or
/// whose gun has just flashed. A low wall still does.
bool is_given_away(const Mission& mission, const State& state, int enemy, int operative) {
    return keeps_sight_of(mission, state, enemy, operative) ||
           (mission.stats_of(enemy).reacts_to_threats > 0 && has_just_fired(state, operative));
}

/// Whether water or a lorry hides an operative. A lorry gives its crew away while its engine runs,
/// and to whoever has watched it since.
bool is_concealed(const Mission& mission, const State& state, int enemy, int operative) {
    if (state.operatives[operative].is_under_water()) {
        return mission.stats_of(enemy).sees_under_water == 0;
    }
    const Knowledge& knowledge = state.enemies[enemy].knowledge;
    return is_enclosed(mission, state, operative) &&
           !state.movables[movable_ridden_by(mission, state, operative)].is_loose() &&
           (knowledge.target != operative || knowledge.ticks_held == 0);
}

bool sees_vehicle(const Mission& mission, const State& state, std::span<const Segment> cover,
                  int enemy, int movable, Look look) {
    const PlacedHull hull = hull_now(mission, state, movable);
    const vision::Cone cone = cone_of(mission, state, enemy);
    if (hull.gap_to(cone.eye) > cone.range && look == Look::in_cone) {
        return false;
    }
    Polygon places = hull.outline(level::standoff);
    places.push_back(hull.nearest_to(cone.eye, level::standoff));
    return std::ranges::any_of(
        places, [&](Vec2 place) { return sees_high(mission, state, cover, enemy, place, look); });
}

}  // namespace

bool is_alerted(const Mission& mission, const State& state, int enemy) {
    return state.enemies[enemy].is_active() &&
           mission.brain_of(enemy).states[state.enemies[enemy].mind.state].alerted;
}

vision::Cone cone_of(const Mission& mission, const State& state, int enemy) {
    const Enemy& self = state.enemies[enemy];
    const level::EnemyStats& stats = mission.stats_of(enemy);
    const float factor = is_alerted(mission, state, enemy) ? stats.alerted_factor : 1;
    if (mission.type_of(enemy).movement == level::Movement::fly) {
        return {self.at, self.facing, full_turn, stats.range * factor};
    }
    const float setback = eye_setback(mission.type_of(enemy));
    return {self.at - direction_of(self.facing) * setback, self.facing,
            std::min(stats.fov * factor, full_turn), stats.range * factor + setback};
}

vision::Cone near_zone_of(const Mission& mission, const State& state, int enemy) {
    vision::Cone cone = cone_of(mission, state, enemy);
    const level::EnemyStats& stats = mission.stats_of(enemy);
    const float growth = state.enemies[enemy].is_wary ? 1 + stats.wariness : 1;
    cone.range *= std::min(stats.near_zone * growth, 1.0F);
    return cone;
}

std::vector<Segment> moving_cover(const Mission& mission, const State& state) {
    std::vector<Segment> sides;
    for (int index = 0; index < count_of(state.enemies); ++index) {
        const Enemy& car = state.enemies[index];
        if (mission.type_of(index).movement != level::Movement::drive || !car.is_present() ||
            mission.type_of(index).hull()) {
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
    add_loose_cover(mission, state, sides);
    return sides;
}

bool is_sheltered(const level::Terrain& terrain, Vec2 point) {
    return is_under_roof(terrain, point) ||
           std::ranges::any_of(terrain.shelters,
                               [point](const level::Shape& one) { return contains(one, point); });
}

float thicket_reach(const level::EnemyType& type) {
    return type.movement == level::Movement::fly ? 0 : type.stats.body_radius + 1;
}

bool sees_low(const Mission& mission, const State& state, std::span<const Segment> cover, int enemy,
              Vec2 place, Look look) {
    if (mission.stats_of(enemy).smells > 0) {
        return sees_high(mission, state, cover, enemy, place, look);
    }
    vision::Cone cone = near_zone_of(mission, state, enemy);
    if (distance(cone.eye, place) > cone.range) {
        const vision::Cone whole = cone_of(mission, state, enemy);
        const bool is_lamplit =
            distance(whole.eye, place) <= whole.range && is_lit(mission, state, place);
        cone = is_lamplit ? whole : cone;
    }
    return covers(mission, state, enemy, cone, Subject::crawling, cover, place, look) &&
           (distance(state.enemies[enemy].at, place) < thicket_reach(mission.type_of(enemy)) ||
            !mission.thickets.contains(place));
}

bool sees_high(const Mission& mission, const State& state, std::span<const Segment> cover,
               int enemy, Vec2 place, Look look) {
    return covers(mission, state, enemy, cone_of(mission, state, enemy), Subject::standing, cover,
                  place, look);
}

bool is_prodded(const Mission& mission, const State& state, int enemy, Vec2 place) {
    const Enemy& self = state.enemies[enemy];
    return self.is_prodding() && distance(self.at, place) < prod_reach &&
           is_in_sight(geometry_of(mission, state), self.at, place, Subject::crawling);
}

bool keeps_sight_of(const Mission& mission, const State& state, int enemy, int operative) {
    const Knowledge& knowledge = state.enemies[enemy].knowledge;
    return mission.stats_of(enemy).keeps_sight > 0 && knowledge.target == operative &&
           knowledge.ticks_held > 0;
}

bool is_noticeable(const Mission& mission, const State& state, int enemy, int operative) {
    return state.outcome != Outcome::won && state.operatives[operative].is_at_large() &&
           !is_concealed(mission, state, enemy, operative) &&
           (mission.stats_of(enemy).sees_through_disguise > 0 ||
            !passes_for_a_guard(mission, state, operative));
}

bool is_watched(const State& state, int operative) {
    return std::ranges::any_of(state.enemies, [operative](const Enemy& enemy) {
        return enemy.knowledge.target == operative && enemy.senses.target_in_reach &&
               (enemy.intent.lock || !enemy.senses.seen.empty());
    });
}

bool has_in_sight(const Mission& mission, const State& state, std::span<const Segment> cover,
                  int enemy, int operative, Look look) {
    const Operative& quarry = state.operatives[operative];
    if (!is_noticeable(mission, state, enemy, operative)) {
        return false;
    }
    if (is_enclosed(mission, state, operative)) {
        return sees_vehicle(mission, state, cover, enemy,
                            movable_ridden_by(mission, state, operative), look);
    }
    if (is_prodded(mission, state, enemy, quarry.at)) {
        return true;
    }
    if (quarry.crawling && is_given_away(mission, state, enemy, operative)) {
        return covers(mission, state, enemy, cone_of(mission, state, enemy), Subject::crawling,
                      cover, quarry.at, look);
    }
    return (quarry.crawling ? sees_low : sees_high)(mission, state, cover, enemy, quarry.at, look);
}

}  // namespace nightjar::sim
