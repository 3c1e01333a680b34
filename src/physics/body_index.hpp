#pragma once

#include <algorithm>
#include <vector>

#include "core/index.hpp"
#include "core/point_index.hpp"
#include "physics/bodies.hpp"

namespace nightjar::physics {

/// A broad phase: every body at one moment, in a grid, so that neighbours are quick to find.
class BodyIndex {
public:
    explicit BodyIndex(std::vector<Body> bodies) : bodies_(std::move(bodies)) {
        std::vector<PointIndex::Point> points;
        points.reserve(bodies_.size());
        for (int index = 0; index < count_of(bodies_); ++index) {
            if (const Body& body = bodies_[index]; body.kind != Body::Kind::absent) {
                points.push_back({index, body.at});
                top_speed_ = std::max(top_speed_, length(body.velocity));
                largest_radius_ = std::max(largest_radius_, body.radius);
            }
        }
        if (!points.empty()) {
            // The margin gives an area to bodies that are all in a line.
            constexpr float margin = 4;
            grid_ = {grown(bounds_of<PointIndex::Point>(points, &PointIndex::Point::at), margin),
                     points};
        }
    }

    /// A body, by its index in the constructor's list.
    [[nodiscard]] const Body& operator[](int index) const { return bodies_[index]; }

    /// Calls `visit(index)` for at least the bodies that could come within `reach` of a
    /// point in that many seconds, in no particular order.
    template <class Visit>
    void visit_near(Vec2 point, float reach, float seconds, Visit visit) const {
        reach += largest_radius_ + top_speed_ * seconds;
        const Rect area = square_around(point, reach);
        grid_.visit_in(area, [&](int index) {
            const Vec2 at = bodies_[index].at;
            if (at.x >= area.low.x && at.x <= area.high.x && std::abs(at.y - point.y) <= reach) {
                visit(index);
            }
        });
    }

    /// Whether any two bodies have the same centre.
    [[nodiscard]] bool has_coincident() const {
        bool is_found = false;
        for (int index = 0; index < count_of(bodies_) && !is_found; ++index) {
            const Vec2 at = bodies_[index].at;
            grid_.visit_in({at, at}, [&](int other) {
                is_found |= other != index && bodies_[other].at == at;
            });
        }
        return is_found;
    }

private:
    std::vector<Body> bodies_;
    PointIndex grid_;
    float top_speed_ = 0;
    float largest_radius_ = 0;
};

}  // namespace nightjar::physics
