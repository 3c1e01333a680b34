#pragma once

#include <algorithm>
#include <vector>

#include "core/index.hpp"
#include "physics/bodies.hpp"

namespace nightjar::physics {

/// A broad phase: every body at one moment, sorted by x so that neighbours are quick to find.
class BodyIndex {
public:
    explicit BodyIndex(std::vector<Body> bodies) : bodies_(std::move(bodies)) {
        for (int index = 0; index < count_of(bodies_); ++index) {
            if (const Body& body = bodies_[index]; body.kind != Body::Kind::absent) {
                entries_.push_back({body.at, index});
                top_speed_ = std::max(top_speed_, length(body.velocity));
                largest_radius_ = std::max(largest_radius_, body.radius);
            }
        }
        std::ranges::stable_sort(entries_, {}, &Entry::east);
    }

    /// A body, by its index in the constructor's list.
    [[nodiscard]] const Body& operator[](int index) const { return bodies_[index]; }

    /// Calls `visit(index)` for at least the bodies that could come within `reach` of a
    /// point in that many seconds.
    template <class Visit>
    void visit_near(Vec2 point, float reach, float seconds, Visit visit) const {
        reach += largest_radius_ + top_speed_ * seconds;
        auto entry = std::ranges::lower_bound(entries_, point.x - reach, {}, &Entry::east);
        for (; entry != entries_.end() && entry->at.x <= point.x + reach; ++entry) {
            if (std::abs(entry->at.y - point.y) <= reach) {
                visit(entry->index);
            }
        }
    }

private:
    struct Entry {
        Vec2 at;
        int index;

        [[nodiscard]] float east() const { return at.x; }
    };

    std::vector<Body> bodies_;
    std::vector<Entry> entries_;
    float top_speed_ = 0;
    float largest_radius_ = 0;
};

}  // namespace nightjar::physics
