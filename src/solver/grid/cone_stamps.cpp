#include "solver/grid/cone_stamps.hpp"

#include "core/hash.hpp"
#include "sim/birds/influence.hpp"
#include "sim/geometry/sightlines.hpp"
#include "sim/senses/eyesight.hpp"
#include "sim/things/lamp.hpp"

namespace nightjar::solver {
namespace {

/// Metres to which an eye is rounded. One that stays put is kept nearly exact, because its error
/// would not average out.
constexpr float moving_eye_rounding = 0.25F;
constexpr float still_eye_rounding = 0.02F;
/// Metres to which a cone's far end is rounded as it turns.
constexpr float rim_rounding = 0.2F;
constexpr std::size_t most_cones_kept = 60'000;

float rounded(float value, float unit) {
    return std::round(value / unit) * unit;
}

void add_those_in(Rect area, std::span<const Alteration> alterations, Hasher& key) {
    for (const Alteration& alteration : alterations) {
        if (overlap(alteration.bounds, area)) {
            key.add(alteration.hash);
        }
    }
}

}  // namespace

ConeStamps::ConeStamps(const sim::Mission& mission, const Site& site, StampStore& store, float room)
    : mission_(mission), site_(site), store_(store), room_(room) {
    for (const level::Lamp& lamp : mission.level.terrain.lamps) {
        reach_of_light_ = std::max(reach_of_light_, lamp.radius);
    }
}

void ConeStamps::trim() {
    if (known_.size() > most_cones_kept) {
        known_.clear();
    }
}

ConeStamps::Surroundings ConeStamps::surroundings_in(const sim::State& state) const {
    Surroundings surroundings{
        alterations_in(mission_, state.removed_obstacles), {}, moving_cover(mission_, state)};
    const level::Terrain& terrain = mission_.level.terrain;
    for (const level::Lamp& lamp : terrain.lamps) {
        if (terrain.is_dark() && !is_shining(terrain, state, lamp)) {
            surroundings.dark_lamps.push_back(
                {square_around(lamp.at, lamp.radius), hash_of(lamp.at)});
        }
    }
    return surroundings;
}

const SeenCells* ConeStamps::cells_seen_by(const sim::State& state,
                                           const Surroundings& surroundings, int enemy) {
    const sim::Enemy& self = state.enemies[enemy];
    if (!self.is_active() || flock_blinding(mission_, state, enemy) != none) {
        return nullptr;
    }
    const level::EnemyType& type = mission_.type_of(enemy);
    vision::Cone cone = cone_of(mission_, state, enemy);
    const float unit = self.motion.velocity == Vec2{} ? still_eye_rounding : moving_eye_rounding;
    cone.eye = {rounded(cone.eye.x, unit), rounded(cone.eye.y, unit)};
    cone.facing = cone.fov < full_turn
                      ? rounded(cone.facing, to_degrees(rim_rounding / std::max(cone.range, 1.0F)))
                      : 0;
    const Rect area = square_around(cone.eye, cone.range + room_);

    Hasher key;
    key.add(std::array{cone.eye.x, cone.eye.y, cone.range, sim::thicket_reach(type),
                       type.stats.smells});
    add_those_in(area, surroundings.obstacles, key);
    // The shadows of cars seldom repeat, so they are worth finding only for an enemy that is fixed.
    std::vector<Segment> cover;
    for (const Segment side : surroundings.cover) {
        if (type.movement == level::Movement::fixed &&
            distance(nearest_point(side, cone.eye), cone.eye) < cone.range) {
            cover.push_back(side);
            key.add(std::array{side.from, side.to});
        }
    }
    const std::uint64_t view_key = key.hash();
    const float near_range =
        type.stats.smells > 0 ? cone.range : near_zone_of(mission_, state, enemy).range;
    key.add(std::array{cone.facing, cone.fov, near_range});
    add_those_in(grown(area, reach_of_light_), surroundings.obstacles, key);
    add_those_in(area, surroundings.dark_lamps, key);

    StampStore::Handle& cells = known_[key.hash()];
    if (!cells) {
        cells = store_.find(key.hash(), [&] {
            const StampStore::Handle view =
                store_.find(view_key, [&] { return all_round_view(state, enemy, cone, cover); });
            const CellSet sector = sector_of(cone);
            CellSet plain = near_range < cone.range ? lit_cells(state, surroundings, area) : sector;
            (plain |= site_.grid.cells_within(cone.eye, near_range + room_)) &= sector;
            return SeenCells{sector.part_of(view->standing), plain.part_of(view->crawling)};
        });
    }
    return cells.get();
}

SeenCells ConeStamps::all_round_view(const sim::State& state, int enemy, const vision::Cone& cone,
                                     std::span<const Segment> cover) const {
    const CellGrid& grid = site_.grid;
    const level::EnemyType& type = mission_.type_of(enemy);
    const sim::WorldGeometry geometry = geometry_of(mission_, state);
    const auto in_sight = [&](sim::Subject subject) {
        if (type.movement == level::Movement::fly) {
            return grid.cells_within(cone.eye, cone.range + room_).where([&](int cell) {
                return !site_.sheltered.contains(cell);
            });
        }
        return grid.cells_inside(
            seen_area(geometry, {cone.eye, 0, full_turn, cone.range + room_}, subject, cover));
    };
    const Stamp standing = in_sight(sim::Subject::standing);
    if (type.stats.smells > 0) {
        return {standing, standing};
    }
    return {standing, in_sight(sim::Subject::crawling).where([&](int cell) {
                return !site_.thickets.contains(cell) ||
                       distance(grid.centre_of(cell), cone.eye) < sim::thicket_reach(type) + room_;
            })};
}

/// Only the sides matter, since the view ends at the cone's range.
CellSet ConeStamps::sector_of(const vision::Cone& cone) const {
    constexpr int sides_of_the_arc = 6;
    const float reach = 1.5F * (cone.range + room_);
    CellSet sector = site_.no_cells();
    if (cone.fov >= full_turn) {
        return sector |= site_.grid.cells_in(square_around(cone.eye, reach));
    }
    const float left = cone.facing - cone.fov / 2;
    const Vec2 left_room = right_of(direction_of(left)) * -room_;
    const Vec2 right_room = right_of(direction_of(left + cone.fov)) * room_;
    Polygon outline{cone.eye + right_room, cone.eye + left_room};
    for (int corner = 0; corner <= sides_of_the_arc; ++corner) {
        const float share = static_cast<float>(corner) / sides_of_the_arc;
        outline.push_back(cone.eye + direction_of(left + share * cone.fov) * reach +
                          lerp(left_room, right_room, share));
    }
    return sector |= site_.grid.cells_inside(std::array{outline});
}

CellSet ConeStamps::lit_cells(const sim::State& state, const Surroundings& surroundings,
                              Rect area) {
    const level::Terrain& terrain = mission_.level.terrain;
    CellSet lit = site_.no_cells();
    for (const int index : mission_.lamps.items_in(area)) {
        const level::Lamp& lamp = terrain.lamps[index];
        if (is_shining(terrain, state, lamp)) {
            Hasher key;
            key.add(index);
            add_those_in(square_around(lamp.at, lamp.radius), surroundings.obstacles, key);
            lit |= store_
                       .find(key.hash(),
                             [&] {
                                 return SeenCells{site_.grid.cells_inside(area_lit_by(
                                                      geometry_of(mission_, state), lamp)),
                                                  {}};
                             })
                       ->standing;
        }
    }
    return lit;
}

}  // namespace nightjar::solver
