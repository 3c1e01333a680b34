#pragma once

#include <algorithm>
#include <tuple>
#include <vector>

#include "core/index.hpp"
#include "physics/bodies.hpp"

namespace nightjar::physics {

/// A broad phase: every body at one moment, in rows that are sorted by x, so that neighbours are
/// quick to find.
class BodyIndex {
public:
    explicit BodyIndex(std::vector<Body> bodies) : bodies_(std::move(bodies)) {
        for (int index = 0; index < count_of(bodies_); ++index) {
            if (const Body& body = bodies_[index]; body.kind != Body::Kind::absent) {
                entries_.push_back({row_at(body.at.y), body.at, index});
                top_speed_ = std::max(top_speed_, length(body.velocity));
                largest_radius_ = std::max(largest_radius_, body.radius);
            }
        }
        std::ranges::sort(entries_, {}, &Entry::key);
    }

    /// A body, by its index in the constructor's list.
    [[nodiscard]] const Body& operator[](int index) const { return bodies_[index]; }

    /// Calls `visit(index)` for at least the bodies that could come within `reach` of a
    /// point in that many seconds, in no particular order.
    template <class Visit>
    void visit_near(Vec2 point, float reach, float seconds, Visit visit) const {
        reach += largest_radius_ + top_speed_ * seconds;
        const int last_row = row_at(point.y + reach);
        auto entry = entries_.begin();
        for (int row = row_at(point.y - reach); row <= last_row; ++row) {
            entry = std::partition_point(entry, entries_.end(), [&](const Entry& one) {
                return std::pair(one.row, one.at.x) < std::pair(row, point.x - reach);
            });
            for (; entry != entries_.end() && entry->row == row && entry->at.x <= point.x + reach;
                 ++entry) {
                if (std::abs(entry->at.y - point.y) <= reach) {
                    visit(entry->index);
                }
            }
        }
    }

    /// Whether any two bodies have the same centre.
    [[nodiscard]] bool has_coincident() const {
        return std::ranges::adjacent_find(entries_, {}, &Entry::at) != entries_.end();
    }

private:
    struct Entry {
        int row;
        Vec2 at;
        int index;

        [[nodiscard]] std::tuple<int, float, float> key() const { return {row, at.x, at.y}; }
    };

    static int row_at(float y) {
        // Most searches then read one row, or two.
        constexpr float row_height = 32;
        constexpr float beyond_any_map = 1024;
        return static_cast<int>(std::clamp(y, 0.0F, beyond_any_map) / row_height);
    }

    std::vector<Body> bodies_;
    std::vector<Entry> entries_;
    float top_speed_ = 0;
    float largest_radius_ = 0;
};

}  // namespace nightjar::physics
