#include "level/floors.hpp"

#include "level/outlines.hpp"

namespace nightjar::level {
namespace {

constexpr float block_cell_size = 8;
/// Platforms are cut off this many metres outside the map, where nothing is drawn or seen.
constexpr float beyond_the_map = 16;
/// Metres by which a wall may lap over a platform's edge, as rounding makes one that abuts it do.
constexpr float lap = 0.02F;

}  // namespace

Floors::Floors(const Terrain& terrain) : index_(terrain.bounds(), block_cell_size) {
    for (int storey = 1; storey <= top_storey; ++storey) {
        std::vector<Polygon> outlines;
        for (const Platform& platform : terrain.platforms) {
            if (platform.storey >= storey) {
                append(outlines,
                       cropped(platform.shape.outlines, grown(terrain.bounds(), beyond_the_map)));
            }
        }
        for (const std::vector<Polygon>& piece : connected_pieces(outlines)) {
            const Rect bounds = bounds_of(piece);
            index_.add(count_of(blocks_), bounds);
            blocks_.push_back({storey, piece, bounds, Region(bounds, piece)});
        }
    }
}

int Floors::block_at(Vec2 point) const {
    int highest = none;
    if (!is_flat()) {
        index_.visit_in({point, point}, [&](int block) {
            highest = blocks_[block].top.contains(point) ? std::max(highest, block) : highest;
        });
    }
    return highest;
}

int Floors::storey_at(Vec2 point) const {
    const int block = block_at(point);
    return block == none ? 0 : blocks_[block].storey;
}

std::vector<Polygon> Floors::raised(int storey, Rect area) const {
    std::vector<Polygon> outlines;
    for (const int index : index_.items_in(area)) {
        const Block& block = blocks_[index];
        if (block.storey == storey && overlap(block.bounds, area)) {
            append(outlines, block.outlines);
        }
    }
    return outlines;
}

std::vector<Polygon> Floors::part_raised(std::span<const Polygon> outlines, int storey) const {
    if (storey <= 0 || outlines.empty()) {
        return {outlines.begin(), outlines.end()};
    }
    // Shrinking all of a large block for each wall would be slow.
    const Rect nearby = grown(bounds_of(outlines), 1);
    const std::vector<Polygon> floor = cropped(raised(storey, nearby), nearby);
    return floor.empty() ? floor : intersection_of(outlines, offset_by(floor, -lap));
}

bool Floors::is_usable(const Link& link) const {
    const int rise = storey_at(link.to) - storey_at(link.from);
    if (link.type == LinkType::window) {
        return rise == 0;
    }
    return link.type == LinkType::drop ? rise < 0 : rise != 0;
}

Link Floors::upwards(Link link) const {
    if (storey_at(link.from) > storey_at(link.to)) {
        std::swap(link.from, link.to);
    }
    return link;
}

Vec2 Floors::edge_on(const Link& link) const {
    const Link up = upwards(link);
    const auto exit = blocks_[block_at(up.to)].top.first_exit({up.to, up.from});
    return lerp(up.to, up.from, exit ? exit->fraction : 0);
}

}  // namespace nightjar::level
