#pragma once

#include "core/angle.hpp"
#include "core/fields.hpp"

namespace nightjar {

/// A place and a heading.
struct Pose {
    Vec2 at;
    float facing = 0;

    bool operator==(const Pose&) const = default;
};

constexpr auto fields_of(const Pose* /*tag*/) {
    return std::tuple{Field{"at", &Pose::at}, Field{"facing", &Pose::facing}};
}

/// Converts between the map and a pose's own axes, in which x is to the right and y is ahead.
class Frame {
public:
    explicit Frame(Pose pose) : origin_(pose.at), ahead_(direction_of(pose.facing)) {}

    [[nodiscard]] Vec2 ahead() const { return ahead_; }
    [[nodiscard]] Vec2 to_map(Vec2 local) const {
        return origin_ + right_of(ahead_) * local.x + ahead_ * local.y;
    }
    [[nodiscard]] Vec2 to_local(Vec2 point) const {
        return {dot(point - origin_, right_of(ahead_)), dot(point - origin_, ahead_)};
    }

private:
    Vec2 origin_;
    Vec2 ahead_;
};

}  // namespace nightjar
