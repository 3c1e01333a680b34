#pragma once

// Lines of sight within a floor and across floors. Detection, bullets, noise, lamplight and the
// drawn cones all go by these, so they cannot disagree.

#include "sim/geometry/world_geometry.hpp"
#include "vision/sight.hpp"

namespace nightjar::sim {

/// What is at the far end of a line of sight.
enum class Subject {
    standing,
    crawling,
    /// Light and sound, which pass as sight of someone standing does, but know nothing of dead
    /// ground or rims.
    air,
};

/// What hides a subject on one storey from an eye.
class Sightlines {
public:
    /// The geometry must outlive this object.
    Sightlines(const WorldGeometry& geometry, Vec2 eye, int storey, Subject subject);

    /// Where a line that runs away from the eye first meets a wall, a platform or a car.
    [[nodiscard]] std::optional<Region::Exit> first_stop(Segment line,
                                                         std::span<const Segment> cover = {}) const;

    /// Whether a place on the storey is hidden however clear the line is: by a roof, say.
    [[nodiscard]] bool is_screened(Vec2 place) const;

    /// Whether a subject at a place on the storey is in sight.
    [[nodiscard]] bool reach(Vec2 place, std::span<const Segment> cover = {}) const;

    /// The part of the storey that `reach` accepts within a cone from the eye.
    [[nodiscard]] std::vector<Polygon> area_in(const vision::Cone& cone,
                                               std::span<const Segment> cover = {}) const;

private:
    /// The sides of the cars that stand high enough to matter.
    [[nodiscard]] std::vector<Segment> raised_cover(std::span<const Segment> cover) const;
    [[nodiscard]] std::vector<Polygon> screens_in(Rect area) const;

    const WorldGeometry& geometry_;
    Vec2 eye_;
    int storey_;
    int eye_storey_;
    /// Whatever rises above this storey stops the line.
    int height_;
    const Region* walls_;
    std::vector<const Region*> cliffs_;
    /// The block whose dead ground applies, or `none`.
    int dead_ground_ = none;
    bool is_blind_ = false;
};

/// Whether a subject at one place is in sight from another, on whatever floors they are.
bool is_in_sight(const WorldGeometry& geometry, Vec2 eye, Vec2 place, Subject subject,
                 std::span<const Segment> cover = {});

/// The same, within a cone.
bool sees(const WorldGeometry& geometry, const vision::Cone& cone, Vec2 place, Subject subject,
          std::span<const Segment> cover = {});

/// The outlines of all that `sees` accepts on the storeys up to `highest`, storey by storey.
std::vector<Polygon> seen_area(const WorldGeometry& geometry, const vision::Cone& cone,
                               Subject subject, std::span<const Segment> cover = {},
                               int highest = level::top_storey);

}  // namespace nightjar::sim
