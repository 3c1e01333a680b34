#pragma once

#include <algorithm>
#include <vector>

#include "core/index.hpp"
#include "physics/bodies.hpp"

namespace nightjar {

/// Everyone's body at one moment, sorted from west to east so that neighbours are quick to find.
class Crowd {
public:
    explicit Crowd(std::vector<Body> bodies) : bodies_(std::move(bodies)) {
        for (int index = 0; index < count_of(bodies_); ++index) {
            if (const Body& body = bodies_[index]; body.kind != Body::Kind::absent) {
                places_.push_back({body.at, index});
                top_speed_ = std::max(top_speed_, length(body.velocity));
                largest_radius_ = std::max(largest_radius_, body.radius);
            }
        }
        std::ranges::stable_sort(places_, {}, &Place::east);
    }

    /// By its index in the list that was given.
    [[nodiscard]] const Body& operator[](int index) const { return bodies_[index]; }

    /// Calls `visit(index)` for at least the bodies that could come within `reach` of a
    /// point in that many seconds.
    template <class Visit>
    void visit_near(Vec2 point, float reach, float seconds, Visit visit) const {
        reach += largest_radius_ + top_speed_ * seconds;
        auto place = std::ranges::lower_bound(places_, point.x - reach, {}, &Place::east);
        for (; place != places_.end() && place->at.x <= point.x + reach; ++place) {
            if (std::abs(place->at.y - point.y) <= reach) {
                visit(place->index);
            }
        }
    }

private:
    struct Place {
        Vec2 at;
        int index;

        [[nodiscard]] float east() const { return at.x; }
    };

    std::vector<Body> bodies_;
    std::vector<Place> places_;
    float top_speed_ = 0;
    float largest_radius_ = 0;
};

}  // namespace nightjar
