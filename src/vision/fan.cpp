// An angular sweep. Because the edges of a Region never cross, the nearest one can change only at
// a bearing where it ends or another begins, so one test after each such bearing is exact.

#include "vision/fan.hpp"

#include <algorithm>
#include <numbers>

#include "core/angle.hpp"

namespace nightjar::vision {
namespace {

constexpr double arc_tolerance = 0.005;

/// A place relative to the eye, turned so that the cone's first ray runs along x. It is in double
/// precision because a corner close to the eye magnifies errors along the whole of its shadow.
struct LocalPoint {
    double x;
    double y;
};

double cross(LocalPoint first, LocalPoint second) {
    return first.x * second.y - first.y * second.x;
}

/// A bearing is a pseudo-angle, which sorts like an angle but needs no trigonometry. It measures
/// the way around a diamond, with 1 for each quarter turn.
constexpr double full_bearing = 4;

double bearing_of(LocalPoint point) {
    const double rise = point.y / (std::abs(point.x) + std::abs(point.y));
    if (point.x < 0) {
        return 2 - rise;
    }
    return rise < 0 ? full_bearing + rise : rise;
}

LocalPoint ray_at(double bearing) {
    if (bearing <= 2) {
        return {1 - bearing, 1 - std::abs(1 - bearing)};
    }
    return {bearing - 3, std::abs(bearing - 3) - 1};
}

LocalPoint ray_at_radians(double angle) {
    const SineCosine both = sine_cosine(angle);
    return {both.cosine, both.sine};
}

double radians_at(double bearing) {
    const LocalPoint ray = ray_at(bearing);
    const double angle = arc_tangent(std::abs(ray.y), ray.x);
    return bearing <= 2 ? angle : 2 * std::numbers::pi - angle;
}

/// The part of an edge that is in range, and the bearings that it covers.
struct Blocker {
    LocalPoint start;
    LocalPoint along;
    double first_bearing;
    double last_bearing;

    /// The distance to the edge along `ray`, in lengths of that ray.
    [[nodiscard]] double reach(LocalPoint ray) const {
        return cross(start, along) / cross(ray, along);
    }
};

class Sweep {
public:
    explicit Sweep(const Cone& cone)
        : eye_(cone.eye), first_ray_(direction_of(cone.facing - cone.fov / 2)), range_(cone.range) {
        constexpr int usual_count = 96;
        blockers_.reserve(usual_count);
        active_.reserve(usual_count);
        rim_.reserve(usual_count);
        if (cone.fov < full_turn) {
            const double width = cone.fov * std::numbers::pi / half_turn;
            last_bearing_ = bearing_of(ray_at_radians(width));
        }
    }

    void add_edge(Segment edge) {
        const LocalPoint from = to_local(edge.from);
        const LocalPoint to = to_local(edge.to);
        // An edge that faces away is hidden by a nearer edge of the same wall.
        if (cross(from, to) <= 0 || is_off_to_one_side(from, to)) {
            return;
        }
        const LocalPoint along{to.x - from.x, to.y - from.y};

        if (is_in_range(from) && is_in_range(to)) {
            add_blocker({from, along, bearing_of(from), bearing_of(to)});
            return;
        }
        // Solve for the fractions of the edge at which its line enters and leaves the range.
        const double span = along.x * along.x + along.y * along.y;
        const double middle = -(from.x * along.x + from.y * along.y) / span;
        const double offset = cross(from, along) / span;
        const double half_chord_squared = range_ * range_ / span - offset * offset;
        if (half_chord_squared <= 0) {
            return;
        }
        const double enters = middle - std::sqrt(half_chord_squared);
        const double leaves = middle + std::sqrt(half_chord_squared);
        if (enters >= 1 || leaves <= 0) {
            return;
        }
        // A corner in range is used as it is, so that its two edges agree on its bearing.
        const auto point_at = [&](double fraction) {
            return LocalPoint{from.x + along.x * fraction, from.y + along.y * fraction};
        };
        add_blocker({from, along, bearing_of(enters > 0 ? point_at(enters) : from),
                     bearing_of(leaves < 1 ? point_at(leaves) : to)});
    }

    std::vector<Vec2> trace_rim() {
        std::ranges::sort(blockers_, {}, &Blocker::first_bearing);
        auto waiting = blockers_.cbegin();
        const Blocker* current = nullptr;
        double current_since = 0;
        for (double bearing = 0; bearing < last_bearing_;) {
            const Blocker* nearest = current;
            if (current != nullptr && current->last_bearing <= bearing) {
                nearest = nearest_left_at(bearing);
            }
            for (; waiting != blockers_.cend() && waiting->first_bearing <= bearing; ++waiting) {
                active_.push_back(&*waiting);
                nearest = nearer_of(nearest, &*waiting, bearing);
            }
            if (nearest != current && bearing > 0) {
                add_stretch(current, current_since, bearing);
                current_since = bearing;
            }
            current = nearest;
            bearing =
                std::min(current == nullptr ? last_bearing_ : current->last_bearing,
                         waiting == blockers_.cend() ? last_bearing_ : waiting->first_bearing);
        }
        add_stretch(current, current_since, last_bearing_);
        return std::move(rim_);
    }

private:
    [[nodiscard]] LocalPoint to_local(Vec2 point) const {
        const double east = static_cast<double>(point.x) - eye_.x;
        const double south = static_cast<double>(point.y) - eye_.y;
        return {east * first_ray_.x + south * first_ray_.y,
                south * first_ray_.x - east * first_ray_.y};
    }

    void add_blocker(Blocker blocker) {
        // No edge covers half a turn, so a large step back means it straddles the first ray.
        if (blocker.first_bearing - blocker.last_bearing > 1) {
            add_blocker({blocker.start, blocker.along, 0, blocker.last_bearing});
            blocker.last_bearing = full_bearing;
        }
        blocker.last_bearing = std::min(blocker.last_bearing, last_bearing_);
        if (blocker.first_bearing < blocker.last_bearing) {
            blockers_.push_back(blocker);
        }
    }

    [[nodiscard]] bool is_in_range(LocalPoint point) const {
        return point.x * point.x + point.y * point.y < range_ * range_;
    }

    /// Whether both ends lie beyond the same side of a cone that is narrower than half a turn.
    [[nodiscard]] bool is_off_to_one_side(LocalPoint from, LocalPoint to) const {
        const LocalPoint last_ray = ray_at(last_bearing_);
        return last_bearing_ < full_bearing / 2 &&
               (std::max(from.y, to.y) < 0 ||
                std::min(cross(last_ray, from), cross(last_ray, to)) > 0);
    }

    /// The nearer of two blockers that cover a bearing. They never cross, so one ray decides.
    static const Blocker* nearer_of(const Blocker* first, const Blocker* second, double bearing) {
        if (first == nullptr) {
            return second;
        }
        const LocalPoint ray =
            ray_at((bearing + std::min(first->last_bearing, second->last_bearing)) / 2);
        return second->reach(ray) < first->reach(ray) ? second : first;
    }

    const Blocker* nearest_left_at(double bearing) {
        std::erase_if(active_, [=](const Blocker* old) { return old->last_bearing <= bearing; });
        const Blocker* nearest = nullptr;
        for (const Blocker* blocker : active_) {
            nearest = nearer_of(nearest, blocker, bearing);
        }
        return nearest;
    }

    /// Follows a blocker between two bearings, or the arc where there is none.
    void add_stretch(const Blocker* blocker, double first_bearing, double last_bearing) {
        if (blocker != nullptr) {
            for (const LocalPoint ray : {ray_at(first_bearing), ray_at(last_bearing)}) {
                const double farthest = range_ / std::sqrt(ray.x * ray.x + ray.y * ray.y);
                add_point(ray, std::fmin(std::abs(blocker->reach(ray)), farthest));
            }
            return;
        }
        const double first = radians_at(first_bearing);
        const double width = radians_at(last_bearing) - first;
        const int pieces = 1 + static_cast<int>(width / std::sqrt(8 * arc_tolerance / range_));
        for (int piece = 0; piece <= pieces; ++piece) {
            const double angle = first + width * piece / pieces;
            add_point(ray_at_radians(angle), range_);
        }
    }

    void add_point(LocalPoint ray, double lengths) {
        const Vec2 point = eye_ + first_ray_ * static_cast<float>(ray.x * lengths) +
                           right_of(first_ray_) * static_cast<float>(ray.y * lengths);
        if (rim_.empty() || rim_.back() != point) {
            rim_.push_back(point);
        }
    }

    Vec2 eye_;
    Vec2 first_ray_;
    double range_;
    double last_bearing_ = full_bearing;
    std::vector<Blocker> blockers_;
    /// The blockers that the sweep has reached, some of which may have ended.
    std::vector<const Blocker*> active_;
    std::vector<Vec2> rim_;
};

}  // namespace

Rect bounds_of(const Cone& cone) {
    // The box holds the eye, the ends of the arc, and any compass point on the arc.
    const Vec2 first = direction_of(cone.facing - cone.fov / 2);
    const Vec2 last = direction_of(cone.facing + cone.fov / 2);
    const Rect ends = nightjar::bounds_of(std::array{Vec2{}, first, last});
    const auto spans = [&](float heading) {
        return std::abs(turn_between(cone.facing, heading)) <= cone.fov / 2;
    };
    const Vec2 low{spans(270) ? -1 : ends.low.x, spans(0) ? -1 : ends.low.y};
    const Vec2 high{spans(90) ? 1 : ends.high.x, spans(180) ? 1 : ends.high.y};
    return {cone.eye + low * cone.range, cone.eye + high * cone.range};
}

Fan visible_fan(const Region& open, const Cone& cone, std::span<const Segment> cover) {
    const std::optional<Vec2> eye = vantage_point(open, cone.eye);
    return eye ? fan_within(open, {*eye, cone.facing, cone.fov, cone.range}, cover)
               : Fan{cone.eye, {}};
}

Fan fan_within(const Region& open, const Cone& cone, std::span<const Segment> cover) {
    if (cone.fov <= 0 || cone.range <= 0) {
        return {cone.eye, {}};
    }
    Sweep sweep(cone);
    open.visit_edges_in(bounds_of(cone), [&](Segment edge) { sweep.add_edge(edge); });
    for (const Segment edge : cover) {
        sweep.add_edge(edge);
    }
    return {cone.eye, sweep.trace_rim(), cone.fov >= full_turn};
}

Polygon outline_of(const Fan& fan) {
    Polygon outline = fan.rim;
    if (!fan.all_round && !outline.empty()) {
        outline.insert(outline.begin(), fan.eye);
    }
    return outline;
}

}  // namespace nightjar::vision
