#include "scenery/water/docklands.hpp"

#include <array>

#include "scenery/box.hpp"
#include "scenery/noise.hpp"

namespace nightjar::scenery {
namespace {

constexpr float boundary_thickness = 0.6F;
constexpr float sampling_step = 0.25F;
constexpr float lot_width = 9;
constexpr float lot_depth = 8;
constexpr float container_width = 2.4F;

level::Shape shape_of_lot(const Box& box) {
    const Rect upright = rect_at(box.centre - box.size / 2, box.size);
    return level::rect_shape(upright, heading_of(box.along) - half_turn / 2);
}

/// The stretches of one side of the map that have no sea beyond them.
std::vector<Segment> dry_stretches(Segment side, const level::Shape& sea) {
    const Polygon path{side.from, side.to};
    std::vector<Segment> stretches;
    bool was_dry = false;
    for (const Box& step : steps_along(path, {sampling_step, 1}, bounds_of(path))) {
        const bool is_dry = !contains(sea, step.at(0, -0.5F));
        if (is_dry && !was_dry) {
            stretches.push_back({step.at(-0.5F, 0), {}});
        }
        if (is_dry) {
            stretches.back().to = step.at(0.5F, 0);
        }
        was_dry = is_dry;
    }
    return stretches;
}

void build_on(const Box& lot, std::vector<level::Wall>& walls) {
    constexpr std::array cargo_styles{level::WallStyle::tin_roof, level::WallStyle::slate_roof,
                                      level::WallStyle::tile_roof, level::WallStyle::container};
    Random random = random_at(lot.centre);
    const level::WallStyle style = cargo_styles[random.below(std::ssize(cargo_styles))];
    const Box site = lot.inset(random.between(0.25F, 0.8F));
    const Vec2 unit =
        style == level::WallStyle::container ? Vec2{site.size.x, container_width} : site.size;
    for (const Box& part : cells_of(site, unit, square_around(site.centre, lot_width))) {
        walls.push_back({shape_of_lot(part.inset(0.08F)), level::WallType::wall, style});
    }
}

}  // namespace

std::vector<level::Wall> docklands_around(Rect map, const level::Shape& sea) {
    std::vector<level::Wall> walls;
    for (const Segment side : edges_of(corners_of(map))) {
        for (const auto [from, to] : dry_stretches(side, sea)) {
            const Vec2 along = normalised(to - from);
            const Vec2 out = -right_of(along) * boundary_thickness;
            // At a corner of the map, one wall runs on to meet the next.
            const Vec2 overrun = along * boundary_thickness;
            const Vec2 end = contains(sea, to + overrun + out) ? to : to + overrun;
            walls.push_back(
                {level::line_shape({from + out / 2, end + out / 2}, boundary_thickness)});
            for (const Box& lot : steps_along(Polygon{from, to}, {lot_width, lot_depth}, map)) {
                if (lot.size.x > container_width) {
                    build_on(lot.moved(out + lot.across() * (-lot_depth / 2)), walls);
                }
            }
        }
    }
    return walls;
}

}  // namespace nightjar::scenery
