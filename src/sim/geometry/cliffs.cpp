#include "sim/geometry/cliffs.hpp"

#include "level/outlines.hpp"

namespace nightjar::sim {
namespace {

constexpr float barrier_thickness = 0.02F;
constexpr float rail_thickness = 0.08F;
/// The width in metres of the strip under a ladder that is not dead ground.
constexpr float climber_width = 0.7F;

std::vector<Polygon> strip_along(const level::Link& link, float width) {
    return level::thicken_line(std::array{link.from, link.to}, width);
}

std::vector<Polygon> rails_of(const level::Link& stairs, const level::Floors& floors) {
    const Vec2 aside = right_of(normalised(stairs.to - stairs.from)) * (level::stairs_width / 2);
    std::vector<Polygon> rails;
    for (const Vec2 offset : {aside, -aside}) {
        append(rails, level::thicken_line(std::array{stairs.from + offset, stairs.to + offset},
                                          rail_thickness));
    }
    const int upper = floors.storey_at(floors.upwards(stairs).to);
    return level::cut_out(rails, floors.raised(upper, bounds_of(rails)));
}

/// The region outside some outlines. Only its border is used, so it needs no outer edge.
Region outside_of(Rect bounds, std::vector<Polygon> outlines) {
    for (Polygon& outline : outlines) {
        std::ranges::reverse(outline);
    }
    return {bounds, outlines};
}

std::vector<Polygon> climbing_strips(const level::Terrain& terrain, const level::Floors& floors) {
    std::vector<Polygon> strips;
    for (const level::Link& link : terrain.links) {
        if (link.type == level::LinkType::window || link.type == level::LinkType::drop ||
            !floors.is_usable(link)) {
            continue;
        }
        level::Link up = floors.upwards(link);
        // A climber sets off from a little short of the foot.
        up.from += normalised(up.from - up.to) * (climber_width / 2);
        append(strips, strip_along(up, link.type == level::LinkType::stairs ? level::stairs_width
                                                                            : climber_width));
    }
    return strips;
}

}  // namespace

std::vector<std::vector<Polygon>> edge_barriers(const level::Terrain& terrain,
                                                const level::Floors& floors, bool has_stairs) {
    std::vector<std::vector<Polygon>> barriers;
    std::vector<level::Shape> flights;
    for (const level::Link& link : terrain.links) {
        if (link.type != level::LinkType::stairs || !floors.is_usable(link)) {
            continue;
        }
        barriers.push_back(rails_of(link, floors));
        const level::Shape flight = level::line_shape({link.from, link.to}, level::stairs_width);
        has_stairs ? flights.push_back(flight) : barriers.push_back(flight.outlines);
    }
    for (const level::Block& block : floors.blocks()) {
        for (Polygon ring : block.outlines) {
            ring.push_back(ring.front());
            barriers.push_back(
                outlines_without(level::line_shape(std::move(ring), barrier_thickness), flights));
        }
    }
    return barriers;
}

Cliffs::Cliffs(const level::Terrain& terrain, const level::Floors& floors) {
    if (floors.is_flat()) {
        return;
    }
    const Rect map = terrain.bounds();
    for (int storey = 1; storey <= level::top_storey; ++storey) {
        const std::vector<Polygon> tops = floors.raised(storey, map);
        storeys_.push_back({outside_of(map, tops), Region(map, tops),
                            outside_of(map, level::offset_by(tops, -rim_width))});
    }
    const std::vector<Polygon> strips = climbing_strips(terrain, floors);
    for (const level::Block& block : floors.blocks()) {
        const Rect bounds = grown(block.bounds, 2 * dead_ground_width);
        std::vector<Polygon> near;
        std::ranges::copy_if(strips, std::back_inserter(near),
                             [&](const Polygon& one) { return overlap(bounds_of(one), bounds); });
        const std::vector<Polygon> outlines =
            level::cut_out(level::offset_by(block.outlines, dead_ground_width), near);
        dead_grounds_.push_back({outlines, Region(clipped(bounds, map), outlines)});
    }
}

}  // namespace nightjar::sim
