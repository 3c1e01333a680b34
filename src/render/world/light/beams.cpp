#include "render/world/light/beams.hpp"

#include "core/angle.hpp"
#include "level/outlines.hpp"
#include "sim/birds/influence.hpp"
#include "sim/geometry/sightlines.hpp"
#include "sim/senses/eyesight.hpp"

namespace nightjar::render {
namespace {

/// A flyer's spotlight passes over walls, and stops only at shelters and roofs.
Area spot_of(const level::Terrain& terrain, const vision::Cone& cone) {
    if (cone.range <= 0) {
        return {};
    }
    const level::Shape disc = level::circle_shape(cone.eye, cone.range);
    std::vector<Polygon> shelters;
    const auto add = [&](const level::Shape& shelter) {
        if (overlap(shelter.bounds, disc.bounds)) {
            append(shelters, shelter.outlines);
        }
    };
    std::ranges::for_each(terrain.shelters, add);
    std::ranges::for_each(terrain.roofs, add, &level::Roof::shape);
    if (shelters.empty()) {
        vision::Fan whole{cone.eye, disc.outlines.front(), true};
        whole.rim.push_back(whole.rim.front());
        return area_of(whole);
    }
    return area_of(level::cut_out(disc.outlines, shelters));
}

/// The bushes and crops in an area, except where they are too close to the enemy to hide anyone.
std::vector<Polygon> thickets_in(const Scene& scene, int index, Rect area) {
    std::vector<Polygon> thickets;
    for (const Polygon& outline : scene.mission.thicket_outlines) {
        if (overlap(bounds_of(outline), area)) {
            thickets.push_back(outline);
        }
    }
    const float reach = sim::thicket_reach(scene.mission.type_of(index));
    return reach > 0 && !thickets.empty()
               ? level::difference_of(
                     thickets, level::circle_shape(scene.state.enemies[index].at, reach).outlines)
               : thickets;
}

/// Whether an enemy's cone is a plain fan or disc, with no platform in reach to clip it.
bool is_plain(const Scene& scene, int index, const vision::Cone& cone) {
    return scene.mission.type_of(index).movement == level::Movement::fly ||
           scene.mission.floors().raised(1, bounds_of(cone)).empty();
}

/// Where one of an enemy's cones would see a subject.
Area seen_in(const Scene& scene, int index, const vision::Cone& cone, sim::Subject subject,
             std::span<const Segment> cover) {
    if (scene.mission.type_of(index).movement == level::Movement::fly) {
        return spot_of(scene.mission.level.terrain, cone);
    }
    const sim::WorldGeometry geometry = scene.geometry();
    if (is_plain(scene, index, cone)) {
        return area_of(visible_fan(
            subject == sim::Subject::crawling ? geometry.open_below() : geometry.open_above(), cone,
            cover));
    }
    return merged_area_of(seen_area(geometry, cone, subject, cover));
}

/// Where an enemy would see someone crawling: in its near zone, or in lamplight.
Area crawling_area(const Scene& scene, int index, const vision::Cone& cone,
                   std::span<const Segment> cover, Lamplight& lamplight) {
    constexpr sim::Subject crawler = sim::Subject::crawling;
    const vision::Cone near = near_zone_of(scene.mission, scene.state, index);
    const std::vector<Polygon> lit =
        near.range < cone.range ? lamplight.lit_in(scene, bounds_of(cone)) : std::vector<Polygon>{};
    const std::vector<Polygon> thickets =
        thickets_in(scene, index, bounds_of(lit.empty() ? near : cone));
    if (lit.empty() && thickets.empty()) {
        return seen_in(scene, index, near, crawler, cover);
    }
    // Merging outlines and cutting them into triangles are slow, so each is done once, at the end.
    const auto outlines_in = [&](const vision::Cone& part) {
        return is_plain(scene, index, part) ? seen_in(scene, index, part, crawler, cover).outlines
                                            : seen_area(scene.geometry(), part, crawler, cover);
    };
    std::vector<Polygon> outlines = outlines_in(near);
    if (!lit.empty()) {
        append(outlines, level::intersection_of(outlines_in(cone), lit));
    }
    outlines = merged(outlines);
    return area_of(thickets.empty() ? std::move(outlines)
                                    : level::difference_of(outlines, thickets));
}

Beam beam_of(const Scene& scene, int index, std::span<const Segment> cover, Lamplight& lamplight) {
    const sim::Mission& mission = scene.mission;
    const sim::Enemy& enemy = scene.state.enemies[index];
    const level::EnemyType& type = mission.type_of(index);
    const bool flies = type.movement == level::Movement::fly;

    Beam beam;
    beam.cone = cone_of(mission, scene.state, index);
    beam.standing = seen_in(scene, index, beam.cone, sim::Subject::standing, cover);
    beam.crawling = type.stats.smells > 0
                        ? beam.standing
                        : crawling_area(scene, index, beam.cone, cover, lamplight);
    if (type.stats.notice_time > 0 && enemy.knowledge.awareness > 0) {
        vision::Cone filled = beam.cone;
        filled.range = std::min(distance(filled.eye, enemy.knowledge.clue), filled.range) *
                       enemy.knowledge.awareness;
        beam.filled = seen_in(scene, index, filled, sim::Subject::standing, cover);
    }
    beam.color = type.cone_color;
    const float lens_share = type.movement == level::Movement::drive ? 1 : 0.65F;
    beam.lens =
        enemy.at + direction_of(enemy.facing) * (flies ? 0 : lens_share * type.stats.body_radius);
    beam.is_from_above = flies;
    beam.alerted = is_alerted(mission, scene.state, index);
    beam.is_locked_on = enemy.intent.lock;
    beam.urgency = threat_of(scene, index).urgency;
    const int focus = scene.selection.focus;
    if (focus != index && !beam.alerted && beam.urgency == Urgency::calm) {
        const bool is_upstaged = focus != none && scene.state.enemies[focus].is_present();
        beam.emphasis = is_upstaged ? 0.4F : prominence_of(scene, index);
    }
    return beam;
}

}  // namespace

std::vector<Beam> beams_in(const Scene& scene, Lamplight& lamplight) {
    const std::vector<Segment> cover = moving_cover(scene.mission, scene.state);
    // A lens glows, and an edge is drawn, a little beyond the cone.
    const Rect view = grown(scene.camera.view(), 2);
    std::vector<Beam> beams;
    for (int enemy = 0; enemy < count_of(scene.state.enemies); ++enemy) {
        const vision::Cone cone = cone_of(scene.mission, scene.state, enemy);
        if (scene.state.enemies[enemy].is_active() && overlap(bounds_of(cone), view) &&
            flock_blinding(scene.mission, scene.state, enemy) == none) {
            beams.push_back(beam_of(scene, enemy, cover, lamplight));
        }
    }
    std::erase_if(beams, [](const Beam& beam) { return beam.standing.outlines.empty(); });
    return beams;
}

}  // namespace nightjar::render
