// An angular sweep. Because the edges of a Region never cross, the nearest one can change only at
// the bearing where an edge begins or ends, so one test between each two such bearings is exact.

#include "vision/fan.hpp"

#include <algorithm>
#include <numbers>

#include "core/angle.hpp"

namespace nightjar {
namespace {

constexpr double arc_tolerance = 0.005;

/// A place relative to the eye, turned so that the cone's first ray runs along x. It is in double
/// precision because a corner close to the eye magnifies errors along the whole of its shadow.
struct Local {
    double x;
    double y;
};

double cross(Local first, Local second) {
    return first.x * second.y - first.y * second.x;
}

/// Bearings sort like angles but need no trigonometry: they measure the way round a diamond, with
/// 1 for each quarter turn.
constexpr double full_bearing = 4;

double bearing_of(Local point) {
    const double rise = point.y / (std::abs(point.x) + std::abs(point.y));
    if (point.x < 0) {
        return 2 - rise;
    }
    return rise < 0 ? full_bearing + rise : rise;
}

Local ray_at(double bearing) {
    if (bearing <= 2) {
        return {1 - bearing, 1 - std::abs(1 - bearing)};
    }
    return {bearing - 3, std::abs(bearing - 3) - 1};
}

double radians_at(double bearing) {
    const Local ray = ray_at(bearing);
    const double angle = std::atan2(std::abs(ray.y), ray.x);
    return bearing <= 2 ? angle : 2 * std::numbers::pi - angle;
}

/// The part of an edge that is in range, and the bearings that it covers.
struct Blocker {
    Local start;
    Local along;
    double first_bearing;
    double last_bearing;

    /// How many lengths of `ray` reach it.
    [[nodiscard]] double reach(Local ray) const { return cross(start, along) / cross(ray, along); }
};

class Sweep {
public:
    Sweep(const Cone& cone, Vec2 eye)
        : eye_(eye), first_ray_(direction_of(cone.facing - cone.fov / 2)), range_(cone.range) {
        if (cone.fov < full_turn) {
            const double width = cone.fov * std::numbers::pi / half_turn;
            last_bearing_ = bearing_of({std::cos(width), std::sin(width)});
        }
    }

    void add_edge(Segment edge) {
        if (side_of(edge, eye_) <= 0) {
            return;  // It faces away, so a nearer edge of the same wall hides it.
        }
        const Local from = to_local(edge.from);
        const Local to = to_local(edge.to);
        const Local along{to.x - from.x, to.y - from.y};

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
            return Local{from.x + along.x * fraction, from.y + along.y * fraction};
        };
        add_blocker({from, along, bearing_of(enters > 0 ? point_at(enters) : from),
                     bearing_of(leaves < 1 ? point_at(leaves) : to)});
    }

    std::vector<Vec2> trace_rim() {
        std::ranges::sort(blockers_, {}, &Blocker::first_bearing);
        std::vector<const Blocker*> active;
        auto waiting = blockers_.cbegin();
        const Blocker* current = nullptr;
        double current_since = 0;

        const std::vector<double> bearings = sorted_bearings();
        for (std::size_t index = 0; index + 1 < bearings.size(); ++index) {
            const double bearing = bearings[index];
            for (; waiting != blockers_.cend() && waiting->first_bearing <= bearing; ++waiting) {
                active.push_back(&*waiting);
            }
            std::erase_if(active, [=](const Blocker* old) { return old->last_bearing <= bearing; });

            const Blocker* nearest = nearest_of(active, (bearing + bearings[index + 1]) / 2);
            if (nearest != current && index > 0) {
                add_stretch(current, current_since, bearing);
                current_since = bearing;
            }
            current = nearest;
        }
        add_stretch(current, current_since, last_bearing_);
        return std::move(rim_);
    }

private:
    [[nodiscard]] Local to_local(Vec2 point) const {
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

    [[nodiscard]] std::vector<double> sorted_bearings() const {
        std::vector<double> bearings{0, last_bearing_};
        for (const Blocker& blocker : blockers_) {
            bearings.push_back(blocker.first_bearing);
            bearings.push_back(blocker.last_bearing);
        }
        std::ranges::sort(bearings);
        bearings.erase(std::unique(bearings.begin(), bearings.end()), bearings.end());
        return bearings;
    }

    static const Blocker* nearest_of(const std::vector<const Blocker*>& active, double bearing) {
        const auto reach = [ray = ray_at(bearing)](const Blocker* one) { return one->reach(ray); };
        return active.empty() ? nullptr : std::ranges::min(active, {}, reach);
    }

    /// Follows a blocker between two bearings, or the arc where there is none.
    void add_stretch(const Blocker* blocker, double first_bearing, double last_bearing) {
        if (blocker != nullptr) {
            for (const Local ray : {ray_at(first_bearing), ray_at(last_bearing)}) {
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
            add_point({std::cos(angle), std::sin(angle)}, range_);
        }
    }

    void add_point(Local ray, double lengths) {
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
    std::vector<Vec2> rim_;
};

/// A box round the cone: its eye, the ends of its arc, and any compass point on the arc.
Rect bounds_of(const Cone& cone) {
    std::vector<Vec2> extremes{cone.eye};
    for (const float heading : {cone.facing - cone.fov / 2, cone.facing + cone.fov / 2}) {
        extremes.push_back(cone.eye + direction_of(heading) * cone.range);
    }
    for (const float heading : {0.0F, 90.0F, 180.0F, 270.0F}) {
        if (std::abs(turn_between(cone.facing, heading)) <= cone.fov / 2) {
            extremes.push_back(cone.eye + direction_of(heading) * cone.range);
        }
    }
    return nightjar::bounds_of(extremes);
}

}  // namespace

Fan visible_fan(const Region& open, const Cone& cone, std::span<const Segment> cover) {
    const std::optional<Vec2> eye = vantage_point(open, cone.eye);
    if (!eye || cone.fov <= 0 || cone.range <= 0) {
        return {cone.eye, {}};
    }
    Sweep sweep(cone, *eye);
    for (const int edge : open.edges_in(bounds_of(cone))) {
        sweep.add_edge(open.edges()[edge]);
    }
    for (const Segment edge : cover) {
        sweep.add_edge(edge);
    }
    return {*eye, sweep.trace_rim(), cone.fov >= full_turn};
}

Polygon outline_of(const Fan& fan) {
    Polygon outline = fan.rim;
    if (!fan.all_round && !outline.empty()) {
        outline.insert(outline.begin(), fan.eye);
    }
    return outline;
}

}  // namespace nightjar
