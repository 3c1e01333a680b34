#include "sim/geometry/sightlines.hpp"

#include "core/angle.hpp"
#include "level/outlines.hpp"
#include "vision/fan.hpp"

namespace nightjar::sim {
namespace {

/// Between two floors, a line passes over all that is a whole storey below the upper one. That is
/// only low cover, so it still hides someone crawling.
int height_of_line(int eye_storey, int storey, Subject subject) {
    const auto [lower, upper] = std::minmax(eye_storey, storey);
    return subject == Subject::crawling ? lower : std::max(lower, upper - 1);
}

bool has_edges_in(const Region& region, Rect area) {
    bool is_found = false;
    region.visit_edges_in(area, [&](Segment /*edge*/) { is_found = true; });
    return is_found;
}

}  // namespace

Sightlines::Sightlines(const WorldGeometry& geometry, Vec2 eye, int storey, Subject subject)
    : geometry_(geometry),
      eye_(eye),
      storey_(storey),
      eye_storey_(geometry.floors().storey_at(eye)),
      height_(height_of_line(eye_storey_, storey, subject)),
      walls_(subject == Subject::crawling && storey == eye_storey_
                 ? &geometry.open_below(height_)
                 : &geometry.open_above(height_)) {
    if (geometry.floors().is_flat()) {
        return;
    }
    const Cliffs& cliffs = geometry.cliffs();
    const bool looks_up = storey > eye_storey_;
    for (int higher = (looks_up ? storey : height_) + 1; higher <= level::top_storey; ++higher) {
        cliffs_.push_back(&cliffs.below(higher));
    }
    if (looks_up) {
        cliffs_.push_back(&cliffs.top(storey));
        if (subject == Subject::standing) {
            cliffs_.push_back(&cliffs.rim(storey));
        }
        is_blind_ = subject == Subject::crawling || is_under_roof(geometry.terrain(), eye);
    } else if (storey < eye_storey_ && subject != Subject::air) {
        dead_ground_ = geometry.floors().block_at(eye);
    }
}

std::vector<Segment> Sightlines::raised_cover(std::span<const Segment> cover) const {
    std::vector<Segment> raised;
    std::ranges::copy_if(cover, std::back_inserter(raised), [this](Segment side) {
        return geometry_.floors().storey_at(side.from) >= height_;
    });
    return raised;
}

std::optional<Region::Exit> Sightlines::first_stop(Segment line,
                                                   std::span<const Segment> cover) const {
    std::optional<Region::Exit> first = height_ == 0
                                            ? walls_->first_exit(line, cover)
                                            : walls_->first_exit(line, raised_cover(cover));
    for (const Region* cliff : cliffs_) {
        const std::optional<Region::Exit> exit = cliff->first_exit(line);
        if (exit && (!first || exit->fraction < first->fraction)) {
            first = exit;
        }
    }
    return first;
}

bool Sightlines::is_screened(Vec2 place) const {
    return is_blind_ || (storey_ < eye_storey_ && is_under_roof(geometry_.terrain(), place)) ||
           (dead_ground_ != none && geometry_.cliffs().is_dead_ground(dead_ground_, place));
}

bool Sightlines::reach(Vec2 place, std::span<const Segment> cover) const {
    const std::optional<Vec2> vantage = vision::vantage_point(*walls_, eye_);
    return vantage && !is_screened(place) && !first_stop({*vantage, place}, cover);
}

std::vector<Polygon> Sightlines::screens_in(Rect area) const {
    std::vector<Polygon> screens = geometry_.floors().raised(storey_ + 1, area);
    if (storey_ < eye_storey_) {
        for (const level::Roof& roof : geometry_.terrain().roofs) {
            if (overlap(roof.shape.bounds, area)) {
                append(screens, roof.shape.outlines);
            }
        }
    }
    if (dead_ground_ != none) {
        append(screens, geometry_.cliffs().dead_ground(dead_ground_));
    }
    return screens;
}

std::vector<Polygon> Sightlines::area_in(const vision::Cone& cone,
                                         std::span<const Segment> cover) const {
    const Rect bounds = bounds_of(cone);
    const std::vector<Polygon> floor = geometry_.floors().raised(storey_, bounds);
    if (is_blind_ || (storey_ > 0 && floor.empty())) {
        return {};
    }
    const vision::Fan fan = visible_fan(*walls_, cone, raised_cover(cover));
    if (fan.rim.empty()) {
        return {};
    }
    std::vector<Polygon> area{outline_of(fan)};
    if (storey_ > 0) {
        area = level::intersection_of(area, floor);
    }
    for (const Region* cliff : cliffs_) {
        if (!area.empty() && has_edges_in(*cliff, bounds)) {
            // This fan reaches further, so that its arc cannot nibble at the first one's.
            const vision::Cone wider{fan.eye, cone.facing, std::min(cone.fov + 1, full_turn),
                                     cone.range + 1};
            area = level::intersection_of(area, std::array{outline_of(fan_within(*cliff, wider))});
        }
    }
    const std::vector<Polygon> screens = area.empty() ? area : screens_in(bounds_of(area));
    return screens.empty() ? area : level::difference_of(area, screens);
}

bool is_in_sight(const WorldGeometry& geometry, Vec2 eye, Vec2 place, Subject subject,
                 std::span<const Segment> cover) {
    return Sightlines(geometry, eye, geometry.floors().storey_at(place), subject)
        .reach(place, cover);
}

bool sees(const WorldGeometry& geometry, const vision::Cone& cone, Vec2 place, Subject subject,
          std::span<const Segment> cover) {
    return is_in_cone(cone, place) && is_in_sight(geometry, cone.eye, place, subject, cover);
}

std::vector<Polygon> seen_area(const WorldGeometry& geometry, const vision::Cone& cone,
                               Subject subject, std::span<const Segment> cover, int highest) {
    std::vector<Polygon> area;
    for (int storey = 0; storey <= (geometry.floors().is_flat() ? 0 : highest); ++storey) {
        append(area, Sightlines(geometry, cone.eye, storey, subject).area_in(cone, cover));
    }
    return area;
}

}  // namespace nightjar::sim
