#pragma once

// The rules of sight across floors, applied to shapes as their author drew them, with no union, no
// index and none of the game's regions.

#include <optional>

#include "level/terrain.hpp"
#include "support/namespaces.hpp"
#include "vision/sight.hpp"

namespace nightjar::test {

class BruteForceSight {
public:
    /// The terrain must outlive this object. It may have no links or bushes.
    explicit BruteForceSight(const Terrain& terrain);

    [[nodiscard]] int storey_at(Vec2 point) const;

    /// Whether a guard sees someone. Nothing where a few centimetres would change the answer.
    [[nodiscard]] std::optional<bool> sees(const Cone& cone, float near_range, Vec2 target,
                                           bool is_crawling) const;

    [[nodiscard]] bool is_lit(Vec2 place) const;

private:
    [[nodiscard]] bool sees_exactly(const Cone& cone, float near_range, Vec2 target,
                                    bool is_crawling, float margin) const;
    [[nodiscard]] std::vector<Vec2> places_along(Segment line) const;
    [[nodiscard]] bool is_clear(Segment line, bool is_crawling) const;
    [[nodiscard]] bool is_dead_ground(Vec2 eye, Vec2 target, float width) const;
    [[nodiscard]] bool keeps_to_rim(Segment line, float width) const;

    const Terrain& terrain_;
    std::vector<Segment> edges_;
    /// For each storey, points close together along the edges of the floors that high or higher.
    std::array<std::vector<Vec2>, top_storey + 1> brinks_;
};

}  // namespace nightjar::test
