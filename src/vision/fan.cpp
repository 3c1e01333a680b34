// A fan is made in three steps: shortlist the edges in the cone, find the nearest of them at every
// bearing, and follow that horizon from one side of the cone to the other.

#include "vision/fan.hpp"

#include <algorithm>
#include <numbers>

#include "core/angle.hpp"
#include "vision/horizon.hpp"
#include "vision/shortlist.hpp"

namespace nightjar::vision {
namespace {

constexpr double arc_tolerance = 0.005;

LocalPoint ray_at_radians(double angle) {
    const SineCosine both = sine_cosine(angle);
    return {both.cosine, both.sine};
}

double last_bearing_of(const Cone& cone) {
    const double width = cone.fov * std::numbers::pi / half_turn;
    return cone.fov < full_turn ? bearing_of(ray_at_radians(width)) : full_bearing;
}

/// Turns edges on the map into a cone's horizon, and that back into points on the map.
class View {
public:
    explicit View(const Cone& cone)
        : eye_(cone.eye),
          first_ray_(direction_of(cone.facing - cone.fov / 2)),
          range_(cone.range),
          last_bearing_(last_bearing_of(cone)) {}

    [[nodiscard]] Horizon horizon_of(std::span<const Segment> edges) const {
        // In a loop of their own, the divisions for several edges run side by side.
        std::vector<Blocker> blockers(edges.size());
        std::ranges::transform(edges, blockers.begin(),
                               [this](Segment edge) { return blocker_of(edge); });
        Horizon horizon(last_bearing_);
        for (const Blocker& blocker : blockers) {
            horizon.add(blocker);
        }
        return horizon;
    }

    [[nodiscard]] std::vector<Vec2> rim_of(const Horizon& horizon) const {
        constexpr int usual_count = 96;
        std::vector<Vec2> rim;
        rim.reserve(usual_count);
        horizon.visit_stretches([&](const Blocker& stretch) {
            if (stretch.line == no_line) {
                add_arc(stretch, rim);
            } else {
                rim.push_back(point_on(stretch.line, stretch.first_bearing));
                rim.push_back(point_on(stretch.line, stretch.last_bearing));
            }
        });
        rim.erase(std::unique(rim.begin(), rim.end()), rim.end());
        return rim;
    }

private:
    [[nodiscard]] LocalPoint to_local(Vec2 point) const {
        const double east = static_cast<double>(point.x) - eye_.x;
        const double south = static_cast<double>(point.y) - eye_.y;
        return {east * first_ray_.x + south * first_ray_.y,
                south * first_ray_.x - east * first_ray_.y};
    }

    [[nodiscard]] Vec2 to_map(LocalPoint ray, double lengths) const {
        return eye_ + first_ray_ * static_cast<float>(ray.x * lengths) +
               right_of(first_ray_) * static_cast<float>(ray.y * lengths);
    }

    /// The part of an edge that is in range, which covers no bearings if there is none.
    [[nodiscard]] Blocker blocker_of(Segment edge) const {
        const LocalPoint from = to_local(edge.from);
        const LocalPoint to = to_local(edge.to);
        const double facing = cross(from, to);
        // An edge that faces away is hidden by a nearer edge of the same wall.
        if (facing <= 0) {
            return {};
        }
        const LocalPoint along{to.x - from.x, to.y - from.y};
        const LocalPoint line{along.y / facing, -along.x / facing};
        if (std::max(dot(from, from), dot(to, to)) < range_ * range_) {
            return {line, bearing_of(from), bearing_of(to)};
        }
        // Solve for the fractions of the edge at which its line enters and leaves the range.
        const double span = dot(along, along);
        const double middle = -dot(from, along) / span;
        const double offset = cross(from, along) / span;
        const double half_chord_squared = range_ * range_ / span - offset * offset;
        if (half_chord_squared <= 0) {
            return {};
        }
        const double enters = middle - std::sqrt(half_chord_squared);
        const double leaves = middle + std::sqrt(half_chord_squared);
        if (enters >= 1 || leaves <= 0) {
            return {};
        }
        // A corner in range is used as it is, so that its two edges agree on its bearing.
        const auto point_at = [&](double fraction) {
            return LocalPoint{from.x + along.x * fraction, from.y + along.y * fraction};
        };
        return {line, bearing_of(enters > 0 ? point_at(enters) : from),
                bearing_of(leaves < 1 ? point_at(leaves) : to)};
    }

    [[nodiscard]] Vec2 point_on(LocalPoint line, double bearing) const {
        // Rounding could carry a ray that grazes the line far beyond the range.
        const LocalPoint ray = ray_at(bearing);
        const double farthest = range_ / std::sqrt(dot(ray, ray));
        return to_map(ray, std::min(farthest, 1 / std::abs(dot(ray, line))));
    }

    void add_arc(const Blocker& gap, std::vector<Vec2>& rim) const {
        LocalPoint ray = ray_at(gap.first_bearing);
        const LocalPoint last = ray_at(gap.last_bearing);
        const double short_way = arc_tangent(std::abs(cross(ray, last)), dot(ray, last));
        const bool is_short = gap.last_bearing - gap.first_bearing <= full_bearing / 2;
        const double width = is_short ? short_way : 2 * std::numbers::pi - short_way;
        const int pieces = 1 + static_cast<int>(width / std::sqrt(8 * arc_tolerance / range_));
        const LocalPoint turn = ray_at_radians(width / pieces);
        const double lengths = range_ / std::sqrt(dot(ray, ray));
        for (int piece = 0; piece < pieces; ++piece) {
            rim.push_back(to_map(ray, lengths));
            ray = {ray.x * turn.x - ray.y * turn.y, ray.x * turn.y + ray.y * turn.x};
        }
        rim.push_back(to_map(last, range_ / std::sqrt(dot(last, last))));
    }

    Vec2 eye_;
    Vec2 first_ray_;
    double range_;
    double last_bearing_;
};

}  // namespace

Fan visible_fan(const Region& open, const Cone& cone, std::span<const Segment> cover) {
    const std::optional<Vec2> eye = vantage_point(open, cone.eye);
    return eye ? fan_within(open, {*eye, cone.facing, cone.fov, cone.range}, cover)
               : Fan{cone.eye, {}};
}

Fan fan_within(const Region& open, const Cone& cone, std::span<const Segment> cover) {
    if (cone.fov <= 0 || cone.range <= 0) {
        return {cone.eye, {}};
    }
    const View view(cone);
    const Horizon horizon = view.horizon_of(shortlist_edges(open, cone, cover));
    return {cone.eye, view.rim_of(horizon), cone.fov >= full_turn};
}

Polygon outline_of(const Fan& fan) {
    Polygon outline = fan.rim;
    if (!fan.all_round && !outline.empty()) {
        outline.insert(outline.begin(), fan.eye);
    }
    return outline;
}

}  // namespace nightjar::vision
