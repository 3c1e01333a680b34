#include "render/world/beams.hpp"

#include "core/angle.hpp"
#include "level/outlines.hpp"
#include "nav/triangulation.hpp"
#include "sim/birds/influence.hpp"
#include "sim/senses/eyesight.hpp"

namespace nightjar::render {
namespace {

Area area_of(const vision::Fan& fan) {
    Area area;
    for (const auto [from, to] : legs_of(fan.rim)) {
        area.triangles.push_back({fan.eye, from, to});
    }
    if (!area.triangles.empty()) {
        area.outlines.push_back(outline_of(fan));
    }
    return area;
}

/// A flyer's spotlight passes over walls, and stops only at shelters.
Area spot_of(const level::Terrain& terrain, const vision::Cone& cone) {
    if (cone.range <= 0) {
        return {};
    }
    const level::Shape disc = level::circle_shape(cone.eye, cone.range);
    std::vector<Polygon> shelters;
    for (const level::Shape& shelter : terrain.shelters) {
        if (overlap(shelter.bounds, disc.bounds)) {
            shelters.insert(shelters.end(), shelter.outlines.begin(), shelter.outlines.end());
        }
    }
    return render::area_of(level::cut_out(disc.outlines, shelters));
}

/// Takes out the bushes and crops, except where they are too close to the enemy to hide anyone.
Area without_thickets(const Scene& scene, int index, const vision::Cone& cone, Area area) {
    std::vector<Polygon> thickets;
    for (const Polygon& outline : scene.mission.thicket_outlines) {
        if (overlap(bounds_of(outline), square_around(cone.eye, cone.range))) {
            thickets.push_back(outline);
        }
    }
    if (thickets.empty()) {
        return area;
    }
    if (const float reach = sim::thicket_reach(scene.mission.type_of(index)); reach > 0) {
        thickets = level::cut_out(
            thickets, level::circle_shape(scene.state.enemies[index].at, reach).outlines);
    }
    return render::area_of(level::cut_out(area.outlines, thickets));
}

Beam beam_of(const Scene& scene, int index, std::span<const Segment> cover) {
    const sim::Mission& mission = scene.mission;
    const sim::Enemy& enemy = scene.state.enemies[index];
    const level::EnemyType& type = mission.type_of(index);
    const bool flies = type.movement == level::Movement::fly;
    const auto area_for = [&](const Region& open, const vision::Cone& cone) {
        return flies ? spot_of(mission.level.terrain, cone)
                     : area_of(visible_fan(open, cone, cover));
    };

    Beam beam;
    beam.cone = cone_of(mission, scene.state, index);
    beam.standing = area_for(scene.geometry().open_above(), beam.cone);
    const vision::Cone near = near_zone_of(mission, scene.state, index);
    beam.crawling =
        type.stats.smells > 0
            ? beam.standing
            : without_thickets(scene, index, near, area_for(scene.geometry().open_below(), near));
    if (type.stats.notice_time > 0 && enemy.knowledge.awareness > 0) {
        vision::Cone filled = beam.cone;
        filled.range = std::min(distance(filled.eye, enemy.knowledge.clue), filled.range) *
                       enemy.knowledge.awareness;
        beam.filled = area_for(scene.geometry().open_above(), filled);
    }
    beam.color = type.cone_color;
    const float lens_share = type.movement == level::Movement::drive ? 1 : 0.65F;
    beam.lens =
        enemy.at + direction_of(enemy.facing) * (flies ? 0 : lens_share * type.stats.body_radius);
    beam.is_from_above = flies;
    beam.alerted = is_alerted(mission, scene.state, index);
    const int focus = scene.selection.focus;
    if (focus != none && focus != index && scene.state.enemies[focus].is_present() &&
        !beam.alerted) {
        beam.emphasis = 0.4F;
    }
    return beam;
}

}  // namespace

Area area_of(std::vector<Polygon> outlines) {
    const nav::TriangleMesh mesh = nav::triangulate(outlines);
    Area area{std::move(outlines), {}};
    for (int triangle = 0; triangle < mesh.count(); ++triangle) {
        area.triangles.push_back(mesh.corners(triangle));
    }
    return area;
}

std::vector<Beam> beams_in(const Scene& scene) {
    const std::vector<Segment> cover = moving_cover(scene.mission, scene.state);
    std::vector<Beam> beams;
    for (int enemy = 0; enemy < count_of(scene.state.enemies); ++enemy) {
        const vision::Cone cone = cone_of(scene.mission, scene.state, enemy);
        if (scene.state.enemies[enemy].is_active() && scene.camera.shows(cone.eye, cone.range) &&
            flock_blinding(scene.mission, scene.state, enemy) == none) {
            beams.push_back(beam_of(scene, enemy, cover));
        }
    }
    std::erase_if(beams, [](const Beam& beam) { return beam.standing.outlines.empty(); });
    return beams;
}

}  // namespace nightjar::render
