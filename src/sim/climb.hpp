#pragma once

#include <vector>

#include "core/fields.hpp"
#include "core/index.hpp"

namespace nightjar::sim {

/// The passage of an operative or an enemy along a ladder, ivy, a drop or a window. It cannot be
/// called off, and no wall or body hinders it.
struct Climb {
    /// An index into `Terrain::links`, or `none` for someone who is not climbing.
    int link = none;
    /// The corners still ahead, and the last of them.
    std::vector<Vec2> path;
    Vec2 end;
    /// Metres a second across the map.
    float speed = 0;
    /// Whether an operative lies down again at the end. Nobody crawls on the way.
    bool ends_crawling = false;

    [[nodiscard]] bool is_under_way() const { return link != none; }
};

constexpr auto fields_of(const Climb* /*tag*/) {
    return std::tuple{
        Field{"link", &Climb::link},
        Field{"path", &Climb::path},
        Field{"end", &Climb::end},
        Field{"speed", &Climb::speed},
        Field{"ends_crawling", &Climb::ends_crawling},
    };
}

}  // namespace nightjar::sim
