#pragma once

#include <limits>

#include "core/geometry.hpp"
#include "core/index.hpp"
#include "nav/path.hpp"

namespace nightjar::nav {

/// Measures places against a path of at least two points, which must outlive it.
class Guide {
public:
    struct Progress {
        int leg = 0;
        /// Metres along the guide to its end, and from the place to the guide.
        float left = 0;
        float offset = 0;
    };

    explicit Guide(const Path& path) : corners_(path), left_(path.size()) {
        for (int index = count_of(path) - 2; index >= 0; --index) {
            left_[index] = left_[index + 1] + distance(path[index], path[index + 1]);
        }
    }

    [[nodiscard]] Progress start() const { return {0, left_.front(), 0}; }

    /// Only legs within `window` metres of the last progress count, lest one behind a wall should.
    [[nodiscard]] Progress progress_at(Vec2 place, const Progress& last, float window) const {
        Progress best{last.leg, last.left, std::numeric_limits<float>::max()};
        int leg = last.leg;
        while (leg > 0 && left_[leg] < last.left + window) {
            --leg;
        }
        for (; leg + 1 < count_of(corners_) && left_[leg] > last.left - window; ++leg) {
            const Vec2 point = nearest_point(Segment{corners_[leg], corners_[leg + 1]}, place);
            if (distance(point, place) <= best.offset) {
                best = {leg, left_[leg + 1] + distance(point, corners_[leg + 1]),
                        distance(point, place)};
            }
        }
        return best;
    }

    [[nodiscard]] Vec2 point_ahead(const Progress& from, float metres) const {
        for (int leg = from.leg; leg + 1 < count_of(corners_); ++leg) {
            if (const float short_by = from.left - metres - left_[leg + 1]; short_by >= 0) {
                return corners_[leg + 1] + limited(corners_[leg] - corners_[leg + 1], short_by);
            }
        }
        return corners_.back();
    }

private:
    const Path& corners_;
    std::vector<float> left_;
};

}  // namespace nightjar::nav
